#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/coach/advice.hpp"
#include "engine/match/any_match.hpp"

namespace ply {

/// English for the engine's codes, from a game's texts/en.json and then from the engine's.
class Texts {
 public:
  /// With no game, it has only the engine's texts.
  explicit Texts(const AnyGame* game = nullptr);
  /// With an id that is not among `games`, it has only the engine's texts.
  Texts(Games games, std::string_view id);
  /// Has the texts of the match's game, and the names of its seats.
  explicit Texts(const AnyMatch& match);

  /// The text under `key` with each `{name}` filled. A placeholder that has no value is left as it
  /// is.
  std::optional<std::string> find(std::string_view key,
                                  const std::vector<Detail>& values = {}) const;

  /// The text `<kind>.<code>`, or the code itself where there is none.
  std::string word(std::string_view kind, std::string_view code,
                   const std::vector<Detail>& values = {}) const;

  std::string seat(Seat seat) const;

  /// "PLACE: CAUSE", or the cause alone.
  std::string error(const Error& error) const;

  /// A warning, in the same form as an error.
  std::string warning(const Warning& warning) const;

  /// An event as a sentence, or nothing if it has no text.
  std::optional<std::string> event(const Json& event) const;

  std::string move_name(const Advice& advice) const;
  /// The names of the moves of a line that starts at a position.
  std::string line(const AnyPosition& position, std::span<const std::string> moves) const;
  /// The reason for a move, as a sentence that starts from the move's name. The pieces of `reader`
  /// are "your", and all others are named by their seat.
  std::string reason(const Advice& advice, std::optional<Seat> reader = std::nullopt) const;

 private:
  std::string placed(const Place& place, const std::string& cause) const;
  std::string shown(const Detail& value) const;

  std::vector<const JsonObject*> tables_;
  std::vector<std::string> seat_names_;
};

}  // namespace ply
