#include "engine/core/error.hpp"

#include <utility>

#include "engine/core/text.hpp"

namespace ply {
namespace {

constexpr std::size_t longest_detail = 240;

std::vector<Detail> owned(std::initializer_list<DetailArgument> arguments) {
  std::vector<Detail> details;
  for (const DetailArgument& argument : arguments) {
    std::visit([&](auto value) { details.push_back(Detail(argument.name, value)); },
               argument.value);
  }
  return details;
}

}  // namespace

Detail::Detail(std::string_view name, std::string_view text)
    : name(name), text(shortened(text, longest_detail)) {}

Detail::Detail(std::string_view name, long long number)
    : name(name), text(std::to_string(number)) {}

std::unexpected<Error> fail(std::string_view code, std::initializer_list<DetailArgument> details) {
  return std::unexpected(Error{std::string(code), owned(details)});
}

std::unexpected<Error> fail_at(Error error, std::string_view place,
                               std::initializer_list<DetailArgument> details) {
  error.place = Place{std::string(place), owned(details)};
  return std::unexpected(std::move(error));
}

}  // namespace ply
