#include <algorithm>

#include "games/ludo/coach.hpp"

namespace ply::ludo {
namespace {

std::string token_key(Seat seat, int token) {
  return std::to_string(seat) + '-' + std::to_string(token + 1);
}

/// The faces with which `hunter` could take the token on `step` of `owner`'s way.
int faces_that_take(const Rules& rules, State state, Seat hunter, Seat owner, Step step) {
  const Square square = square_of(rules.colour_of(owner), step);
  if (!is_on_track(step) || rules.house().is_safe(square)) return 0;
  state.seat = hunter;
  int faces = 0;
  for (state.die = 1; state.die <= die_faces; ++state.die) {
    bool takes = false;
    for (int token = 0; token < rules.house().tokens; ++token) {
      const Step to = rules.destination(state.tokens[hunter][token], state.die);
      takes |= rules.hindrance(state, token) == Hindrance::none && is_on_track(to) &&
               square_of(rules.colour_of(hunter), to) == square;
    }
    faces += takes ? 1 : 0;
  }
  return faces;
}

/// The chance that at least one rival's next roll is one that takes a token.
struct Risk {
  int percent = 0;
  Seat nearest = 0;  ///< The rival with the most faces for it.
};

Risk risk_to(const Rules& rules, const State& state, Seat seat, int token) {
  Risk risk;
  int spared = 1;
  int all = 1;
  int most_faces = 0;
  for (Seat rival = 0; rival < rules.seats(); ++rival) {
    if (rival == seat || !rules.is_playing(state, rival)) continue;
    const int faces = faces_that_take(rules, state, rival, seat, state.tokens[seat][token]);
    if (faces > most_faces) risk.nearest = rival;
    most_faces = std::max(most_faces, faces);
    spared *= die_faces - faces;
    all *= die_faces;
  }
  risk.percent = (200 * (all - spared) + all) / (2 * all);
  return risk;
}

State moved_on(const Rules& rules, State state, const Move& move) {
  Events<Event> no_events;
  rules.apply(state, state.seat, move, no_events);
  return state;
}

/// A rival's token that the one which has moved could take with its next roll.
Phrase chase(const Rules& rules, const State& next, Seat seat, int token) {
  State alone = next;
  alone.tokens[seat].fill(finish);
  alone.tokens[seat][token] = next.tokens[seat][token];
  for (Seat rival = 0; rival < rules.seats(); ++rival) {
    for (int prey = 0; rival != seat && prey < std::ssize(rules.tokens_of(next, rival)); ++prey) {
      if (faces_that_take(rules, alone, seat, rival, next.tokens[rival][prey]) == 0) continue;
      return {"chases", {{"seat", rival}}, {token_key(rival, prey)}};
    }
  }
  return {};
}

/// Another move that would put its token at more risk than it is, where this one ends at none.
Phrase risk_avoided(const Rules& rules, const State& state, int token) {
  std::vector<Move> moves;
  rules.moves(state, state.seat, moves);
  for (const Move& other : moves) {
    const int rash = rules.token_of(state, other);
    const Risk risk = risk_to(rules, moved_on(rules, state, other), state.seat, rash);
    if (rash == token || risk.percent <= risk_to(rules, state, state.seat, rash).percent) continue;
    return {"avoids_risk",
            {{"token", rash + 1}, {"seat", risk.nearest}, {"percent", risk.percent}},
            {token_key(state.seat, rash)}};
  }
  return {};
}

/// Another token that could have moved, and is better left where nothing can take it.
Phrase shelter_kept(const Rules& rules, const State& state, int token) {
  const auto is_sheltered = [&](Step step) {
    return is_on_track(step) && rules.house().is_safe(square_of(rules.colour_of(state.seat), step));
  };
  for (int other = 0; other < rules.house().tokens; ++other) {
    const Step step = state.tokens[state.seat][other];
    if (step == state.tokens[state.seat][token] || rules.hindrance(state, other) != Hindrance::none)
      continue;
    if (is_sheltered(step) || step > last_track_step) {
      return {"leaves_sheltered", {{"token", other + 1}}, {token_key(state.seat, other)}};
    }
  }
  return {};
}

}  // namespace

Phrase Coach::name(const State& state, const Move& move) const {
  if (move == Move::roll()) return {"roll"};
  const int token = rules_.token_of(state, move);
  return {"token", {{"token", token + 1}}, {token_key(state.seat, token)}};
}

Phrase Coach::explain(const State& state, Seat seat, const Assessment<Move>& assessment) const {
  const Move move = assessment.move();
  if (move == Move::roll() || assessment.is_won()) return {};
  const int token = rules_.token_of(state, move);
  const State next = moved_on(rules_, state, move);
  const Step from = state.tokens[seat][token];
  const Step to = next.tokens[seat][token];
  if (const auto victims = rules_.victims_at(state, to); !victims.empty()) {
    return {"captures", {{"seat", victims.front()}}};
  }
  if (to == finish) return {"finishes"};
  const Risk before = risk_to(rules_, state, seat, token);
  const Risk after = risk_to(rules_, next, seat, token);
  if (after.percent < before.percent) {
    return {after.percent == 0 ? "escapes" : "lessens_risk",
            {{"seat", before.nearest}, {"before", before.percent}, {"after", after.percent}}};
  }
  if (from == yard) return {"enters"};
  if (from <= last_track_step && to > last_track_step) return {"reaches_home_column"};
  if (is_on_track(to) && rules_.house().is_safe(square_of(rules_.colour_of(seat), to)))
    return {"reaches_safety"};
  if (is_on_track(to) && rules_.house().pairs == Pairs::wall &&
      std::ranges::count(rules_.tokens_of(next, seat), to) > 1) {
    return {"makes_wall"};
  }
  if (after.percent > 0) return chase(rules_, next, seat, token);
  for (const Phrase& reason :
       {risk_avoided(rules_, state, token), chase(rules_, next, seat, token)}) {
    if (!reason.code.empty()) return reason;
  }
  return is_on_track(to) ? shelter_kept(rules_, state, token) : Phrase{};
}

}  // namespace ply::ludo
