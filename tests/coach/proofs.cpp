#include "tests/coach/proofs.hpp"

#include <algorithm>
#include <cmath>

namespace ply::testing {
namespace {

constexpr int longest_game = 1'000;
/// A win is searched for in full if that takes fewer moves than about this.
constexpr double full_search_moves = 60'000;

Seat on_turn(const AnyPosition& position) {
  return position.turn().must.first();
}

class Prover {
 public:
  explicit Prover(std::int64_t work) : work_(work) {}

  bool is_spent() const { return work_ <= 0; }

  std::unique_ptr<AnyPosition> after(const AnyPosition& position, const std::string& move) {
    --work_;
    auto next = position.clone();
    return next->play(on_turn(position), move, nullptr) ? std::move(next) : nullptr;
  }

  /// Once the work is spent, it says yes.
  bool wins(const AnyPosition& position, Seat winner, int plies, bool takes_advice) {
    if (const auto result = position.result()) return is_won_by(*result, winner);
    if (plies == 0) return false;
    if (is_spent()) return true;
    const auto wins_after = [&](const std::string& move) {
      return wins(*after(position, move), winner, plies - 1, takes_advice);
    };
    if (on_turn(position) != winner)
      return std::ranges::all_of(position.moves(1 - winner), wins_after);
    if (wins_at_once(position, winner)) return true;
    if (!takes_advice) return plies > 1 && std::ranges::any_of(position.moves(winner), wins_after);

    const auto coach = position.coach();
    Budget budget(coach->traits().nodes);
    const AnyAssessment advised = coach->best(budget);
    work_ -= 20 + budget.used() / 4;
    // Without a proof to follow, a failure would say nothing.
    if (!advised.is_proven) work_ = 0;
    return wins_after(advised.move());
  }

 private:
  static bool is_won_by(const Result& result, Seat seat) {
    return result.ranks[1 - seat] > result.ranks[seat];
  }

  /// Most defences fail to the same move as the one before.
  bool wins_at_once(const AnyPosition& position, Seat winner) {
    const auto is_win = [&](const std::string& move) {
      const auto next = after(position, move);
      const auto result = next ? next->result() : std::nullopt;
      if (result && is_won_by(*result, winner)) last_win_ = move;
      return result && is_won_by(*result, winner);
    };
    return is_win(std::string(last_win_)) || std::ranges::any_of(position.moves(winner), is_win);
  }

  std::int64_t work_;
  std::string last_win_;
};

}  // namespace

Held check_proof(const AnyPosition& position, const AnyAssessment& assessment, std::int64_t work) {
  const Seat seat = on_turn(position);
  Prover prover(work);
  const auto next = prover.after(position, assessment.move());
  if (const auto result = next->result()) {
    const bool is_first = result->ranks[seat] == 1;
    const bool is_alone = std::ranges::count(result->ranks, 1) == 1;
    const Score score = is_first ? win_in(1) : loss_in(1);
    return assessment.score == (is_alone ? score : 0) ? Held::against_all : Held::not_at_all;
  }
  if (assessment.score == 0) {
    const bool is_decided =
        prover.wins(*next, 0, longest_game, false) || prover.wins(*next, 1, longest_game, false);
    if (prover.is_spent()) return Held::as_far_as_tried;
    return is_decided ? Held::not_at_all : Held::against_all;
  }
  const int plies = plies_to_end(assessment.score) - 1;
  const bool is_short = std::pow(position.moves(seat).size(), plies) < full_search_moves;
  if (!prover.wins(*next, assessment.is_won() ? seat : 1 - seat, is_short ? plies : longest_game,
                   !is_short)) {
    return Held::not_at_all;
  }
  return prover.is_spent() ? Held::as_far_as_tried : Held::against_all;
}

}  // namespace ply::testing
