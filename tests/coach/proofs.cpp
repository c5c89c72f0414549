#include "tests/coach/proofs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ply::testing {
namespace {

constexpr int longest_game = 400;
/// A win is searched for in full if that takes fewer moves than about this.
constexpr double full_search_moves = 60'000;

Seat seat_to_move(const AnyPosition& position) {
  return position.turn().must.first();
}

class Prover {
 public:
  explicit Prover(std::int64_t max_moves) : moves_left_(max_moves) {}

  std::unique_ptr<AnyPosition> after(const AnyPosition& position, const std::string& move) {
    --moves_left_;
    auto next = position.clone();
    return next->play(seat_to_move(position), move, nullptr) ? std::move(next) : nullptr;
  }

  /// Whether `winner` can force a win within `plies`. It is `unfinished` if the prover runs out of
  /// moves first, or if the coach, which suggests the winner's moves, finds no proof on the way.
  ProofCheck wins(const AnyPosition& position, Seat winner, int plies, bool uses_coach) {
    if (const auto result = position.result())
      return is_won_by(*result, winner) ? ProofCheck::confirmed : ProofCheck::refuted;
    if (plies == 0) return ProofCheck::refuted;
    if (moves_left_ <= 0) return ProofCheck::unfinished;
    const Seat seat = seat_to_move(position);
    if (seat == winner && wins_at_once(position, winner)) return ProofCheck::confirmed;
    if (seat == winner && plies == 1) return ProofCheck::refuted;
    if (seat == winner && uses_coach) {
      const auto coach = position.coach();
      Budget budget(coach->traits().nodes);
      const AnyAssessment advised = coach->best(budget);
      moves_left_ -= 20 + budget.used() / 4;
      if (!advised.is_proven) return ProofCheck::unfinished;
      return wins(*after(position, advised.move()), winner, plies - 1, uses_coach);
    }
    // One move that wins settles it for the winner, and one that holds for the defender.
    const ProofCheck decisive = seat == winner ? ProofCheck::confirmed : ProofCheck::refuted;
    ProofCheck otherwise = seat == winner ? ProofCheck::refuted : ProofCheck::confirmed;
    for (const std::string& move : position.moves(seat)) {
      const ProofCheck found = wins(*after(position, move), winner, plies - 1, uses_coach);
      if (found == decisive) return found;
      if (found == ProofCheck::unfinished) otherwise = found;
    }
    return otherwise;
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
    // A draw is a position that neither seat can win.
    const std::array wins{prover.wins(*next, 0, longest_game, false),
                          prover.wins(*next, 1, longest_game, false)};
    if (std::ranges::count(wins, ProofCheck::confirmed) > 0) return ProofCheck::refuted;
    const bool is_finished = std::ranges::count(wins, ProofCheck::unfinished) == 0;
    return is_finished ? ProofCheck::confirmed : ProofCheck::unfinished;
  }
  const int plies = plies_to_end(assessment.score) - 1;
  const bool is_short = std::pow(position.moves(seat).size(), plies) < full_search_moves;
  return prover.wins(*next, assessment.is_won() ? seat : 1 - seat, is_short ? plies : longest_game,
                     !is_short);
}

}  // namespace ply::testing
