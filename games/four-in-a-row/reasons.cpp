#include "games/four-in-a-row/coach.hpp"
#include "games/kit/board_shape.hpp"
#include "games/kit/threats.hpp"

namespace ply::four_in_a_row {
namespace {

std::string landing_name(const State& state, Move move) {
  return square_name(state.landing(move.column));
}

/// Replaces the squares in a reason with their columns, which is how players speak.
Phrase by_columns(Phrase reason) {
  for (Detail& value : reason.values) {
    if (value.name != "seat") value.text = std::to_string(value.text.front() - 'a' + 1);
  }
  return reason;
}

/// True if `seat` would win on the square above a column's next free square.
bool wins_on_top(const Rules& rules, const State& state, Seat seat, int column) {
  const int row = state.landing(column).row + 1;
  return row < rules.height() && state.discs[seat].has_line_through({column, row});
}

/// The reason for a move that makes a threat on a square that cannot be played yet.
Phrase waiting_threat(const Rules& rules, const State& state, const State& next, Seat seat) {
  for (int row = 1; row < rules.height(); ++row) {
    for (int column = 0; column < rules.width(); ++column) {
      const Square square{column, row};
      if (row <= next.landing(column).row || !next.discs[seat].has_line_through(square) ||
          state.discs[seat].has_line_through(square)) {
        continue;
      }
      return {"waiting_threat",
              {{"column", column + 1}, {"row", row + 1}, {"seat", opponent(seat)}},
              {square_name(square)}};
    }
  }
  return {};
}

/// The reason for avoiding another column, where a disc would let the opponent win or would spoil
/// the seat's own threat.
Phrase column_avoided(const Rules& rules, const State& state, Seat seat, Move move) {
  for (const Seat winner : {opponent(seat), seat}) {
    for (int column = 0; column < rules.width(); ++column) {
      if (column == move.column || !wins_on_top(rules, state, winner, column)) continue;
      return {winner == seat ? "keeps_threat" : "avoids_column",
              {{"column", column + 1}, {"seat", opponent(seat)}},
              {square_name({column, state.landing(column).row + 1})}};
    }
  }
  return {};
}

Phrase lines_through(const Rules& rules, const State& state, Seat seat, Square square) {
  const kit::BoardShape board{rules.width(), rules.height()};
  int own_lines = 0;
  int spoiled_lines = 0;
  for (const auto [across, up] : std::to_array<Square>({{1, 0}, {0, 1}, {1, 1}, {1, -1}})) {
    for (int first = 1 - line_length; first <= 0; ++first) {
      bool fits = true;
      std::array<bool, 2> has{};
      for (int step = first; step < first + line_length; ++step) {
        const Square part{square.column + step * across, square.row + step * up};
        fits &= board.contains(part.column, part.row);
        for (const Seat one : {0, 1}) has[one] |= state.discs[one].contains(part);
      }
      own_lines += fits && !has[opponent(seat)] ? 1 : 0;
      spoiled_lines += fits && has[opponent(seat)] && !has[seat] ? 1 : 0;
    }
  }
  return kit::open_lines_reason(own_lines, spoiled_lines, opponent(seat));
}

}  // namespace

Phrase Coach::name(const State& state, const Move& move) {
  return {"column", {{"move", move.column + 1}}, {landing_name(state, move)}};
}

Phrase Coach::explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                              const Assessment<Move>& /*better*/) const {
  const kit::Threats threats(rules_, landing_name);
  if (Phrase fault = threats.unblocked_reason(state, seat, played.move()); !fault.code.empty())
    return by_columns(std::move(fault));
  const int column = played.move().column;
  const Square above{column, state.landing(column).row + 1};
  if (wins_on_top(rules_, state, opponent(seat), column))
    return {"fills_below", {{"seat", opponent(seat)}}, {square_name(above)}};
  if (!wins_on_top(rules_, state, seat, column) || played.line.size() < 2 ||
      played.line[1].column != column)
    return {};
  return {"spoils_own_threat", {{"seat", opponent(seat)}}, {square_name(above)}};
}

Phrase Coach::explain(const State& state, Seat seat, const Assessment<Move>& assessment) const {
  const kit::Threats threats(rules_, landing_name);
  const Move move = assessment.move();
  const State next = threats.after(state, seat, move);
  if (Phrase reason = threats.win_or_block_reason(state, seat, move); !reason.code.empty()) {
    return by_columns(std::move(reason));
  }
  if (!threats.is_blunder_free(state, next, seat)) return {};
  for (const std::string& square : threats.wins(next, seat)) {
    const int column = square.front() - 'a';
    if (!wins_on_top(rules_, next, seat, column)) continue;
    return {"stacked_threats",
            {{"column", column + 1}},
            {square, square_name({column, next.landing(column).row + 1})}};
  }
  if (threats.is_forcing(state, seat, assessment)) {
    return {"forcing_sequence", {{"moves", std::ssize(assessment.line) / 2 + 1}}};
  }
  for (const Phrase& reason :
       {by_columns(threats.threat_reason(state, seat, move)),
        waiting_threat(rules_, state, next, seat), column_avoided(rules_, state, seat, move)}) {
    if (!reason.code.empty()) return reason;
  }
  // Near the end of the game, the number of open lines explains nothing.
  constexpr int few_moves = 5;
  if (is_forced(assessment.score) && assessment.moves_to_end() <= few_moves) return {};
  return lines_through(rules_, state, seat, state.landing(move.column));
}

}  // namespace ply::four_in_a_row
