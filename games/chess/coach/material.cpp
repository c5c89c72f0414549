#include "games/chess/coach/material.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

// A learner sees an exchange at once that is over in the first of these numbers of plies, and can
// follow one that takes the last. A pawn is not worth following so far.
constexpr std::size_t plain_plies = 3;
constexpr std::size_t max_plies_for_pawn = 6;
constexpr std::size_t max_plies = 8;

/// A move of a line, seen from the side that begins the line.
struct MaterialStep {
  Piece victim = no_piece;
  Square square = no_square;
  bool promotes = false;
  int balance = 0;  ///< The points gained once this move is made.
  bool gives_check = false;
  bool can_be_taken = false;

  bool changes_material() const { return victim != no_piece || promotes; }
};

std::vector<MaterialStep> material_steps(Position position, std::span<const Move> line) {
  std::vector<MaterialStep> steps;
  int balance = 0;
  for (const Move& move : line) {
    const BoardMove made = move.on_board;
    if (!made) break;
    const Piece victim = position.victim(made);
    const bool promotes = made.promoted() != no_piece;
    const int won = points[victim] + (promotes ? points[made.promoted()] - points[pawn] : 0);
    balance += steps.size() % 2 == 0 ? won : -won;
    position.play(made);
    // A piece that is taken as soon as it is promoted was only a pawn.
    const bool takes_promoted =
        !steps.empty() && steps.back().promotes && steps.back().square == made.to();
    steps.push_back({takes_promoted ? pawn : victim, destination_of(made), promotes, balance,
                     position.is_check(), can_take(position, destination_of(made))});
  }
  return steps;
}

/// True if no exchange is going on after that step. A check may only put off a recapture.
bool is_settled_after(std::span<const MaterialStep> steps, std::size_t index) {
  const MaterialStep& step = steps[index];
  if (index + 1 == steps.size()) return !step.changes_material() || !step.can_be_taken;
  const MaterialStep& next = steps[index + 1];
  const bool is_put_off = (next.gives_check || step.gives_check) && index + 3 < steps.size() &&
                          steps[index + 3].victim != no_piece && step.changes_material() &&
                          steps[index + 3].square == step.square;
  return !next.changes_material() && !is_put_off;
}

MaterialGain gain_in(std::span<const MaterialStep> steps) {
  MaterialGain gain{.points = steps.back().balance};
  const std::size_t gainer = gain.points > 0 ? 0 : 1;
  // A knight for a bishop is no gain, so pieces are counted by their points.
  std::array<int, points[queen] + 1> surplus{};
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const MaterialStep& step = steps[index];
    if (step.changes_material()) gain.plies = index + 1;
    if (step.victim != no_piece) surplus[points[step.victim]] += index % 2 == gainer ? 1 : -1;
    const bool is_taken_next = index + 1 < steps.size() && steps[index + 1].square == step.square;
    gain.promotes |= step.promotes && index % 2 == gainer && !is_taken_next;
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Piece victim = steps[index].victim;
    if (victim == no_piece) continue;
    const int more = surplus[points[victim]];
    if (index % 2 == gainer && more > 0 && points[victim] > points[gain.taken]) {
      gain.taken = victim;
      gain.square = steps[index].square;
    }
    if (index % 2 != gainer && more < 0 && points[victim] > std::max(points[gain.given], 1))
      gain.given = victim;
  }
  return gain;
}

}  // namespace

MaterialGain material_gain(const Position& position, std::span<const Move> line,
                           bool expects_gain) {
  const std::vector<MaterialStep> steps = material_steps(position, line);
  int in_the_end = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (is_settled_after(steps, index)) in_the_end = steps[index].balance;
  }
  for (std::size_t index = 0; index < std::min(steps.size(), max_plies); ++index) {
    const int balance = steps[index].balance;
    if (balance == 0 || !is_settled_after(steps, index)) continue;
    // Once a piece is lost, the rest of a line is often desperate, and says little.
    const bool is_plain = index < plain_plies && balance * (expects_gain ? 1 : -1) >= 2;
    const bool lasts = balance * in_the_end > 0 && 2 * std::abs(balance) >= std::abs(in_the_end);
    if (is_plain || (lasts && (std::abs(balance) > 1 || index < max_plies_for_pawn)))
      return gain_in(std::span(steps).first(index + 1));
  }
  return {};
}

std::string line_text(Position position, std::span<const Move> line) {
  std::string text;
  for (const Move& move : line) {
    if (!move.on_board) break;
    text.append(text.empty() ? "" : " ").append(san_of(position, move.on_board));
    position.play(move.on_board);
  }
  return text;
}

}  // namespace ply::chess
