#include "engine/coach/advice.hpp"

#include <algorithm>

namespace ply {
namespace {

constexpr std::size_t shortest_line = 5;
constexpr std::size_t longest_estimated_line = 8;
constexpr std::size_t longest_proven_line = 41;
/// A move that only fills out a line gets one part in so many of a hint's nodes.
constexpr int line_move_share = 40;
/// The first round of an analysis gets one part in so many.
constexpr int first_round_share = 64;
/// Of an analysis. Later moves, and those that are much worse than the best, get no reason.
constexpr std::size_t moves_explained = 12;

Seat seat_to_act(const AnyPosition& position) {
  return position.turn().must.first();
}

/// Nothing unless the move ends the game. Among more than two, only a win is a verdict.
std::optional<AnyAssessment> ending_by(const AnyPosition& position, const std::string& move) {
  const auto result = position_after(position, seat_to_act(position), move)->result();
  if (!result) return std::nullopt;
  const bool is_first = result->ranks[seat_to_act(position)] == 1;
  if (is_first && std::ranges::count(result->ranks, 1) == 1) {
    return AnyAssessment::proof(move, win_in(1));
  }
  if (result->ranks[2] != 0) return std::nullopt;
  return AnyAssessment::proof(move, is_first ? 0 : loss_in(1));
}

/// A forced result is played out for as long as it stays proven.
void fill_out_line(const AnyPosition& position, AnyAssessment& assessment, Budget& budget) {
  std::vector<std::string>& line = assessment.line;
  const bool is_decided = is_forced(assessment.score);
  if (!is_decided && line.size() > longest_estimated_line) line.resize(longest_estimated_line);
  if (position.coach()->standings()) return;

  const auto end = position.clone();
  for (const std::string& move : line) end->play(seat_to_act(*end), move, nullptr).value();
  while (!end->turn().is_over() && !budget.exhausted() &&
         line.size() < (is_decided ? longest_proven_line : shortest_line)) {
    const auto coach = end->coach();
    const AnyAssessment next = budget.with_part(coach->traits().nodes / line_move_share,
                                                [&](Budget& part) { return coach->best(part); });
    if (is_decided && !next.is_proven) return;
    line.push_back(end->play(seat_to_act(*end), next.move(), nullptr).value());
  }
}

Phrase search_finding(const AnyAssessment& assessment) {
  if (!assessment.is_proven) return {"estimate"};
  if (assessment.score == 0) return {"draws"};
  const int moves = assessment.moves_to_end();
  if (assessment.is_won()) return {moves == 1 ? "wins" : "forced_win", {{"moves", moves}}};
  return {moves == 1 ? "loses" : "forced_loss", {{"moves", moves}}};
}

bool has_no_choice(const AnyPosition& position) {
  const Seat seat = seat_to_act(position);
  return position.moves(seat).size() == 1 && position.examples(seat).empty();
}

/// One round of an analysis: `nodes` for the best move, and as many again for all the others.
class Round {
 public:
  Round(const AnyPosition& position, std::vector<AnyAssessment>& moves, Budget& budget)
      : position_(position), moves_(moves), budget_(budget) {}

  void run(std::int64_t nodes, bool is_first) {
    const AnyAssessment best =
        budget_.with_part(nodes, [&](Budget& part) { return position_.coach()->best(part); });
    if (budget_.exhausted() && !is_first && !best.is_proven) return;
    const auto open = std::ranges::count(moves_, false, &AnyAssessment::is_proven);
    for (AnyAssessment& known : moves_) {
      if (known.is_proven || (budget_.exhausted() && !is_first)) continue;
      AnyAssessment found = budget_.with_part(
          nodes / open + 1, [&](Budget& part) { return assess(position_, known.move(), part); });
      if (is_first || found.is_proven || !budget_.exhausted()) known = std::move(found);
    }
    rank_under(best);
  }

 private:
  /// The search for the best move was far deeper, so no estimate is taken to beat its move.
  void rank_under(const AnyAssessment& best) {
    auto own = std::ranges::find(moves_, best.move(), &AnyAssessment::move);
    if (own == moves_.end()) own = moves_.insert(own, best);
    if (!own->is_proven || (best.is_proven && best.score > own->score)) *own = best;
    std::rotate(moves_.begin(), own, own + 1);

    const AnyAssessment& top = moves_.front();
    for (AnyAssessment& other : moves_) {
      const bool is_bounded = best.is_lost() || !top.is_lost();
      if (other.is_proven || !is_bounded || other.score < top.score) continue;
      other.score = top.score;
      other.outlook = top.outlook;
      other.is_proven = best.is_lost();
    }
    // An insertion sort is stable, and small.
    for (auto next = moves_.begin(); next != moves_.end(); ++next) {
      const auto is_as_good = [&](const AnyAssessment& one) { return one.score >= next->score; };
      std::rotate(std::partition_point(moves_.begin(), next, is_as_good), next, next + 1);
    }
  }

  const AnyPosition& position_;
  std::vector<AnyAssessment>& moves_;
  Budget& budget_;
};

}  // namespace

AnyAssessment assess(const AnyPosition& position, const std::string& move, Budget& budget) {
  if (auto ending = ending_by(position, move)) return std::move(*ending);
  if (auto weighed = position.coach()->evaluate(move, budget)) return std::move(*weighed);

  const auto next = position_after(position, seat_to_act(position), move);
  AnyAssessment assessment = next->coach()->best(budget);
  assessment.line.insert(assessment.line.begin(), move);
  assessment.score = delayed(assessment.score, 1);
  if (seat_to_act(*next) != seat_to_act(position)) {
    assessment.score = -assessment.score;
    assessment.outlook = won_outlook - assessment.outlook;
  }
  return assessment;
}

Advice verdict_on(const AnyPosition& position, AnyAssessment assessment) {
  Phrase name = position.coach()->name(assessment.move());
  Phrase reason = assessment.is_proven ? search_finding(assessment) : Phrase{"weaker"};
  return {std::move(assessment), std::move(name), std::move(reason)};
}

Advice advice_for(const AnyPosition& position, AnyAssessment assessment, Budget for_line) {
  if (auto ending = ending_by(position, assessment.move())) assessment = std::move(*ending);
  fill_out_line(position, assessment, for_line);
  const auto coach = position.coach();
  Phrase reason = coach->explain(assessment);
  if (reason.code.empty()) {
    const bool is_plain = has_no_choice(position) && !assessment.is_won();
    reason = is_plain ? Phrase{"only_move"} : search_finding(assessment);
  }
  Phrase name = coach->name(assessment.move());
  return {std::move(assessment), std::move(name), std::move(reason)};
}

Advice hint(const AnyPosition& position, Budget& budget, Budget for_line) {
  return advice_for(position, position.coach()->best(budget), for_line);
}

Analysis analyse(const AnyPosition& position, Budget& budget) {
  const CoachTraits traits = position.coach()->traits();
  std::vector<AnyAssessment> moves;
  for (std::string& move : position.moves(seat_to_act(position)))
    moves.push_back({{std::move(move)}});

  Analysis analysis;
  const std::int64_t first_nodes = traits.nodes / first_round_share + 1;
  for (std::int64_t nodes = first_nodes; !analysis.is_final; nodes *= 2) {
    const bool is_first = nodes == first_nodes;
    if (!is_first && (budget.exhausted() || budget.left() / 2 < nodes)) break;
    const std::int64_t used_before = budget.used();
    Round(position, moves, budget).run(nodes, is_first);
    // A coach that leaves most of a large round unused has a limit of its own.
    const bool is_sated = nodes > traits.nodes && !budget.exhausted() &&
                          budget.used() - used_before < nodes / first_round_share;
    analysis.is_final = is_sated || std::ranges::all_of(moves, &AnyAssessment::is_proven);
  }

  const int good_enough = moves.front().outlook - traits.mistake / 2;
  for (AnyAssessment& move : moves) {
    const std::size_t place = analysis.moves.size();
    const bool is_good = place < moves_explained && move.outlook >= good_enough && !move.is_lost();
    Advice advice = place == 0 || is_good ? advice_for(position, std::move(move))
                                          : verdict_on(position, std::move(move));
    if (place > 0 && advice.reason.code == "estimate") advice.reason.code = "close";
    analysis.moves.push_back(std::move(advice));
  }
  return analysis;
}

}  // namespace ply
