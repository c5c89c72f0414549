#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/match/any_match.hpp"
#include "games/registry.hpp"
#include "tests/support/property.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {

struct TestedGame {
  const AnyGame* game = nullptr;
  int thoroughness = 1;  ///< Multiplies the number of cases.
};

inline void PrintTo(const TestedGame& tested, std::ostream* out) {
  *out << tested.game->info.id;
}

/// The suite that every registered game inherits.
class Conformance : public ::testing::TestWithParam<TestedGame> {
 protected:
  using Property = std::function<void(AnyMatch& match, Random& random)>;

  static const AnyGame& game() { return *GetParam().game; }

  /// Checks `property` on new matches, `cases` times for each preset at each number of seats: first
  /// as the preset is, and then with options changed at random. Long games get fewer cases.
  static void for_matches(int cases, const Property& property);
};

/// The actors that may act now: chance, or seats.
std::vector<Actor> actors_of(const AnyMatch& match);

/// The listed moves of a seat, or the outcomes of chance.
std::vector<std::string> listed_moves(const AnyMatch& match, Actor actor);

/// The listed moves, and the examples of unlisted ones.
std::vector<std::string> known_moves(const AnyMatch& match, Actor actor);

/// Draws an outcome of chance, or plays a known move. Now and then the move is from a seat that may
/// act but need not.
void play_at_random(AnyMatch& match, Random& random, JsonArray* events = nullptr);

/// Plays a new match to any point of a random game before its end.
void play_into_the_game(AnyMatch& match, Random& random);

/// Plays at random until the game is over, and fails the property if a record cannot hold it.
void play_to_the_end(AnyMatch& match, Random& random);

/// Plays at random, calling `visit` at every position of the start of the game and at a sample of
/// the later ones.
void visit_positions(AnyMatch& match, Random& random, const std::function<void()>& visit);

}  // namespace ply::testing
