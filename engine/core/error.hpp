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

/// Passes the error of a failed call on unchanged.
template <class Value>
std::unexpected<Error> failure(const Expected<Value>& failed) {
  return std::unexpected(failed.error());
}

}  // namespace ply
