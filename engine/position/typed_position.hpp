#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <utility>

#include "engine/core/json_codec.hpp"
#include "engine/position/any_position.hpp"
#include "engine/position/typed_bot.hpp"
#include "engine/position/typed_coach.hpp"
#include "engine/search/perft.hpp"

namespace ply {

struct NoCoach {};

/// Only the command line asks for diagrams and perft, so a wasm module lacks their code.
#ifdef __wasm__
inline constexpr bool has_command_line = false;
#else
inline constexpr bool has_command_line = true;
#endif

/// The one place where a game's own types are turned into text and JSON.
template <Game Rules, BotFor<Rules> Bot, class Coach>
class TypedPosition final : public AnyPosition {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;
  using Event = typename Rules::Event;

  static Expected<std::unique_ptr<AnyPosition>> start(const Setup& setup, std::string_view text) {
    auto rules = Rules::create(setup);
    if (!rules) return failure(rules);
    auto state = start_state(*rules, text);
    if (!state) return fail_at(state.error(), "position", {{"position", text}});
    return std::make_unique<TypedPosition>(std::move(*rules), std::move(*state));
  }

  TypedPosition(Rules rules, State state)
      : shared_(std::make_shared<Shared>(std::move(rules))), state_(std::move(state)) {}

  std::unique_ptr<AnyPosition> clone() const override {
    return std::make_unique<TypedPosition>(*this);
  }

  std::unique_ptr<AnyPosition> clone_for_thread() const override {
    return std::make_unique<TypedPosition>(rules(), state_);
  }

  Turn turn() const override { return rules().turn(state_); }

  bool is_playing(Seat seat) const override {
    return !turn().is_over() && rules().is_playing(state_, seat);
  }

  SeatSet team(Seat seat) const override {
    if constexpr (TeamGame<Rules>) return rules().team(seat);
    return SeatSet::only(seat);
  }

  std::vector<std::string> moves(Seat seat) const override {
    std::vector<Move> moves;
    if (turn().allows(seat)) rules().moves(state_, seat, moves);
    return texts_of(moves);
  }

  std::vector<std::string> examples([[maybe_unused]] Seat seat) const override {
    std::vector<Move> moves;
    if constexpr (FormGame<Rules>) {
      if (turn().allows(seat)) rules().examples(state_, seat, moves);
    }
    return texts_of(moves);
  }

  std::vector<Outcome<std::string>> outcomes() const override {
    std::vector<Outcome<std::string>> texts;
    for (const auto& [move, weight] : typed_outcomes()) {
      texts.push_back({rules().move_text(state_, move), weight});
    }
    return texts;
  }

  std::string default_move(Seat seat) const override {
    return rules().move_text(state_, rules().default_move(state_, seat));
  }

  bool is_out_of_turn() const override {
    if constexpr (OutOfTurnGame<Rules>) return rules().is_out_of_turn(state_);
    return false;
  }

  std::vector<AutoPlay> auto_play() const override {
    if constexpr (DiceGame<Rules>) {
      if (!turn().must.empty()) return rules().auto_play(state_);
    }
    return {};
  }

  std::optional<Seat> roller() const override {
    if constexpr (DiceGame<Rules>) {
      if (turn().is_chance()) return rules().roller(state_);
    }
    return std::nullopt;
  }

  std::optional<Result> result() const override {
    if (!turn().is_over()) return std::nullopt;
    return rules().result(state_);
  }

  Expected<std::string> play(Actor actor, std::string_view text, JsonArray* events) override {
    const Turn now = turn();
    if (now.is_over()) return fail("game_over");
    if (actor == chance_actor && !now.is_chance()) return fail("not_chances_turn");
    if (actor != chance_actor && !now.allows(actor)) return fail("not_your_turn");

    const auto move = rules().parse_move(state_, actor, text);
    if (!move) return failure(move);
    if (const auto allowed = check(actor, *move, text); !allowed) return failure(allowed);

    std::string canonical = rules().move_text(state_, *move);
    report(events, [&](Events<Event>& sink) { rules().apply(state_, actor, *move, sink); });
    return canonical;
  }

  Expected<void> check_ending([[maybe_unused]] const Ending& ending) const override {
    if constexpr (EndingGame<Rules>) return rules().check_ending(state_, ending);
    return {};
  }

  void forfeit(Seat seat, Cause cause, JsonArray* events) override {
    report(events, [&](Events<Event>& sink) { rules().forfeit(state_, seat, cause, sink); });
  }

  std::string_view seat_name(Seat seat) const override { return rules().seat_name(seat); }
  Json view() const override { return to_json(rules().view(state_)); }
  std::string diagram() const override {
    if (!has_command_line) std::abort();
    return rules().diagram(state_);
  }

  std::optional<std::string> text() const override {
    if constexpr (PositionGame<Rules>) return rules().position_text(state_);
    return std::nullopt;
  }

  std::uint64_t perft(int depth) const override {
    if (!has_command_line) std::abort();
    if constexpr (requires { rules().perft(state_, depth); }) {
      return rules().perft(state_, depth);
    } else {
      return ply::perft(rules(), state_, depth);
    }
  }

  std::unique_ptr<AnyBot> bot() const override {
    return std::make_unique<TypedBot<Rules, Bot>>(rules(), shared_->bot, state_);
  }

  std::unique_ptr<AnySolver> solver() const override {
    if constexpr (SolverFor<Bot, Rules>)
      return std::make_unique<TypedSolver<Rules, Bot>>(rules(), shared_->bot, state_);
    return nullptr;
  }

  std::unique_ptr<AnyCoach> coach() const override {
    if constexpr (CoachFor<Coach, Rules>) {
      if (!shared_->coach) shared_->coach = std::make_unique<Coach>(rules());
      return std::make_unique<TypedCoach<Rules, Coach>>(rules(), *shared_->coach, state_);
    }
    return nullptr;
  }

 private:
  struct Shared {
    explicit Shared(Rules built) : rules(std::move(built)) {}

    const Rules rules;
    std::optional<Bot> bot;
    std::unique_ptr<Coach> coach;
  };

  static Expected<State> start_state(const Rules& rules, std::string_view text) {
    if (text.empty()) return rules.start();
    if constexpr (PositionGame<Rules>) return rules.parse_position(text);
    return fail("no_positions", {{"game", Rules::info().id}});
  }

  const Rules& rules() const { return shared_->rules; }

  std::vector<std::string> texts_of(const std::vector<Move>& moves) const {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const Move& move : moves) texts.push_back(rules().move_text(state_, move));
    return texts;
  }

  std::vector<Outcome<Move>> typed_outcomes() const {
    std::vector<Outcome<Move>> outcomes;
    if constexpr (ChanceGame<Rules>) {
      if (turn().is_chance()) rules().outcomes(state_, outcomes);
    }
    return outcomes;
  }

  Expected<void> check(Actor actor, const Move& move, std::string_view text) const {
    if (actor != chance_actor) return rules().check(state_, actor, move);
    const auto outcomes = typed_outcomes();
    if (std::ranges::find(outcomes, move, &Outcome<Move>::move) == outcomes.end()) {
      return fail("impossible_outcome", {{"move", text}});
    }
    return {};
  }

  template <class Action>
  static void report(JsonArray* events, const Action& act) {
    std::vector<Event> happened;
    Events<Event> sink = events != nullptr ? Events<Event>(happened) : Events<Event>();
    act(sink);
    for (const Event& event : happened) events->push_back(to_json(event));
  }

  std::shared_ptr<Shared> shared_;
  State state_;
};

}  // namespace ply
