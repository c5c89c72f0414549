#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/coach/analysis.hpp"
#include "engine/core/text.hpp"
#include "engine/match/any_match.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {

AnyMatch match_of(std::string_view game, std::string_view moves, std::string_view options = "",
                  std::string_view position = "", int seats = 0);

/// Plays a random outcome of chance, or the move of a bot of that level.
void play_next_move(AnyMatch& match, Random& random, int level);

/// The text of the hint, as the command line prints it.
std::string hint_text(const AnyMatch& match);

/// The code of the reason for a move, whether or not it is the best.
std::string_view reason_for(const AnyMatch& match, const std::string& move);

struct HintSample {
  std::string game{};
  /// Each game uses the next of these settings.
  std::vector<std::string> options{""};
  int positions = 0;
  /// One position in this many is checked.
  int spacing = 1;
};

/// Returns whether a reason is true, or nothing if the game's test has no check for it.
using ReasonCheck = std::function<std::optional<bool>(const AnyMatch& match, const Advice& advice)>;

/// Asks for hints in seeded games between bots. Every line must be legal, every proof must hold,
/// every reason must have a text and pass `check`, and 70% of them must be the game's own.
void check_hints(const HintSample& sample, const ReasonCheck& check);

/// Judges the moves of the weaker levels in seeded games, until `sample.positions` have a mistake
/// to explain. Every line must be legal, every sentence must have a text that fits its reader, and
/// each reason of the game's own for a mistake must pass `check`.
void check_mistakes(const HintSample& sample, const ReasonCheck& check);

/// A piece of advice in the game's own types, to be checked through its rules.
template <Game Rules>
struct Claim {
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  Claim(const AnyMatch& match, const Advice& given)
      : rules(must(Rules::create({match.options(), match.seat_count(), *match.header().revision}))),
        advice(given),
        seat(match.turn().must.first()),
        before(rules.start()) {
    for (const Step& step : match.line().steps())
      before = played(before, step.entry.actor, step.entry.move);
    move = must(rules.parse_move(before, seat, advice.assessment.move()));
    after = played(before, seat, move);
  }

  State played(State state, Actor actor, const Move& made) const {
    Events<typename Rules::Event> ignored;
    rules.apply(state, actor, made, ignored);
    return state;
  }

  State played(const State& state, Actor actor, const std::string& text) const {
    return played(state, actor, must(rules.parse_move(state, actor, text)));
  }

  std::vector<Move> moves(const State& state, Seat of) const {
    std::vector<Move> list;
    if (!rules.turn(state).is_over()) rules.moves(state, of, list);
    return list;
  }

  bool has_won(const State& state, Seat of) const {
    if (!rules.turn(state).is_over()) return false;
    const auto ranks = rules.result(state).ranks;
    return ranks[of] == 1 && std::ranges::count(ranks, 1) == 1;
  }

  std::string text(std::string_view name) const {
    const auto found = std::ranges::find(advice.reason.values, name, &Detail::name);
    if (found == advice.reason.values.end())
      throw std::runtime_error("no value " + std::string(name));
    return found->text;
  }

  /// A sum of money is read without its sign.
  int number(std::string_view name) const {
    const std::string value = text(name);
    return parse_int(value.substr(value.find_first_of("0123456789"))).value();
  }

  Rules rules;
  const Advice& advice;
  Seat seat;
  State before;
  Move move{};
  State after{};
};

/// A check for each reason, by its code.
template <class GameClaim>
using Checks = std::map<std::string_view, bool (*)(const GameClaim&)>;

/// `GameClaim` is a `Claim`, with whatever else a game's checks need.
template <class GameClaim>
ReasonCheck check_by_code(const Checks<GameClaim>& checks) {
  return [checks](const AnyMatch& match, const Advice& advice) -> std::optional<bool> {
    const auto check = checks.find(advice.reason.code);
    if (check == checks.end()) return std::nullopt;
    return check->second(GameClaim{{match, advice}});
  };
}

template <class GameClaim>
void check_hints(const HintSample& sample, const Checks<GameClaim>& checks) {
  check_hints(sample, check_by_code(checks));
}

}  // namespace ply::testing
