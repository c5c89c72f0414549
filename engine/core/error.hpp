#pragma once

#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ply {

/// A named value that fills a `{name}` in a text.
struct Detail {
  /// Long text is cut short, so that a message never repeats a whole damaged file.
  Detail(std::string_view name, std::string_view text);
  Detail(std::string_view name, long long number);

  std::string name;
  std::string text;

  bool operator==(const Detail&) const = default;
};

/// Where in its input an error lies. Its text is `place.<code>`.
struct Place {
  std::string code{};
  std::vector<Detail> details{};

  bool operator==(const Place&) const = default;
};

/// What went wrong, as a code and values, never as English. Its text is `error.<code>`.
struct Error {
  std::string code{};
  std::vector<Detail> details{};
  Place place{};  ///< Its code is empty if the error has no place.

  bool operator==(const Error&) const = default;
};

/// The rules' answer to a move that they do not allow.
using Refusal = Error;

/// Something that a reader guessed, repaired or left out. Its text is `warning.<code>`.
using Warning = Error;

template <class Value>
using Expected = std::expected<Value, Error>;

/// A `Detail` that does not own its text. It needs no destructor, which makes each of the many
/// calls of `fail` smaller.
struct DetailArgument {
  constexpr DetailArgument(std::string_view name, std::string_view text)
      : name(name), value(text) {}
  constexpr DetailArgument(std::string_view name, long long number) : name(name), value(number) {}

  std::string_view name;
  std::variant<std::string_view, long long> value;
};

std::unexpected<Error> fail(std::string_view code,
                            std::initializer_list<DetailArgument> details = {});

/// Passes an error on, saying where it happened.
std::unexpected<Error> fail_at(Error error, std::string_view place,
                               std::initializer_list<DetailArgument> details = {});

/// Refers to an error, and converts to any `Expected`. It must not outlive its expression. Unlike a
/// `std::unexpected` it needs no move and no destructor, which makes each of its many uses smaller.
struct Failure {
  const Error& error;

  template <class Value>
  operator Expected<Value>() const {
    return Expected<Value>(std::unexpect, error);
  }
};

/// Passes the error of a failed call on unchanged.
template <class Value>
Failure failure(const Expected<Value>& failed) {
  return {failed.error()};
}

}  // namespace ply
