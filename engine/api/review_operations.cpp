#include "engine/api/review_operations.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/coach/reviewer.hpp"

namespace ply::api {
namespace {

/// One call of `continue_review` starts no further search after a hint's nodes divided by this, or
/// after this many steps.
constexpr int review_slice_divisor = 5;
constexpr int max_steps_in_slice = 100;

bool fits_match(const StepSummary& judged, int seats) {
  const auto is_share = [](int share) { return share >= -won_outlook && share <= won_outlook; };
  return std::cmp_equal(judged.standings.size(), seats) &&
         (judged.luck.empty() || judged.luck.size() == judged.standings.size()) &&
         std::ranges::all_of(judged.standings, is_share) && judged.seat.value_or(0) >= 0 &&
         judged.seat.value_or(0) < seats;
}

}  // namespace

FindingJson finding_json(const AnyMatch& match, std::size_t plies, const Finding& finding) {
  FindingJson json{summary_of_step(finding, match.seat_count()), plies};
  if (finding.remark) json.remark = advice_json(*finding.remark);
  if (const auto& mistake = finding.mistake) {
    json.played = advice_json(mistake->played);
    json.better = advice_json(mistake->better);
    json.reveals_better = mistake->reveals_better;
    if (mistake->reply) json.reply = advice_json(*mistake->reply);
  }
  return json;
}

Expected<FindingJson> review(const AnyMatch& match, const PliesRequest& request) {
  if (const auto has = check_has_coach(match); !has) return failure(has);
  const auto plies = checked_plies(match, request.plies);
  if (!plies) return failure(plies);
  return finding_json(match, *plies, review_step(match.line(), *plies));
}

Expected<ReviewedJson> continue_review(AnyMatch& match, const DeepenRequest& request) {
  if (const auto has = check_has_coach(match); !has) return failure(has);
  std::shared_ptr<void>& state = match.unfinished_review();
  if (request.restart || !state) state = std::make_shared<Reviewer>(match.line());
  Reviewer& reviewer = *static_cast<Reviewer*>(state.get());

  std::int64_t nodes_left = match.position().coach()->traits().nodes / review_slice_divisor;
  for (int steps = 0; steps < max_steps_in_slice && nodes_left > 0 && !reviewer.is_done(); ++steps)
    nodes_left -= reviewer.step();

  const std::vector<std::size_t> changes = reviewer.take_changes();
  ReviewedJson json{std::vector<FindingJson>(changes.size()), reviewer.progress(),
                    reviewer.is_done()};
  for (std::size_t index = 0; index < changes.size(); ++index)
    json.findings[index] = finding_json(match, changes[index], reviewer.finding(changes[index]));
  if (json.done) state.reset();
  return json;
}

Expected<GameReview> review_game(const AnyMatch& match, const ReviewGameRequest& request) {
  if (const auto has = check_has_coach(match); !has) return failure(has);
  SeatSet seats;
  for (const Seat seat : request.seats) {
    if (seat < 0 || seat >= match.seat_count())
      return fail("no_such_seat", {{"number", seat}, {"max", match.seat_count() - 1}});
    seats.add(seat);
  }
  const auto fits = [&](const StepSummary& one) { return fits_match(one, match.seat_count()); };
  if (request.findings.size() != match.line().plies() + 1 ||
      !std::ranges::all_of(request.findings, fits))
    return fail("other_findings");
  return ply::review_game(match, request.findings, seats);
}

Expected<MatchRecordJson> annotate(const AnyMatch& match, const AnnotateRequest& request) {
  AnyMatch annotated = match.fork();
  if (const auto added = add_review_notes(annotated, request.notes); !added) return failure(added);
  return record_json(annotated);
}

}  // namespace ply::api
