// Only the libraries' own error messages are formatted with printf, and nothing reads those. It
// would take a twentieth of a small module, so these stand in for the ways into it.

#include <cstdarg>
#include <cstddef>

extern "C" {

int vsnprintf(char* text, std::size_t size, const char* /*format*/, std::va_list /*values*/) {
  if (size > 0) *text = '\0';
  return 0;
}

int vfprintf(void* /*file*/, const char* /*format*/, std::va_list /*values*/) {
  return 0;
}
}
