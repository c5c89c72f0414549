#include "games/kit/threats.hpp"
#include "games/tictactoe/coach.hpp"

namespace ply::tictactoe {
namespace {

struct SquareName {
  const Grid& grid;

  std::string operator()(const State& /*state*/, Move move) const { return grid.name(move.square); }
};

}  // namespace

Phrase Coach::name(const State& /*state*/, const Move& move) const {
  const std::string square = rules_.grid().name(move.square);
  return {"plain", {{"move", square}}, {square}};
}

Phrase Coach::explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                              const Assessment<Move>& /*better*/) const {
  const kit::Threats threats(rules_, SquareName{rules_.grid()});
  return played.is_lost() ? threats.unblocked_reason(state, seat, played.move()) : Phrase{};
}

Phrase Coach::explain(const State& state, Seat seat, const Assessment<Move>& assessment) const {
  const Grid& grid = rules_.grid();
  const kit::Threats threats(rules_, SquareName{grid});
  const Move move = assessment.move();
  if (Phrase reason = threats.win_or_block_reason(state, seat, move); !reason.code.empty())
    return reason;
  if (threats.is_forcing(state, seat, assessment)) {
    return {"forcing_sequence", {{"moves", std::ssize(assessment.line) / 2 + 1}}};
  }
  if (assessment.is_lost()) return {};
  if (Phrase reason = threats.threat_reason(state, seat, move); !reason.code.empty()) return reason;
  if (assessment.is_won()) return {};

  int own_lines = 0;
  int spoiled_lines = 0;
  for (const Squares line : grid.lines_through(move.square)) {
    const bool is_open = (line & state.marks[opponent(seat)]).empty();
    own_lines += is_open ? 1 : 0;
    spoiled_lines += !is_open && (line & state.marks[seat]).empty() ? 1 : 0;
  }
  if (own_lines < 2 && spoiled_lines == 1) return {"spoils_a_line", {{"seat", opponent(seat)}}};
  return kit::open_lines_reason(own_lines, spoiled_lines, opponent(seat));
}

}  // namespace ply::tictactoe
