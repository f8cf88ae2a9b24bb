// Runs a C++ solution on the cases on standard input. DriverProcess.java describes the protocol.
//
// This is a translation unit of its own, so its headers never meet the solution's names. It keeps to stdio, because a
// solution's global named read or write would take the place of the function that iostream calls.
#undef main

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace {

constexpr std::size_t longest_text = 100000;
// The exit code of a case's process that has given its reply.
constexpr int replied = 99;

char* rest_of_case;
int variant;
bool answered;

bool in_mode(const char* name) {
  const char* mode = std::getenv("FOOTHOLD_MODE");
  return mode != nullptr && std::strcmp(mode, name) == 0;
}

bool watched() { return in_mode("WATCHED") || in_mode("SAMPLED"); }

void reply(const char* kind, const char* text, std::size_t length, long number = 0) {
  static char line[2 * longest_text + 64];
  char* end = line + std::snprintf(line, sizeof line, "\n@foothold %s %ld ", kind, number);
  for (std::size_t i = 0; i < length && i < longest_text; i++) {
    const char letter = text[i];
    if (letter == '\\' || letter == '\n' || letter == '\r') *end++ = '\\';
    *end++ = letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
  }
  *end++ = '\n';
  std::fwrite(line, 1, static_cast<std::size_t>(end - line), stderr);
  std::fflush(stderr);
}

void reply(const char* kind, const char* text = "") { reply(kind, text, std::strlen(text)); }

void report_exit() {
  if (!answered) reply("exit", "exit");
  std::fflush(stdout);
  std::_Exit(replied);
}

#ifndef FOOTHOLD_SANITIZED
void report_exception() {
  try {
    if (std::current_exception()) throw;
    reply("error", "std::terminate");
  } catch (const std::bad_array_new_length& error) {
    reply("error", error.what());
  } catch (const std::bad_alloc& error) {
    reply("memory", error.what());
  } catch (const std::exception& error) {
    reply("error", error.what());
  } catch (...) {
    reply("error", "throw");
  }
  std::_Exit(replied);
}

#ifdef _WIN32
// Without this a crash waits on a dialog. The exit code tells a stack overflow from the rest.
void watch_crashes() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }
#else
std::uintptr_t stack_top;

void report_overflow(int number, siginfo_t* fault, void*) {
  constexpr std::uintptr_t stack_and_one_large_frame = 256 << 20;
  const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (address < stack_top && stack_top - address < stack_and_one_large_frame) {
    reply("stack");
    std::_Exit(replied);
  }
  std::raise(number);
}

void watch_crashes() {
  static char spare_stack[1 << 17];
  stack_t spare{};
  spare.ss_sp = spare_stack;
  spare.ss_size = sizeof spare_stack;
  sigaltstack(&spare, nullptr);
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  struct sigaction action {};
  action.sa_sigaction = report_overflow;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  sigaction(SIGSEGV, &action, nullptr);
}
#endif
#endif

// A crash while the arguments are freed must not be a second reply. Only a single case goes on, so that its streams
// write what they hold and a sanitizer sees the rest.
void end_case() {
  answered = true;
#ifndef FOOTHOLD_SANITIZED
  if (!watched()) std::_Exit(replied);
#endif
}

char* read_all() {
  std::size_t size = 0;
  char* text = nullptr;
  for (std::size_t room = 1 << 12; text == nullptr || !std::feof(stdin); room *= 2) {
    text = static_cast<char*>(std::realloc(text, room + 1));
    if (text == nullptr || std::ferror(stdin)) std::_Exit(EXIT_FAILURE);
    size += std::fread(text + size, 1, room - size, stdin);
  }
  text[size] = '\0';
  return text;
}

#if defined(_WIN32) || defined(FOOTHOLD_SANITIZED)
// There is one case, and this process runs it.
char* fork_cases(char* cases) {
#ifndef _WIN32
  if (in_mode("SAMPLED")) {  // the sanitizer prints where an abort came
    std::signal(SIGALRM, [](int) { std::abort(); });
    const itimerval half_a_second{{0, 0}, {0, 500000}};
    setitimer(ITIMER_REAL, &half_a_second, nullptr);
  }
#endif
  reply("ready");
  return cases;
}
#else
// Returns once for each case, in a copy of this process. That is as fresh as a new one, and costs far less.
char* fork_cases(char* cases) {
  for (char* line = cases; *line != '\0'; line = std::strchr(line, '\n') + 1) {
    const pid_t child = fork();
    if (child == 0) {
#ifdef __linux__
      prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
      rlimit stack{};
      if (in_mode("HALF_STACK") && getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = 4 << 20;
        setrlimit(RLIMIT_STACK, &stack);
      }
      reply("ready", "", 0, getpid());
      return line;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) std::_Exit(EXIT_FAILURE);
    const int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    if (code != replied) reply("died", "", 0, code);
  }
  std::_Exit(EXIT_SUCCESS);
}
#endif

// Runs before the solution's globals are made, since making them can fail, loop or read standard input.
__attribute__((constructor(101))) void start() {
  char* cases = read_all();
  if (watched()) std::setvbuf(stdout, nullptr, _IONBF, 0);
#ifndef FOOTHOLD_SANITIZED
  watch_crashes();
  std::set_terminate(report_exception);
#endif
  std::atexit(report_exit);
  variant = static_cast<int>(std::strtol(fork_cases(cases), &rest_of_case, 10));
}

}  // namespace

void foothold_call();

int foothold_variant() { return variant; }

int foothold_next() { return static_cast<int>(std::strtol(rest_of_case, &rest_of_case, 10)); }

void foothold_board(const char* cells) {
  if (watched()) reply("board", cells);
}

void foothold_number(long long answer) {
  char digits[24];
  std::snprintf(digits, sizeof digits, "%lld", answer);
  reply("number", digits);
  end_case();
}

void foothold_text(const char* answer, unsigned long long length) {
  reply("text", answer, static_cast<std::size_t>(length));
  end_case();
}

int main() {
  foothold_call();
  return replied;
}
