#include "games/gomoku/formats/replayed_match.hpp"

#include <algorithm>

#include "games/gomoku/formats/rule_names.hpp"

namespace ply::gomoku {

ReplayedMatch::ReplayedMatch(const AnyMatch& match)
    : rules(*Rules::create(match.setup())),
      start(match.header().position.empty() ? rules.start()
                                            : *rules.parse_position(match.header().position)),
      end(start),
      rule(match.options().choice("rule")),
      result(match.result()) {
  Events<Event> no_events;
  for (const Step& step : match.line().steps()) {
    if (step.ending) continue;
    const Seat seat = step.entry.actor;
    rules.apply(end, seat, *rules.parse_move(end, seat, step.entry.move), no_events);
  }
  for (const Stone colour : {black, white}) {
    const Seat seat = end.seat_of(colour);
    names[colour] = name_for_file(match.header().seats[seat]);
    if (result && result->ranks[seat] < result->ranks[1 - seat]) winner = colour;
  }
}

std::string ReplayedMatch::rule_for_file() const {
  const auto pass = std::ranges::find(end.played, no_point);
  bool differs = pass != end.played.end() &&
                 start.grid.stone_count() + (pass - end.played.begin()) < stones_before_a_pass;
  const Variant newest = Variant::named(rule);
  for (const Stone colour : {black, white}) {
    differs |= newest != rules.variant() && newest.fives(end.grid, colour).size() !=
                                                rules.variant().fives(end.grid, colour).size();
  }
  return differs ? rule + std::string(first_revision_mark) : rule;
}

}  // namespace ply::gomoku
