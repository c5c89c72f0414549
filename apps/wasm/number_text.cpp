// The linker puts these in place of std::to_string, whose unrolled code takes 1 kB to download.

#include <string>

#include "engine/core/json.hpp"

std::string text_of(long long number) asm("__wrap__ZNSt3__29to_stringEx");
std::string text_of(int number) asm("__wrap__ZNSt3__29to_stringEi");
std::string text_of(long number) asm("__wrap__ZNSt3__29to_stringEl");
std::string text_of(unsigned long number) asm("__wrap__ZNSt3__29to_stringEm");

[[gnu::noinline]] std::string text_of(long long number) {
  return ply::json_text(number);
}

std::string text_of(int number) {
  return text_of(static_cast<long long>(number));
}

std::string text_of(long number) {
  return text_of(static_cast<long long>(number));
}

std::string text_of(unsigned long number) {
  return text_of(static_cast<long long>(number));
}
