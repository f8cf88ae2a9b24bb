// Runs a C++ solution on the one case on standard input. DriverProcess.java describes the protocol.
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
#endif

namespace {

constexpr std::size_t longest_text = 100000;
constexpr int most_values = 32;

int values[most_values];
int values_taken;

void reply(const char* kind, const char* text, std::size_t length) {
  static char line[2 * longest_text + 64];
  char* end = line + std::snprintf(line, sizeof line, "\n@foothold %s 0 ", kind);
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

void report_exit() { reply("exit", "exit"); }

#ifndef FOOTHOLD_SANITIZED
void report_exception() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_array_new_length& error) {
    reply("error", error.what());
  } catch (const std::bad_alloc& error) {
    reply("memory", error.what());
  } catch (const std::exception& error) {
    reply("error", error.what());
  } catch (...) {
    reply("error", "throw");
  }
  std::_Exit(EXIT_FAILURE);
}

#ifdef _WIN32
// Without this a crash waits on a dialog. The exit code tells a stack overflow from the rest.
void watch_crashes() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }
#else
std::uintptr_t stack_top;

void report_overflow(int number, siginfo_t* fault, void*) {
  constexpr std::uintptr_t stack_and_one_large_frame = 256 << 20;
  const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (address < stack_top && stack_top - address < stack_and_one_large_frame) reply("stack");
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

// Runs before the solution's globals are made, since making them can fail, loop or read standard input.
__attribute__((constructor(101))) void start() {
  for (int& value : values) {
    if (std::scanf("%d", &value) != 1) break;
  }
#ifndef FOOTHOLD_SANITIZED
  watch_crashes();
  std::set_terminate(report_exception);
#endif
  std::atexit(report_exit);
  reply("ready");
}

}  // namespace

void foothold_call();

int foothold_next() { return values[values_taken++]; }

void foothold_number(long long answer) {
  char digits[24];
  std::snprintf(digits, sizeof digits, "%lld", answer);
  reply("number", digits);
}

void foothold_text(const char* answer, unsigned long long length) {
  reply("text", answer, static_cast<std::size_t>(length));
}

int main() {
  foothold_call();
  std::_Exit(EXIT_SUCCESS);
}
