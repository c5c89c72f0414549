#include "engine/coach/finding.hpp"

#include <algorithm>
#include <utility>

namespace ply {
namespace {

/// A missed win of at most this many moves is an inaccuracy even where the game stays won.
constexpr int quick_win_moves = 2;

Grade grade_for(int loss, const CoachTraits& traits) {
  if (2 * loss >= 3 * traits.mistake) return Grade::blunder;
  if (loss >= traits.mistake) return Grade::mistake;
  return 2 * loss >= traits.mistake ? Grade::inaccuracy : Grade::good;
}

int percent_of(int outlook) {
  return (outlook + 5) / 10;
}

/// What a move loses, in words that fit any game.
Phrase general_fault(const AnyAssessment& played, const AnyAssessment& better, Seat seat) {
  if (played.is_lost() && played.line.size() > 1) {
    const int moves = played.moves_to_end();
    const std::string_view slow = better.is_won() ? "turns_win_to_loss" : "allows_forced_win";
    return {moves == 1 ? "allows_win" : slow, {{"seat", 1 - seat}, {"moves", moves}}};
  }
  if (better.is_won()) {
    const int moves = better.moves_to_end();
    const bool is_drawn = played.is_proven && played.score == 0;
    const std::string_view slow = is_drawn ? "turns_win_to_draw" : "misses_forced_win";
    return {moves == 1 ? "misses_win" : slow, {{"moves", moves}}};
  }
  return {"lowers_chance",
          {{"before", percent_of(better.outlook)}, {"after", percent_of(played.outlook)}}};
}

/// "Came out best in the search" is no reason to give beside a mistake.
Advice explained_or(std::string_view code, const AnyPosition& position, AnyAssessment assessment) {
  Advice advice = explained(position, std::move(assessment));
  if (advice.reason.code == "estimate") advice.reason.code = code;
  return advice;
}

Mistake mistake_in(const AnyPosition& position, const AnyAssessment& played,
                   const AnyAssessment& better) {
  const Seat seat = seat_to_act(position);
  Mistake mistake{brief_advice_for(position, played), explained_or("stronger", position, better)};
  Phrase& fault = mistake.played.reason;
  fault = position.coach()->explain_mistake(played, better);
  const bool is_general = fault.code.empty();
  if (is_general) fault = general_fault(played, better, seat);
  const auto names_better = [&](const Detail& value) {
    return value.name == "better" || value.text == better.move();
  };
  mistake.reveals_better =
      fault.code.starts_with("misses_") || std::ranges::any_of(fault.values, names_better);
  // A move that misses something may lose something too, and then the reply says what.
  const bool needs_reply = played.is_lost() || (is_general && !better.is_won()) ||
                           (mistake.reveals_better && played.score < 0);
  const auto next = position_after(position, seat, played.move());
  if (needs_reply && played.line.size() > 1 && !next->turn().must.contains(seat))
    mistake.reply = explained_or("best_reply", *next, reply_in(played));
  return mistake;
}

}  // namespace

int loss_of(const AnyAssessment& played, const AnyAssessment& best, const CoachTraits& traits) {
  if (played.move() == best.move()) return 0;
  if (traits.hides_wins && best.is_won() && !played.is_proven) return 0;
  return std::max(best.outlook - played.outlook, 0);
}

void judge_move(Finding& finding, const AnyPosition& position, AnyAssessment played,
                AnyAssessment best, Budget for_lines) {
  const CoachTraits traits = position.coach()->traits();
  finding.loss = loss_of(played, best, traits);
  const bool is_best =
      played.move() == best.move() || (finding.loss == 0 && played.score >= best.score);
  Grade grade = is_best ? Grade::best : grade_for(finding.loss, traits);
  finding.misses_win = !is_best && best.is_won() && !played.is_won() &&
                       (grade > Grade::good || best.moves_to_end() <= quick_win_moves);
  if (finding.misses_win) grade = std::max(grade, Grade::inaccuracy);
  finding.grade = grade;
  if (grade > Grade::good) {
    extend_line(position, played, for_lines);
    extend_line(position, best, for_lines);
    finding.mistake = mistake_in(position, played, best);
    return;
  }
  finding.remark = explained(position, std::move(played));
  std::string_view& code = finding.remark->reason.code;
  if (code == "estimate" && !is_best) code = "close";
}

Standings final_standings(const Result& result, int team_size) {
  const int share =
      team_size * won_outlook / std::max(static_cast<int>(std::ranges::count(result.ranks, 1)), 1);
  Standings standings{};
  for (Seat seat = 0; seat < max_seats; ++seat)
    standings[seat] = result.ranks[seat] == 1 ? share : 0;
  return standings;
}

Standings luck_of(const AnyPosition& position, const std::string& outcome) {
  Standings actual{};
  Standings sum{};
  int total_weight = 0;
  for (const auto& [move, weight] : position.outcomes()) {
    const auto next = position_after(position, chance_actor, move);
    const auto result = next->result();
    const Standings standings = result ? final_standings(*result, next->team(0).size())
                                       : next->coach()->standings().value();
    if (move == outcome) actual = standings;
    for (Seat seat = 0; seat < max_seats; ++seat) sum[seat] += weight * standings[seat];
    total_weight += weight;
  }
  for (Seat seat = 0; seat < max_seats; ++seat) {
    actual[seat] -= (sum[seat] + total_weight / 2) / total_weight;
  }
  return actual;
}

}  // namespace ply
