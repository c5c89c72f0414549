#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "apps/host/texts.hpp"

namespace ply::cli {

inline constexpr int failure_status = 1;
inline constexpr int bad_input_status = 2;

/// `text` as one line that is safe to print in a terminal. Control characters, and bytes that are
/// not UTF-8, are written as escapes.
std::string printable(std::string_view text);

/// Ends a command whose input is wrong. The message names the cause and the place.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(std::string_view message) : std::runtime_error(printable(message)) {}
  BadInput(std::string_view place, std::string_view cause);
};

/// Throws BadInput, or std::runtime_error if the error is the system's fault, as a full disk is.
[[noreturn]] void throw_error(const Error& error, const Texts& texts, std::string_view place);

/// Returns the value, or throws its error with `place` in front of the message.
template <class Value>
Value or_throw(Expected<Value> result, const Texts& texts, std::string_view place = {}) {
  if (!result) throw_error(result.error(), texts, place);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// Writes one line on stderr.
void print_error(std::string_view message);

/// Says on stderr what was guessed, repaired or left out in the input at `place`.
void print_warning(std::string_view place, std::string_view message);

}  // namespace ply::cli
