#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/core/game.hpp"
#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"

namespace ply {

/// One strength of a bot. Levels are numbered from 1, the weakest.
struct Level {
  std::string_view name{};  ///< A code whose text is `level.<name>`.
  std::int64_t nodes = 0;   ///< The most that one decision may search.
};

/// A player of `Rules`. It may keep a reference to the rules and tables made from them, but its
/// choice depends only on the arguments of `choose`, so that a seed repeats a game. The top
/// level alone may also go on from its own search of an earlier position of the same match: a seed
/// then still repeats the game, but a new bot may choose differently in the middle of it.
template <class Player, class Rules>
concept BotFor = std::constructible_from<Player, const Rules&> &&
                 requires(Player bot, const Rules rules, const typename Rules::State state,
                          Seat seat, int level, Budget budget, Random random) {
                   // As many levels under any options, though names and budgets may follow the
                   // options.
                   { Player::levels(rules) } -> std::convertible_to<std::span<const Level>>;
                   // Returns a legal move however small the budget is.
                   {
                     bot.choose(state, seat, level, budget, random)
                   } -> std::same_as<typename Rules::Move>;
                 };

/// A bot for a game in which players offer each other draws. The offer may come on either's turn.
template <class Player, class Rules>
concept DrawingBotFor =
    BotFor<Player, Rules> &&
    requires(Player bot, const typename Rules::State state, Seat seat, Budget budget) {
      { bot.accepts_draw(state, seat, budget) } -> std::same_as<bool>;
    };

/// A bot that can give the exact worth of a position that is not over to the side to move: above
/// zero for a win, and the higher the sooner. It gives nothing if the budget runs out first.
template <class Player, class Rules>
concept SolverFor = BotFor<Player, Rules> &&
                    requires(Player bot, const typename Rules::State state, Budget budget) {
                      { bot.solve(state, budget) } -> std::same_as<std::optional<int>>;
                    };

/// A solver with an opening book, which `solve` leaves alone. `look_up` gives what `solve` would,
/// if the book has it.
template <class Player, class Rules>
concept BookSolverFor =
    SolverFor<Player, Rules> && requires(Player bot, const typename Rules::State state) {
      { bot.look_up(state) } -> std::same_as<std::optional<int>>;
    };

}  // namespace ply
