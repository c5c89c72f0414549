#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "games/estates/bot/bot.hpp"
#include "games/estates/rules/position.hpp"
#include "tests/support/rules.hpp"

// Puddlewick's groups are 1 2, 6 8 9, 11 12 14, 16 17 19, 21 22 24, 26 28 29, 31 32 34 and 37 39.
// Its utilities are 13 and 27, its taxes 4 and 38, and its card spaces 3 18 33 and 7 23 36.

namespace ply::estates {

using testing::code_of;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::make_rules;
using testing::must;
using ::testing::Not;

inline std::string_view type_of(const Event& event) {
  return std::visit([](const auto& one) { return one.type; }, event);
}

/// A game that a test arranges by hand, and then plays through parse, check and apply.
struct TestGame {
  explicit TestGame(std::string_view settings = "", int seats = 3)
      : rules(make_rules<Rules>(settings, seats)), state(rules.start()) {}

  Position position() const { return {rules, state}; }
  View view() const { return rules.view(state); }
  Question question() const { return position().pending().question; }
  Actor actor() const { return position().pending().actor; }

  PlayerState& player(Seat seat) { return state.players[seat]; }
  int& cash(Seat seat) { return player(seat).assets.cash; }
  std::optional<Seat> owner(int space) const { return position().owner(space); }

  void give(Seat seat, std::initializer_list<int> spaces, int buildings = 0) {
    for (const int space : spaces) {
      player(seat).assets.deeds.add(space);
      state.buildings[space] = static_cast<std::uint8_t>(buildings);
    }
  }

  void give_mortgaged(Seat seat, std::initializer_list<int> spaces) {
    give(seat, spaces);
    for (const int space : spaces) state.mortgaged.add(space);
  }

  void give_release(Seat seat, int deck) {
    player(seat).assets.releases.add(deck);
    state.piles[deck].unseen.remove(*rules.town().decks[deck].release);
  }

  void jail(Seat seat, int misses = 0) {
    player(seat).space = jail_space;
    player(seat).is_jailed = true;
    player(seat).misses = misses;
  }

  /// "ok", or the code with which the move is refused for the seat that must decide.
  std::string refusal_of(std::string_view text) const {
    const auto move = rules.parse_move(state, actor(), text);
    return move ? code_of(rules.check(state, actor(), *move)) : move.error().code;
  }

  void play(std::string_view moves) {
    for (const std::string_view text : split(moves, " ")) {
      apply(must(rules.parse_move(state, actor(), text)));
    }
  }

  void apply(const Move& move) {
    if (actor() != chance_actor) {
      must(rules.check(state, actor(), move));
    } else if (const auto all = outcomes();
               std::ranges::count(all, move, &Outcome<Move>::move) == 0) {
      throw std::runtime_error("impossible outcome " + rules.move_text(state, move));
    }
    Events<Event> sink(events);
    rules.apply(state, actor(), move, sink);
  }

  std::vector<Outcome<Move>> outcomes() const {
    std::vector<Outcome<Move>> list;
    if (rules.turn(state).is_chance()) rules.outcomes(state, list);
    return list;
  }

  /// The mover comes to `space` by a roll of three.
  void land_on(int space) {
    player(state.mover).space = (space + space_count - 3) % space_count;
    play("roll 1-2");
  }

  /// Draws the first card with that effect from the deck on which the mover stands.
  void draw(Effect effect) {
    const auto& cards = rules.town().decks[*position().at(player(state.mover).space).deck].cards;
    const auto found = std::ranges::find(cards, effect, &Card::effect);
    apply({Action::card, static_cast<int>(found - cards.begin())});
  }

  void resign(Seat seat) {
    Events<Event> sink(events);
    rules.forfeit(state, seat, Cause::resigned, sink);
  }

  Move choice(int level) const {
    Budget budget(Bot::levels(rules)[level - 1].nodes);
    Random random(1);
    return Bot(rules).choose(state, actor(), level, budget, random);
  }

  std::string choice_text(int level) const { return rules.move_text(state, choice(level)); }

  std::vector<std::string_view> event_types() const {
    std::vector<std::string_view> types(events.size());
    std::ranges::transform(events, types.begin(), type_of);
    return types;
  }

  Rules rules;
  State state;
  std::vector<Event> events;
};

}  // namespace ply::estates
