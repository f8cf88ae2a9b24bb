"""Runs a Python solution on the cases on standard input. DriverSession.java describes the protocol."""

from __future__ import annotations
import __future__

import _thread
import ast
import io
import numbers
import os
import sys
import time
import warnings
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable

SOURCE = "solution.py"
GATE = "__foothold__"
RECURSION_LIMIT = 1000
# Before 3.11 each call takes C stack, of which Windows gives its main thread far less than the judge has.
STACK_BYTES = 16 << 20
LONGEST_TEXT = 100_000
# What test code raises when the file or the standard input that it reads has nothing to give.
NO_INPUT = (EOFError, OSError, ValueError)
JUDGE_PACKAGES = ("numpy", "pandas", "scipy")
MODE = os.environ.get("FOOTHOLD_MODE")
WATCHED = MODE in ("WATCHED", "SAMPLED")

replies = os.fdopen(os.dup(2), "wb")


def reply(kind: str, line: int = 0, text: str = "") -> None:
    escaped = text[:LONGEST_TEXT].replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
    replies.write(f"\n@foothold {kind} {line} {escaped}\n".encode("utf-8", "replace"))
    replies.flush()


class Skipped(BaseException):
    """Leaves a top-level statement at the point where it would call solution."""


class GateCalls(ast.NodeTransformer):
    """Turns solution(...) into GATE(solution)(...), which adds no frame to a recursion."""

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "solution":
            node.func = ast.copy_location(ast.Call(ast.Name(GATE, ast.Load()), [node.func], []), node.func)
        return node


def compile_statements(variant: str) -> list[CodeType]:
    with open(SOURCE if variant == "0" else f"variant{variant}.py", encoding="utf-8") as file:
        source = file.read()
    whole = compile(source, SOURCE, "exec", dont_inherit=True)
    if variant != "0" and source.count("solution") == 1:
        return [whole]  # it has no test calls to leave out, and variants are many
    flags = whole.co_flags & __future__.annotations.compiler_flag
    tree = ast.fix_missing_locations(GateCalls().visit(ast.parse(source, SOURCE)))
    return [compile(ast.Module([each], []), SOURCE, "exec", flags, dont_inherit=True) for each in tree.body]


def load(statements: list[CodeType]) -> dict[str, Any]:
    """Runs the file in a new module, without its own test calls: they would leave its globals used."""
    skipped = False

    def skip(_: object) -> None:
        nonlocal skipped
        skipped = True
        raise Skipped

    sys.modules["solution"] = ModuleType("solution")
    names = vars(sys.modules["solution"])
    names.update({"__file__": SOURCE, GATE: skip})
    unread: BaseException | None = None
    for statement in statements:
        try:
            exec(statement, names)
        except NO_INPUT as error:
            unread = unread or error
        except BaseException:
            if not (skipped or unread):  # else what fails is the test code that wanted a result or an input
                raise
    if skipped:
        reply("skipped")
    elif unread:
        raise unread
    names[GATE] = lambda solution: solution
    return names


def open_streams() -> None:
    """A solution may close its streams, or wrap them anew to print Hangul, which closes them too."""
    sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    if WATCHED:
        sys.stdout = io.TextIOWrapper(io.FileIO(os.dup(1), "w"), "utf-8", "replace", write_through=True)
        sys.stderr = io.TextIOWrapper(io.FileIO(os.dup(1), "w"), "utf-8", "replace", write_through=True)
    else:
        sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


def arguments(line: str) -> list[Any]:
    values = [int(word) for word in line.split()]
    if sys.argv[1] == "maze":
        return values
    rows, columns, *cells = values[:-4]
    return [[cells[row * columns : (row + 1) * columns] for row in range(rows)], values[-4:-2], values[-2:]]


def report_answer(answer: Any) -> None:
    if isinstance(answer, str):
        reply("text", 0, answer)
    elif isinstance(answer, numbers.Integral) or (isinstance(answer, float) and answer.is_integer()):
        reply("number", 0, str(int(answer)))
    else:
        reply("other", 0, repr(answer))


def report_board(board: Any) -> None:
    if WATCHED and isinstance(board, list) and all(isinstance(row, list) for row in board):
        reply("board", 0, " ".join(str(int(cell)) if cell in (0, 1) else "?" for row in board for cell in row))


def report_running(thread: int) -> None:
    frame: FrameType | None = sys._current_frames().get(thread)
    while frame and frame.f_code.co_filename != SOURCE:
        frame = frame.f_back
    reply("running", (frame.f_lineno or 0) if frame else 0)


def line_of(error: BaseException) -> int:
    line = 0
    trace = error.__traceback__
    while trace:
        line = (trace.tb_lineno or 0) if trace.tb_frame.f_code.co_filename == SOURCE else line
        trace = trace.tb_next
    return line


def report_error(error: BaseException) -> None:
    line = line_of(error)
    if isinstance(error, ModuleNotFoundError) and error.name in JUDGE_PACKAGES:
        reply("package", line, str(error.name))
        return
    kinds = {RecursionError: "stack", MemoryError: "memory", SystemExit: "exit"}
    reply(kinds.get(type(error), "error"), line, f"{type(error).__name__}: {error}")


def run_cases(cases: list[str]) -> None:
    """Is the first frame of its thread and calls solution itself, so it takes one level of the recursion limit."""
    compiled = ""
    for line in cases:
        variant, case = line.split(" ", 1)
        try:
            if variant != compiled:
                statements, compiled = compile_statements(variant), variant
        except (SyntaxError, ValueError) as error:
            words = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            reply("syntax", getattr(error, "lineno", 0) or 0, words)
            continue
        open_streams()
        try:
            names = load(statements)
            solution: Callable[..., object] | None = names.get("solution")
            if not callable(solution):
                reply("absent")
                continue
            given = arguments(case)
            answer = solution(*given)
            sys.setrecursionlimit(RECURSION_LIMIT)
            report_board(given[0])
            report_answer(answer)
            names.clear()
        except BaseException as error:
            sys.setrecursionlimit(RECURSION_LIMIT)
            report_error(error)
    os._exit(0)


def use_python_caches() -> None:
    """From 3.12, recursion through the C lru_cache has a low limit that setrecursionlimit cannot raise."""
    modules: dict[str, Any] = sys.modules
    if modules.get("_functools", True) is not None:
        modules["_functools"] = None
        modules.pop("functools", None)


def prepare() -> list[str]:
    """Sets Python up as the judge has it, and returns the cases."""
    cases = sys.stdin.read().splitlines()
    warnings.simplefilter("ignore")
    if sys.version_info >= (3, 12):
        use_python_caches()
    if MODE == "HALF_STACK":
        set_limit = sys.setrecursionlimit
        setattr(sys, "setrecursionlimit", lambda limit: set_limit(limit // 2))  # noqa: B010
    sys.setrecursionlimit(RECURSION_LIMIT)
    return cases


def main() -> None:
    cases = prepare()
    reply("ready", os.getpid())  # in a Windows venv, the process that was started only waits for this one
    _thread.stack_size(STACK_BYTES)
    thread = _thread.start_new_thread(run_cases, (cases,))
    if MODE == "SAMPLED":
        time.sleep(0.5)
        report_running(thread)
    parent = os.getppid()
    while os.getppid() == parent:  # an endless loop must not outlive a Foothold that was killed outright
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    main()
