#include "engine/coach/game_review.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/match/tree_replay.hpp"

namespace ply {
namespace {

/// The accuracy of one move, on lichess's curve, where a mistake loses ten points.
double accuracy_of_move(int loss, const CoachTraits& traits) {
  const double points = 10.0 * loss / traits.mistake;
  return std::clamp(103.1668 * exponential(-0.04354 * points) - 2.1669, 0.0, 100.0);
}

/// How much a seat's chance swung up to the end of a step: its standard deviation, in points.
double volatility_at(std::span<const StepSummary> steps, std::size_t plies, Seat seat) {
  const std::size_t length = std::clamp<std::size_t>(steps.size() / 10, 2, 8);
  const std::size_t end = std::min(std::max(plies + 2, length), steps.size());
  double sum = 0;
  double squares = 0;
  for (const StepSummary& judged : steps.first(end).last(length)) {
    const double points = judged.standings[seat] / 10.0;
    sum += points / static_cast<double>(length);
    squares += points * points / static_cast<double>(length);
  }
  return std::clamp(std::sqrt(std::max(squares - sum * sum, 0.0)), 0.5, 12.0);
}

/// As on lichess, the accuracy is halfway between the moves' harmonic mean and their mean weighted
/// by volatility. So one blunder shows, and easy moves in a decided game count for little.
SeatTotals totals_of(std::span<const StepSummary> steps, Seat seat, const CoachTraits& traits) {
  SeatTotals totals;
  double weighted = 0;
  double weights = 0;
  double reciprocals = 0;
  for (std::size_t plies = 0; plies + 1 < steps.size(); ++plies) {
    const StepSummary& judged = steps[plies];
    if (!judged.luck.empty()) totals.luck += judged.luck[seat];
    if (judged.seat != seat || !judged.grade) continue;
    const int loss = judged.loss.value_or(0);
    totals.loss += loss;
    ++totals.graded;
    totals.inaccuracies += judged.grade == Grade::inaccuracy ? 1 : 0;
    totals.mistakes += judged.grade == Grade::mistake ? 1 : 0;
    totals.blunders += judged.grade == Grade::blunder ? 1 : 0;
    const double accuracy = accuracy_of_move(loss, traits);
    const double weight = volatility_at(steps, plies, seat);
    weighted += weight * accuracy;
    weights += weight;
    reciprocals += 1 / std::max(accuracy, 1.0);
  }
  if (totals.graded > 0)
    totals.accuracy = rounded((weighted / weights + totals.graded / reciprocals) / 2);
  return totals;
}

/// A seat's outlook in per cent of an equal share.
int share_of(const StepSummary& judged, Seat seat) {
  int total = 0;
  for (const int outlook : judged.standings) total += outlook;
  const auto seats = static_cast<int>(judged.standings.size());
  return 100 * seats * judged.standings[seat] / std::max(total, 1);
}

/// A seat with this share of an equal chance still has a fair one, or is clearly ahead.
constexpr int fair_share = 60;
constexpr int leading_share = 140;

/// The last mistake by which a seat lost a lead that it never regained, or its last fair chance.
/// Where dice decide more than any move, there is none.
std::optional<std::size_t> turning_point(std::span<const StepSummary> steps) {
  const auto standing = [](const StepSummary& judged, Seat seat) {
    const int share = share_of(judged, seat);
    return (share >= fair_share ? 1 : 0) + (share >= leading_share ? 1 : 0);
  };
  std::array<int, max_seats> best_later{};
  // The result of a resignation or a loss on time is no verdict on the moves.
  const std::size_t count = steps.size() - 1;
  const std::size_t end = count > 0 && !steps[count - 1].grade ? count - 1 : count;
  for (std::size_t plies = end; plies-- > 0;) {
    for (Seat seat = 0; std::cmp_less(seat, steps[plies].standings.size()); ++seat)
      best_later[seat] = std::max(best_later[seat], standing(steps[plies + 1], seat));
    const StepSummary& judged = steps[plies];
    if (judged.grade >= Grade::mistake && judged.seat &&
        standing(judged, *judged.seat) > best_later[*judged.seat])
      return plies;
  }
  return std::nullopt;
}

std::optional<MomentKind> moment_of_departure(const Step& step, const StepSummary& judged) {
  if (!step.ending || step.ending->kind != Ending::Kind::departure) return std::nullopt;
  const int share = share_of(judged, step.ending->seat);
  if (step.ending->cause == Cause::timed_out)
    return share >= leading_share ? MomentKind::lost_on_time_ahead : MomentKind::lost_on_time;
  if (step.ending->cause == Cause::resigned && share >= fair_share)
    return MomentKind::resigned_early;
  return std::nullopt;
}

void add_once(std::string& comment, const std::string& text) {
  if (!comment.contains(text)) append_comment(comment, text);
}

}  // namespace

StepSummary summary_of_step(const Finding& finding, int seats) {
  StepSummary judged{.standings = {finding.standings.begin(), finding.standings.begin() + seats},
                     .grade = finding.grade,
                     .misses_win = finding.misses_win};
  if (finding.actor == chance_actor) {
    judged.luck = {finding.luck.begin(), finding.luck.begin() + seats};
  } else if (finding.actor) {
    judged.seat = finding.actor;
    judged.loss = finding.loss;
  }
  return judged;
}

GameReview review_game(const AnyMatch& match, std::span<const StepSummary> steps,
                       SeatSet reviewed_seats) {
  GameReview review{.seats = std::vector<SeatTotals>(match.seat_count())};
  for (Seat seat = 0; seat < match.seat_count(); ++seat)
    review.seats[seat] = totals_of(steps, seat, match.position().coach()->traits());

  const auto turned = turning_point(steps);
  for (std::size_t plies = 0; plies + 1 < steps.size(); ++plies) {
    const StepSummary& judged = steps[plies];
    if (!judged.seat) continue;
    const Seat seat = *judged.seat;
    const bool is_reviewed = reviewed_seats.empty() || reviewed_seats.contains(seat);
    const bool is_mistake = is_reviewed && judged.grade >= Grade::mistake;
    if (is_mistake) review.mistakes.push_back(plies);
    auto kind = moment_of_departure(match.line().steps()[plies], judged);
    if (is_reviewed && judged.misses_win) kind = MomentKind::missed_win;
    if (turned == plies) kind = MomentKind::turning_point;
    if (kind) review.moments.push_back({*kind, plies, seat, (judged.standings[seat] + 5) / 10});
  }
  return review;
}

Expected<void> add_review_notes(AnyMatch& match, std::span<const ReviewNote> notes) {
  // PGN's glyphs for "?!", "?" and "??". Those up to 6 all judge the move, and it may have only
  // one.
  constexpr std::array glyph_of_grade{0, 0, 6, 2, 4};
  const auto judges_move = [](int glyph) { return glyph >= 1 && glyph <= 6; };
  GameTree tree = match.tree();
  for (const ReviewNote& note : notes) {
    if (note.plies >= match.line().plies()) return fail("no_such_node");
    GameNode& played = tree.nodes[note.plies + 1];
    const int glyph = glyph_of_grade[static_cast<std::size_t>(note.grade)];
    if (glyph > 0 && std::ranges::none_of(played.glyphs, judges_move))
      played.glyphs.push_back(glyph);
    add_once(played.comment, note.comment);

    const auto last = add_moves(tree, note.plies, match.line().first(note.plies), note.better);
    if (!last) return failure(last);
    if (note.better.empty()) continue;
    GameTree::Index first = *last;
    while (tree.parent_of(first) != note.plies) first = tree.parent_of(first);
    add_once(tree.nodes[first].comment, note.better_comment);
  }
  if (const auto valid = tree.check_form(); !valid) return failure(valid);
  match.set_tree(std::move(tree));
  return {};
}

}  // namespace ply
