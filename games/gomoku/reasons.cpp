#include <algorithm>

#include "games/gomoku/coach.hpp"

namespace ply::gomoku {
namespace {

/// The number of lines on which a stone of `colour` would make a shape from `least` to `most`.
int lines_with(const Board& board, Point point, Stone colour, Shape least, Shape most) {
  int count = 0;
  for (int line = 0; line < 4; ++line) {
    const Shape shape = shape_in(board.pattern(point, colour), line);
    count += shape >= least && shape <= most ? 1 : 0;
  }
  return count;
}

/// Detects the motifs of one stone. A phrase with no code means that the motif is absent.
class StoneMotifs {
 public:
  StoneMotifs(const Rules& rules, const PatternTables& tables, const State& state, Point point)
      : rules_(rules),
        before_(tables, state),
        after_(before_),
        point_(point),
        own_(state.next_colour),
        opponent_{"seat", state.seat_of(opposite(own_))} {
    after_.play(point);
  }

  bool allows_five() const { return after_.has(after_.to_move(), Threat::five); }

  /// A five, a four that cannot be blocked, or a forced block.
  Phrase urgent() {
    if (before_.threat(point_, own_) == Threat::five) return {"completes_line"};
    if (allows_five()) return {};
    if (faces_five(after_) && blocks_of_five(after_).empty()) {
      const auto fives = points_for(after_, own_, Threat::five);
      return {fives.size() > 1 ? "winning_four" : "forbidden_block",
              {opponent_, {"square", fives[0]}},
              fives};
    }
    if (faces_five(before_)) return {"block", {opponent_}};
    return {};
  }

  /// A four-three or a double three.
  Phrase fork() {
    const int threes = open_threes(own_);
    // In renju, a three does not count if it can grow only on a forbidden point.
    if (threes == 0 || !faces_winning_four(after_)) return {};
    if (faces_five(after_)) return {"four_three", {}, points_for(after_, own_, Threat::five)};
    return threes > 1 ? Phrase{"double_three"} : Phrase{};
  }

  Phrase threat_or_defence() {
    if (faces_five(after_)) {
      const auto fives = points_for(after_, own_, Threat::five);
      return {"four", {opponent_, {"square", fives[0]}}, fives};
    }
    const Stone opponent = opposite(own_);
    if (const auto fours = points_for(before_, opponent, Threat::winning_four); !fours.empty()) {
      const bool is_stopped = points_for(after_, opponent, Threat::winning_four).empty();
      if (!is_stopped) return {};
      return {
          has_open_three(opponent) ? "stops_open_three" : "stops_double_four", {opponent_}, fours};
    }
    if (makes_for_opponent(Threat::four_three)) return {"stops_four_three", {opponent_}};
    if (makes_for_opponent(Threat::double_three)) return {"stops_double_three", {opponent_}};
    if (open_threes(own_) > 0 && faces_winning_four(after_)) {
      return {"open_three", {opponent_}, points_for(after_, own_, Threat::winning_four)};
    }
    return quiet();
  }

 private:
  int open_threes(Stone colour) const {
    return lines_with(before_, point_, colour, Shape::open_three, Shape::wide_open_three);
  }

  bool has_open_three(Stone colour) const {
    for (const Point point : before_.forcing_points(colour)) {
      if (lines_with(before_, point, colour, Shape::open_four, Shape::open_four) > 0) return true;
    }
    return false;
  }

  bool makes_for_opponent(Threat threat) {
    return before_.threat(point_, opposite(own_)) == threat &&
           before_.is_legal(point_, opposite(own_));
  }

  Phrase quiet() {
    const int twos =
        lines_with(before_, point_, own_, Shape::narrow_open_two, Shape::wide_open_two);
    const bool stops_three = makes_for_opponent(Threat::three);
    if (stops_three) return {twos > 0 ? "stops_two_and_makes_one" : "stops_open_two", {opponent_}};
    if (twos > 1) return {"open_twos", {{"lines", twos}}};
    if (lines_with(before_, point_, own_, Shape::three, Shape::wide_three) > 0)
      return {"closed_three"};
    if (twos == 1) return {"open_two"};
    const auto stops = [&](Shape least, Shape most) {
      return lines_with(before_, point_, opposite(own_), least, most) > 0;
    };
    if (stops(Shape::four, Shape::four)) return {"stops_closed_three", {opponent_}};
    if (stops(Shape::three, Shape::wide_three)) return {"stops_closed_two", {opponent_}};
    if (lines_with(before_, point_, own_, Shape::two, Shape::wide_two) > 0) return {"closed_two"};
    return {};
  }

  std::vector<std::string> points_for(Board& board, Stone colour, Threat threat) const {
    std::vector<std::string> names;
    for (const Point point : board.forcing_points(colour)) {
      if (board.threat(point, colour) == threat && board.is_legal(point, colour)) {
        names.push_back(rules_.point_name(point));
      }
    }
    return names;
  }

  const Rules& rules_;
  Board before_;
  Board after_;
  Point point_;
  Stone own_;
  Detail opponent_;
};

}  // namespace

Phrase Coach::name(const State& state, const Move& move) const {
  constexpr std::array<std::string_view, 5> codes{"plain", "pass", "take_black", "take_white",
                                                  "add_two"};
  if (move.kind != Move::Kind::stone) return {codes[static_cast<std::size_t>(move.kind)]};
  const std::string point = rules_.move_text(state, move);
  return {codes.front(), {{"move", point}}, {point}};
}

Phrase Coach::explain(const State& state, Seat /*seat*/, const Assessment<Move>& assessment) const {
  const Move move = assessment.move();
  if (move.kind != Move::Kind::stone) return {};
  if (state.stage != Stage::play) return {"keeps_balance"};
  if (state.grid.stone_count() == 0) {
    return move.point == point_at(rules_.size() / 2, rules_.size() / 2) ? Phrase{"centre"}
                                                                        : Phrase{};
  }
  StoneMotifs stone(rules_, tables_, state, move.point);
  if (Phrase reason = stone.urgent(); !reason.code.empty() || stone.allows_five()) return reason;
  if (Phrase reason = stone.fork(); !reason.code.empty()) return reason;
  if (assessment.is_won()) return {"forcing_sequence", {{"moves", assessment.moves_to_end()}}};
  return stone.threat_or_defence();
}

}  // namespace ply::gomoku
