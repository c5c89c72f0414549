#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "engine/coach/assessment.hpp"
#include "engine/core/game.hpp"
#include "engine/search/budget.hpp"

namespace ply {

struct CoachTraits {
  /// What a hint may search: about half a second's worth in a browser.
  std::int64_t nodes = 0;
  /// The least loss of outlook that makes a move a mistake.
  int mistake = 150;
  /// Whether a win can look like nothing until it is proven. A move then throws away a proven win
  /// only if that is proven too.
  bool hides_wins = false;
};

/// A game's knowledge, as hints, analysis and review need it. The seat is always one that must act.
template <class Coach, class Rules>
concept CoachFor = std::constructible_from<Coach, const Rules&> &&
                   requires(Coach coach, const typename Rules::State state, Seat seat,
                            Budget budget, const Assessment<typename Rules::Move> assessment) {
                     { Coach::traits } -> std::convertible_to<CoachTraits>;
                     // A legal move however small the budget is. What is proven must hold of the
                     // position too.
                     {
                       coach.best(state, seat, budget)
                     } -> std::same_as<Assessment<typename Rules::Move>>;
                     { coach.name(state, assessment.move()) } -> std::same_as<Phrase>;
                     // Only what is true by the rules, whatever the search has made of it.
                     { coach.explain(state, seat, assessment) } -> std::same_as<Phrase>;
                   };

/// Between two seats with no chance, a move is worth what the best reply leaves. The coach of any
/// other game says for itself what a move is worth, and who stands how well in any position.
template <class Coach, class Rules>
concept WeighingCoachFor =
    CoachFor<Coach, Rules> && requires(Coach coach, const typename Rules::State state, Seat seat,
                                       const typename Rules::Move move, Budget budget) {
      { coach.weigh(state, seat, move, budget) } -> std::same_as<Assessment<typename Rules::Move>>;
      { coach.standings(state) } -> std::same_as<Standings>;
    };

using AnyAssessment = Assessment<std::string>;

/// A game's coach at one position, with moves as text. They must be legal.
class AnyCoach {
 public:
  AnyCoach() = default;
  AnyCoach(const AnyCoach&) = delete;
  AnyCoach& operator=(const AnyCoach&) = delete;
  virtual ~AnyCoach() = default;

  virtual CoachTraits traits() const = 0;
  virtual AnyAssessment best(Budget& budget) const = 0;
  virtual Phrase name(const std::string& move) const = 0;
  virtual Phrase explain(const AnyAssessment& assessment) const = 0;

  // Both give nothing unless it is a `WeighingCoachFor`.
  virtual std::optional<AnyAssessment> weigh(const std::string& move, Budget& budget) const = 0;
  virtual std::optional<Standings> standings() const = 0;
};

}  // namespace ply
