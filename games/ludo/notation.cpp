// Moves as text: "roll", a die "1" to "6", "enter", or a token "t1" to "t4".

#include <array>

#include "engine/core/text.hpp"
#include "games/ludo/rules.hpp"

namespace ply::ludo {

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  if (move.kind == Move::Kind::roll) return "roll";
  if (move.kind == Move::Kind::enter) return "enter";
  if (move.kind == Move::Kind::die) return std::to_string(move.number);
  return "t" + std::to_string(move.number + 1);
}

Expected<Move> Rules::parse_move(const State& /*state*/, Actor actor, std::string_view text) const {
  if (actor == chance_actor) {
    const auto face = parse_int(text);
    if (!face || *face < 1 || *face > die_faces) return fail("not_a_die", {{"move", text}});
    return Move::die(*face);
  }
  const std::string word = lower_case(text);
  if (word == "roll") return Move::roll();
  if (word == "enter") return Move::enter();
  if (word.starts_with('t')) {
    const auto number = parse_int(text.substr(1));
    if (number && *number >= 1 && *number <= house_.tokens) return Move::advance(*number - 1);
  }
  return fail("not_a_move", {{"move", text}, {"tokens", house_.tokens}});
}

std::string_view Rules::seat_name(Seat seat) const {
  constexpr std::array<std::string_view, colours> names{"red", "green", "yellow", "blue"};
  return names[colour_of(seat)];
}

}  // namespace ply::ludo
