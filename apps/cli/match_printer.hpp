#pragma once

#include <string_view>

#include "apps/cli/commands.hpp"
#include "apps/host/texts.hpp"
#include "engine/match/any_match.hpp"

namespace ply::cli {

/// Prints a match on stdout as it is played: in words, or as one JSON object to a line.
class MatchPrinter {
 public:
  MatchPrinter(const AnyMatch& match, Format format)
      : match_(match), texts_(match), format_(format) {}

  void print_setup() const;

  /// Prints the entry that was just added, with its events.
  void print_step(const JsonArray& events) const;

  void show_position() const;

  /// Asks for a line from `actor`, or for real dice.
  void prompt(Actor actor) const;

  void note(std::string_view text) const;
  void refuse(std::string_view reason) const;

  const Texts& texts() const { return texts_; }

 private:
  const AnyMatch& match_;
  Texts texts_;
  Format format_;
};

}  // namespace ply::cli
