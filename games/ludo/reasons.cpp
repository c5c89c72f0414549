#include <algorithm>

#include "games/ludo/coach.hpp"
#include "games/ludo/risk.hpp"

namespace ply::ludo {
namespace {

/// A mistake is put down to a risk that is higher by this many per cent.
constexpr int notable_risk = 8;

std::string token_key(Seat seat, int token) {
  return std::to_string(seat) + '-' + std::to_string(token + 1);
}

State after_move(const Rules& rules, State state, const Move& move) {
  Events<Event> no_events;
  rules.apply(state, state.seat, move, no_events);
  return state;
}

/// The reason for a move after which the token could capture with its next roll.
Phrase chase(const Rules& rules, const State& next, Seat seat, int token) {
  State alone = next;
  alone.tokens[seat].fill(finish);
  alone.tokens[seat][token] = next.tokens[seat][token];
  for (Seat rival = 0; rival < rules.seats(); ++rival) {
    if (!rules.are_rivals(seat, rival)) continue;
    for (int target = 0; target < std::ssize(rules.tokens_of(next, rival)); ++target) {
      if (capture_chance(rules, alone, seat, rival, target, 1) == 0) continue;
      return {"chases", {{"seat", rival}}, {token_key(rival, target)}};
    }
  }
  return {};
}

/// The reason for a safe move, if another move would have increased the risk to its token.
Phrase risk_avoided(const Rules& rules, const State& state, int token) {
  std::vector<Move> moves;
  rules.moves(state, state.seat, moves);
  const Seat seat = rules.owner(state);
  for (const Move& other : moves) {
    const int risky = rules.token_of(state, other);
    const Risk risk = risk_to(rules, after_move(rules, state, other), seat, risky);
    if (risky == token || risk.percent <= risk_to(rules, state, seat, risky).percent) continue;
    return {"avoids_risk",
            {{"token", risky + 1}, {"seat", risk.nearest}, {"percent", risk.percent}},
            {token_key(seat, risky)}};
  }
  return {};
}

/// The reason for a move that leaves another movable token where it cannot be captured.
Phrase shelter_kept(const Rules& rules, const State& state, int token) {
  const Seat seat = rules.owner(state);
  const auto is_sheltered = [&](RouteStep step) {
    return is_on_track(step) && rules.house().is_safe(square_of(rules.colour_of(seat), step));
  };
  for (int other = 0; other < rules.house().tokens; ++other) {
    const RouteStep step = state.tokens[seat][other];
    if (step == state.tokens[seat][token] || rules.obstacle(state, other) != Obstacle::none)
      continue;
    if (is_sheltered(step) || step > last_track_step) {
      return {"leaves_sheltered", {{"token", other + 1}}, {token_key(seat, other)}};
    }
  }
  return {};
}

}  // namespace

Phrase Coach::name(const State& state, const Move& move) const {
  if (move == Move::roll()) return {"roll"};
  const int token = rules_.token_of(state, move);
  return {"token", {{"token", token + 1}}, {token_key(rules_.owner(state), token)}};
}

Phrase Coach::explain_mistake(const State& state, Seat /*seat*/, const Assessment<Move>& played,
                              const Assessment<Move>& better) const {
  const Seat seat = rules_.owner(state);
  const State next = after_move(rules_, state, played.move());
  const State other = after_move(rules_, state, better.move());
  const int moved = rules_.token_of(state, played.move());
  const int left = rules_.token_of(state, better.move());
  const auto victims = rules_.victims_at(state, other.tokens[seat][left]);
  if (!victims.empty() && rules_.victims_at(state, next.tokens[seat][moved]).empty())
    return {"misses_capture", {{"seat", victims.front()}}};
  const auto added_risk = [&](int token) {
    return risk_to(rules_, next, seat, token).percent - risk_to(rules_, other, seat, token).percent;
  };
  const int token = added_risk(moved) >= added_risk(left) ? moved : left;
  if (added_risk(token) < notable_risk) return {};
  const Risk risk = risk_to(rules_, next, seat, token);
  return {token == moved ? "runs_into_risk" : "leaves_at_risk",
          {{"token", token + 1}, {"seat", risk.nearest}, {"percent", risk.percent}},
          {token_key(seat, token)}};
}

Phrase Coach::explain(const State& state, Seat /*seat*/, const Assessment<Move>& assessment) const {
  const Move move = assessment.move();
  if (move == Move::roll() || assessment.is_won()) return {};
  const Seat seat = rules_.owner(state);
  const int token = rules_.token_of(state, move);
  const State next = after_move(rules_, state, move);
  const RouteStep from = state.tokens[seat][token];
  const RouteStep to = next.tokens[seat][token];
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
