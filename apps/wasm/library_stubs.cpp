// The libraries use printf and strerror only for their own error messages, which nothing reads.
// Those would take a tenth of a small module, so these empty functions replace them.

#include <__verbose_abort>
#include <cstdarg>
#include <cstddef>

extern "C" {

int vsnprintf(char* text, std::size_t size, const char* /*format*/, std::va_list /*values*/) {
  if (size > 0) *text = '\0';
  return 0;
}

[[noreturn]] void abort_message(const char* /*format*/, ...) {
  __builtin_trap();
}

const char* strerror(int /*error*/) {
  return "";
}

int strerror_r(int /*error*/, char* text, std::size_t size) {
  if (size > 0) *text = '\0';
  return 0;
}
}

void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}
