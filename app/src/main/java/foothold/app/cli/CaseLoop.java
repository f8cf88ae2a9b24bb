package foothold.app.cli;

import foothold.app.cases.Entry;
import foothold.app.cases.JsonLine;
import foothold.app.text.Language;
import foothold.app.text.Message;
import foothold.app.text.Terminal;
import foothold.app.text.UserError;
import foothold.grid.InvalidCaseException;
import java.util.function.ToIntFunction;

/** Answers each case of an input. A bad case prints {@code error} in its place, and the rest are still answered. */
final class CaseLoop {
    private final Terminal terminal;
    private final boolean json;
    private int exitCode = ExitCode.DONE;
    private long cases;
    private boolean owesErrorLine;

    private CaseLoop(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
    }

    /** Returns the highest exit code. {@code answer} prints one case's result and returns its code. */
    static int run(InputOptions input, Terminal terminal, boolean json, ToIntFunction<Entry.Valid> answer) {
        CaseLoop loop = new CaseLoop(terminal, json);
        input.read(terminal, entry -> loop.take(entry, answer));
        return loop.exitCode;
    }

    private void take(Entry entry, ToIntFunction<Entry.Valid> answer) {
        if (owesErrorLine) {
            terminal.out().line("error");
            owesErrorLine = false;
        }
        cases++;
        try {
            if (entry instanceof Entry.Valid valid) {
                exitCode = Math.max(exitCode, answer.applyAsInt(valid));
            } else {
                fail(entry.located(((Entry.Invalid) entry).cause()));
            }
        } catch (InvalidCaseException refusal) {
            fail(entry.located(UserError.of(refusal)));
        } catch (UserError error) {
            fail(entry.located(error));
        }
        if (terminal.out().isTerminal()) {
            terminal.out().flush();
        }
    }

    private void fail(Message message) {
        exitCode = Math.max(exitCode, ExitCode.BAD_INPUT);
        terminal.complain(message);
        if (json) {
            JsonLine.write(terminal.out(), object -> object.writeStringField("error", message.in(Language.EN)));
        } else if (cases == 1) {
            owesErrorLine = true; // the line keeps answers beside their cases, so a lone case needs none
        } else {
            terminal.out().line("error");
        }
    }
}
