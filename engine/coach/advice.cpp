#include "engine/coach/advice.hpp"

#include <algorithm>

namespace ply {
namespace {

constexpr std::size_t shortest_line = 5;
constexpr std::size_t longest_estimated_line = 10;
constexpr std::size_t longest_proven_line = 41;
/// The search for each move that is added to a line gets a hint's nodes divided by this.
constexpr int line_move_divisor = 40;

Phrase search_result_reason(const AnyAssessment& assessment) {
  if (!assessment.is_proven) return {"estimate"};
  if (assessment.score == 0) return {"draws"};
  const int moves = assessment.moves_to_end();
  if (assessment.is_won()) return {moves == 1 ? "wins" : "forced_win", {{"moves", moves}}};
  return {moves == 1 ? "loses" : "forced_loss", {{"moves", moves}}};
}

}  // namespace

Seat seat_to_act(const AnyPosition& position) {
  return position.turn().must.first();
}

bool has_no_choice(const AnyPosition& position) {
  const Seat seat = seat_to_act(position);
  return position.moves(seat).size() == 1 && position.examples(seat).empty();
}

AnyAssessment reply_in(const AnyAssessment& played) {
  return {{played.line.begin() + 1, played.line.end()},
          -delayed(played.score, -1),
          won_outlook - played.outlook,
          played.is_proven,
          played.is_bound};
}

std::optional<AnyAssessment> assess_final_move(const AnyPosition& position,
                                               const std::string& move) {
  const auto result = position_after(position, seat_to_act(position), move)->result();
  if (!result) return std::nullopt;
  const bool is_first = result->ranks[seat_to_act(position)] == 1;
  if (winners_of(result->ranks, position).contains(seat_to_act(position))) {
    return AnyAssessment::proof(move, win_in(1));
  }
  if (result->ranks[2] != 0) return std::nullopt;
  return AnyAssessment::proof(move, is_first ? 0 : loss_in(1));
}

void extend_line(const AnyPosition& position, AnyAssessment& assessment, Budget& budget) {
  std::vector<std::string>& line = assessment.line;
  const bool is_decided = is_forced(assessment.score);
  if (!is_decided && line.size() > longest_estimated_line) line.resize(longest_estimated_line);
  if (position.coach()->standings()) return;

  const auto end = position.clone();
  for (const std::string& move : line) end->play(seat_to_act(*end), move, nullptr).value();
  while (!end->turn().is_over() && !budget.exhausted() &&
         line.size() < (is_decided ? longest_proven_line : shortest_line)) {
    const auto coach = end->coach();
    const AnyAssessment next = budget.with_part(coach->traits().nodes / line_move_divisor,
                                                [&](Budget& part) { return coach->best(part); });
    if (is_decided && !next.is_proven) return;
    line.push_back(end->play(seat_to_act(*end), next.move(), nullptr).value());
  }
}

AnyAssessment value_before(const AnyAssessment& best, const AnyPosition& next, Seat mover,
                           const std::string& move) {
  AnyAssessment assessment = best;
  assessment.line.insert(assessment.line.begin(), move);
  assessment.score = delayed(assessment.score, 1);
  if (seat_to_act(next) != mover) {
    assessment.score = -assessment.score;
    assessment.outlook = won_outlook - assessment.outlook;
  }
  return assessment;
}

AnyAssessment assess(const AnyPosition& position, const std::string& move, Budget& budget) {
  if (auto ending = assess_final_move(position, move)) return std::move(*ending);
  if (auto evaluated = position.coach()->evaluate(move, budget)) return std::move(*evaluated);

  const auto next = position_after(position, seat_to_act(position), move);
  return value_before(next->coach()->best(budget), *next, seat_to_act(position), move);
}

Advice brief_advice_for(const AnyPosition& position, AnyAssessment assessment) {
  Phrase name = position.coach()->name(assessment.move());
  Phrase reason = assessment.is_proven ? search_result_reason(assessment) : Phrase{"weaker"};
  return {seat_to_act(position), std::move(assessment), std::move(name), std::move(reason)};
}

Advice advice_for(const AnyPosition& position, AnyAssessment assessment, Budget for_line) {
  if (auto ending = assess_final_move(position, assessment.move())) assessment = std::move(*ending);
  extend_line(position, assessment, for_line);
  return explained(position, std::move(assessment));
}

Advice explained(const AnyPosition& position, AnyAssessment assessment) {
  const auto coach = position.coach();
  Phrase reason = coach->explain(assessment);
  if (reason.code.empty()) {
    const bool is_only_move = has_no_choice(position) && !assessment.is_won();
    reason = is_only_move ? Phrase{"only_move"} : search_result_reason(assessment);
  }
  Phrase name = coach->name(assessment.move());
  return {seat_to_act(position), std::move(assessment), std::move(name), std::move(reason)};
}

Advice hint(const AnyPosition& position, Budget& budget, Budget for_line) {
  return advice_for(position, position.coach()->best(budget), for_line);
}

}  // namespace ply
