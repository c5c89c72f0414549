#include "apps/cli/errors.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <cstdio>

namespace ply::cli {
namespace {

/// False for controls, the line and paragraph separators, overrides of direction, and the negative
/// value that ICU gives for bytes that are not UTF-8.
bool is_printable(UChar32 character) {
  return (character >= ' ' && character < 0x7F) || (character >= 0xA0 && character < 0x2028) ||
         character > 0x202E;
}

std::string escaped(char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  return fmt::format("\\x{:02x}", static_cast<std::uint8_t>(byte));
}

}  // namespace

std::string printable(std::string_view text) {
  std::string line;
  for (std::size_t start = 0, end = 0; end < text.size(); start = end) {
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): it is inside the macro.
    U8_NEXT(text, end, text.size(), character);
    for (const char byte : text.substr(start, end - start))
      line += is_printable(character) ? std::string(1, byte) : escaped(byte);
  }
  return line;
}

BadInput::BadInput(std::string_view place, std::string_view cause)
    : BadInput(fmt::format("{}{}{}", place, place.empty() ? "" : ": ", cause)) {}

void throw_error(const Error& error, const Texts& texts, std::string_view place) {
  if (error.code == "write_failed")
    throw std::runtime_error(fmt::format("{}: {}", place, texts.error(error)));
  throw BadInput(place, texts.error(error));
}

void print_error(std::string_view message) {
  std::fflush(stdout);
  std::fputs(fmt::format("plyboard: {}\n", printable(message)).c_str(), stderr);
}

void print_warning(std::string_view place, std::string_view message) {
  print_error(fmt::format("{}: warning: {}", place, message));
}

}  // namespace ply::cli
