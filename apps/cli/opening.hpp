#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "apps/cli/commands.hpp"
#include "apps/cli/complaint.hpp"
#include "apps/host/texts.hpp"
#include "engine/match/any_match.hpp"

// From what a user typed or saved to a match. Everything here throws BadInput.

namespace ply::cli {

/// Throws BadInput, or std::runtime_error if the error is the system's fault, as a full disk is.
[[noreturn]] void reject(const Error& error, const Texts& texts, std::string_view place);

/// The value of a call whose failure is put down to `place`.
template <class Value>
Value accepted(Expected<Value> result, const Texts& texts, std::string_view place = {}) {
  if (!result) reject(result.error(), texts, place);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

const AnyGame& game_named(std::string_view id);

/// From the values of --seat.
std::vector<Participant> players_named(const std::vector<std::string>& names);

/// From the values of --set.
Settings settings_of(const GameArguments& arguments);

/// With no `seats`, people sit in as many as --players asks for.
Header header_of(const GameArguments& arguments, std::vector<Participant> seats = {});

AnyMatch open_match(const Header& header, std::string_view moves);
AnyMatch open_match(const GameArguments& arguments);

AnyMatch load_match(const std::string& path, const std::string& encoding);

/// The files that --set reads, as in town=@mine.json.
std::vector<std::string> files_set_in(const GameArguments& arguments);

}  // namespace ply::cli
