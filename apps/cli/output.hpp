#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/cli/commands.hpp"
#include "apps/host/texts.hpp"
#include "engine/core/json_codec.hpp"
#include "engine/match/any_match.hpp"

namespace ply::cli {

/// Prints one line of JSON, and flushes it for a program that waits at the other end of a pipe.
void print_json_line(const Json& json);

template <class Value>
void print_json(const Value& value) {
  print_json_line(to_json(value));
}

/// Returns `lead` and then the words, wrapped to fit a terminal. Later lines are indented to the
/// first word.
std::string wrapped(std::string_view lead, const std::vector<std::string>& words);

/// A count with its noun, such as "1 game" or "2 games".
std::string count_text(long long count, std::string_view one, std::string_view many);

/// Who is to act, or how the game ended, as a sentence.
std::string status_text(const AnyMatch& match, const Texts& texts);

/// The listed moves of a seat, or the outcomes of chance.
std::vector<std::string> choices_of(const AnyMatch& match, Actor actor);

/// The diagram, the status and everyone's listed moves.
std::string position_text(const AnyMatch& match, const Texts& texts);

/// Prints the output of `review`. Defined in coach.cpp.
void review_match(const AnyMatch& match, Format format);
/// The match with the glyphs, comments and variations of its review.
AnyMatch with_review(const AnyMatch& match);

/// A move's score, or its proven result.
std::string value_text(const Advice& advice);

std::optional<OpeningName> opening_name(const AnyMatch& match);
/// A line that names the opening, or nothing if it has no name.
std::string opening_text(const AnyMatch& match);

/// Prints the output of `show`.
void print_match(const AnyMatch& match, Format format);

}  // namespace ply::cli
