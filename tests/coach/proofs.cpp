#include "tests/coach/proofs.hpp"

#include <algorithm>
#include <cmath>

namespace ply::testing {
namespace {

constexpr int longest_game = 1'000;
/// A win is searched for in full if that takes fewer moves than about this.
constexpr double full_search_moves = 60'000;

Seat seat_to_move(const AnyPosition& position) {
  return position.turn().must.first();
}

class Prover {
 public:
  explicit Prover(std::int64_t max_moves) : moves_left_(max_moves) {}

  bool is_out_of_moves() const { return moves_left_ <= 0; }

  std::unique_ptr<AnyPosition> after(const AnyPosition& position, const std::string& move) {
    --moves_left_;
    auto next = position.clone();
    return next->play(seat_to_move(position), move, nullptr) ? std::move(next) : nullptr;
  }

  /// True if `winner` can force a win within `plies`, and also once the prover has used up its
  /// limit of moves.
  bool wins(const AnyPosition& position, Seat winner, int plies, bool uses_coach) {
    if (const auto result = position.result()) return is_won_by(*result, winner);
    if (plies == 0) return false;
    if (is_out_of_moves()) return true;
    const auto wins_after = [&](const std::string& move) {
      return wins(*after(position, move), winner, plies - 1, uses_coach);
    };
    if (seat_to_move(position) != winner)
      return std::ranges::all_of(position.moves(1 - winner), wins_after);
    if (wins_at_once(position, winner)) return true;
    if (!uses_coach) return plies > 1 && std::ranges::any_of(position.moves(winner), wins_after);

    const auto coach = position.coach();
    Budget budget(coach->traits().nodes);
    const AnyAssessment advised = coach->best(budget);
    moves_left_ -= 20 + budget.used() / 4;
    // If the coach has no proof, a line that fails would not refute the claim.
    if (!advised.is_proven) moves_left_ = 0;
    return wins_after(advised.move());
  }

 private:
  static bool is_won_by(const Result& result, Seat seat) {
    return result.ranks[1 - seat] > result.ranks[seat];
  }

  /// Tries the last winning move first, because it refutes most defences.
  bool wins_at_once(const AnyPosition& position, Seat winner) {
    const auto is_win = [&](const std::string& move) {
      const auto next = after(position, move);
      const auto result = next ? next->result() : std::nullopt;
      if (result && is_won_by(*result, winner)) last_win_ = move;
      return result && is_won_by(*result, winner);
    };
    return is_win(std::string(last_win_)) || std::ranges::any_of(position.moves(winner), is_win);
  }

  std::int64_t moves_left_;
  std::string last_win_;
};

}  // namespace

ProofCheck check_proof(const AnyPosition& position, const AnyAssessment& assessment,
                       std::int64_t max_moves) {
  const Seat seat = seat_to_move(position);
  Prover prover(max_moves);
  const auto next = prover.after(position, assessment.move());
  if (const auto result = next->result()) {
    const bool is_first = result->ranks[seat] == 1;
    const bool is_alone = std::ranges::count(result->ranks, 1) == 1;
    const Score score = is_first ? win_in(1) : loss_in(1);
    return assessment.score == (is_alone ? score : 0) ? ProofCheck::confirmed : ProofCheck::refuted;
  }
  if (assessment.score == 0) {
    const bool is_decided =
        prover.wins(*next, 0, longest_game, false) || prover.wins(*next, 1, longest_game, false);
    if (prover.is_out_of_moves()) return ProofCheck::unfinished;
    return is_decided ? ProofCheck::refuted : ProofCheck::confirmed;
  }
  const int plies = plies_to_end(assessment.score) - 1;
  const bool is_short = std::pow(position.moves(seat).size(), plies) < full_search_moves;
  if (!prover.wins(*next, assessment.is_won() ? seat : 1 - seat, is_short ? plies : longest_game,
                   !is_short)) {
    return ProofCheck::refuted;
  }
  return prover.is_out_of_moves() ? ProofCheck::unfinished : ProofCheck::confirmed;
}

}  // namespace ply::testing
