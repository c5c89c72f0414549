#include "engine/coach/blunder.hpp"

#include <algorithm>
#include <utility>

namespace ply {
namespace {

// A move is first searched with a hint's nodes divided by `glance_divisor`. One that then looks
// like a blunder is searched again, with those nodes divided by `confirm_divisor`.
constexpr int glance_divisor = 10;
constexpr int confirm_divisor = 3;
/// A learner can be expected to see a forced result that is this many moves away.
constexpr int moves_in_sight = 3;

bool is_won_by(const AnyPosition& position, Seat seat) {
  const auto result = position.result();
  return result && winners_of(result->ranks, position).contains(seat);
}

bool can_win_at_once(const AnyPosition& position) {
  const Seat seat = seat_to_act(position);
  return std::ranges::any_of(position.moves(seat), [&](const std::string& move) {
    return is_won_by(*position_after(position, seat, move), seat);
  });
}

/// True if it is the turn of a rival of `seat`, who can win with one move.
bool is_about_to_lose(const AnyPosition& position, Seat seat) {
  const SeatSet to_act = position.turn().must;
  return !to_act.empty() && !position.team(seat).contains(to_act.first()) &&
         can_win_at_once(position);
}

bool can_avoid_losing_at_once(const AnyPosition& position) {
  const Seat seat = seat_to_act(position);
  return std::ranges::any_of(position.moves(seat), [&](const std::string& move) {
    return !is_about_to_lose(*position_after(position, seat, move), seat);
  });
}

/// True if a move loses too much of the score, which counts however the game stands. Far less is
/// too much for a move that hangs a piece: the search need only confirm that it is no sacrifice.
bool is_costly(const AnyAssessment& played, const AnyAssessment& best, const CoachTraits& traits,
               bool hangs_piece) {
  if (hangs_piece && played.is_won()) {
    return played.moves_to_end() > moves_in_sight && best.score > played.score;
  }
  if (hangs_piece) return best.score - played.score >= traits.hanging_score;
  return traits.blunder_score > 0 && !best.is_proven && !played.is_proven &&
         best.score - played.score >= traits.blunder_score;
}

std::optional<Risk> risk_of(const AnyAssessment& played, const AnyAssessment& best,
                            const CoachTraits& traits, bool hangs_piece, bool ends_game) {
  if (best.is_lost()) return std::nullopt;
  if (played.is_lost()) {
    // Where the coach solves the game, most moves lose in a way that no person would find.
    const bool is_hidden = traits.hides_wins && played.moves_to_end() > moves_in_sight;
    return is_hidden ? std::nullopt : std::optional(Risk::loss);
  }
  const bool is_win_far = best.is_won() && best.moves_to_end() >= moves_in_sight && !ends_game;
  const int outlook = is_win_far ? even_outlook : best.outlook;
  if (!is_costly(played, best, traits, hangs_piece) && outlook - played.outlook < traits.costly)
    return std::nullopt;
  return ends_game && played.is_proven ? Risk::draw : Risk::setback;
}

AnyAssessment best_within(const AnyPosition& position, int divisor, Budget& budget) {
  const auto coach = position.coach();
  return budget.with_part(coach->traits().nodes / divisor,
                          [&](Budget& part) { return coach->best(part); });
}

std::optional<Blunder> search_for_blunder(const AnyPosition& position, const std::string& move,
                                          const AnyPosition& next, int divisor, Budget& budget) {
  const CoachTraits traits = position.coach()->traits();
  const AnyAssessment best = best_within(position, divisor, budget);
  if (best.move() == move) return std::nullopt;
  const AnyAssessment played = budget.with_part(
      traits.nodes / divisor, [&](Budget& part) { return assess(position, move, part); });
  const bool hangs_piece = position.coach()->hangs_piece(move);
  const auto risk = risk_of(played, best, traits, hangs_piece, next.turn().is_over());
  if (!risk) return std::nullopt;

  Blunder blunder{*risk};
  if (risk == Risk::loss) blunder.moves = played.moves_to_end();
  if (risk != Risk::setback) return blunder;
  blunder.missed = position.coach()->explain(best).code;
  if (played.line.size() > 1 && !next.turn().must.contains(seat_to_act(position)))
    blunder.reply = next.coach()->explain(reply_in(played));
  return blunder;
}

}  // namespace

void prepare_blunder_check(const AnyPosition& position, Budget& budget) {
  best_within(position, confirm_divisor, budget);
}

std::optional<Blunder> find_blunder(const AnyPosition& position, const std::string& move,
                                    Budget& budget) {
  const Seat seat = seat_to_act(position);
  const auto next = position_after(position, seat, move);
  if (has_no_choice(position) || is_won_by(*next, seat)) return std::nullopt;
  if (can_win_at_once(position)) return Blunder{Risk::missed_win};
  if (is_about_to_lose(*next, seat)) {
    if (!can_avoid_losing_at_once(position)) return std::nullopt;
    return Blunder{Risk::loss, 1};
  }
  // A slow device must not let a blunder pass, so only the second search can run out of time.
  Budget unlimited;
  auto suspected = search_for_blunder(position, move, *next, glance_divisor, unlimited);
  if (!suspected) return std::nullopt;
  auto confirmed = search_for_blunder(position, move, *next, confirm_divisor, budget);
  return budget.exhausted() ? suspected : confirmed;
}

}  // namespace ply
