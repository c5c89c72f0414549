#pragma once

#include "engine/position/coach.hpp"

namespace ply {

/// This class refers to the rules, the coach and the state, which must outlive it.
template <Game Rules, CoachFor<Rules> Coach>
class TypedCoach final : public AnyCoach {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  TypedCoach(const Rules& rules, Coach& coach, const State& state)
      : rules_(rules), coach_(coach), state_(state) {}

  CoachTraits traits() const override { return Coach::traits; }

  AnyAssessment search(Budget& budget, [[maybe_unused]] SearchGoal goal) const override {
    if constexpr (SolvingCoachFor<Coach, Rules>) {
      return as_text(coach_.best(state_, mover(state_), budget, goal));
    } else {
      return as_text(coach_.best(state_, mover(state_), budget));
    }
  }

  bool can_solve() const override {
    if constexpr (SolvingCoachFor<Coach, Rules>) return coach_.can_solve(state_);
    return false;
  }

  Phrase name(const std::string& move) const override {
    return coach_.name(state_, parsed(state_, move));
  }

  Phrase explain(const AnyAssessment& assessment) const override {
    return coach_.explain(state_, mover(state_), as_moves(assessment));
  }

  Phrase explain_mistake([[maybe_unused]] const AnyAssessment& played,
                         [[maybe_unused]] const AnyAssessment& better) const override {
    if constexpr (FaultFindingCoachFor<Coach, Rules>) {
      return coach_.explain_mistake(state_, mover(state_), as_moves(played), as_moves(better));
    }
    return {};
  }

  bool hangs_piece([[maybe_unused]] const std::string& move) const override {
    if constexpr (Coach::traits.hanging_score > 0) {
      return coach_.hangs_piece(state_, parsed(state_, move));
    }
    return false;
  }

  std::optional<AnyAssessment> evaluate([[maybe_unused]] const std::string& move,
                                        [[maybe_unused]] Budget& budget) const override {
    if constexpr (EvaluatingCoachFor<Coach, Rules>) {
      return as_text(coach_.evaluate(state_, mover(state_), parsed(state_, move), budget));
    }
    return std::nullopt;
  }

  std::optional<Standings> standings() const override {
    if constexpr (EvaluatingCoachFor<Coach, Rules>) return coach_.standings(state_);
    return std::nullopt;
  }

 private:
  Seat mover(const State& state) const { return rules_.turn(state).must.first(); }

  Move parsed(const State& state, const std::string& move) const {
    return rules_.parse_move(state, mover(state), move).value();
  }

  void play(State& state, const Move& move) const {
    Events<typename Rules::Event> ignored;
    rules_.apply(state, mover(state), move, ignored);
  }

  Assessment<Move> as_moves(const AnyAssessment& assessment) const {
    Assessment<Move> typed{
        {}, assessment.score, assessment.outlook, assessment.is_proven, assessment.is_bound};
    State state = state_;
    for (const std::string& move : assessment.line) {
      typed.line.push_back(parsed(state, move));
      play(state, typed.line.back());
    }
    return typed;
  }

  /// The line is cut where the rules end the game, because a search may not know of every ending.
  AnyAssessment as_text(const Assessment<Move>& typed) const {
    AnyAssessment assessment{{}, typed.score, typed.outlook, typed.is_proven, typed.is_bound};
    State state = state_;
    for (const Move& move : typed.line) {
      if (rules_.turn(state).must.empty()) break;
      assessment.line.push_back(rules_.move_text(state, move));
      play(state, move);
    }
    return assessment;
  }

  const Rules& rules_;
  Coach& coach_;
  const State& state_;
};

}  // namespace ply
