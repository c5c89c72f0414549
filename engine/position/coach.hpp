#pragma once

#include <concepts>
#include <cstdint>
#include <optional>

#include "engine/core/game.hpp"
#include "engine/position/assessment.hpp"
#include "engine/search/budget.hpp"

namespace ply {

struct CoachTraits {
  /// The nodes that a hint may search, which take about half a second in a browser.
  std::int64_t nodes = 0;
  /// The least loss of outlook that makes a move a mistake. Half of it is an inaccuracy, and one
  /// and a half times as much a blunder.
  int mistake = 100;
  /// The least loss of outlook about which the helper asks.
  int costly = 300;
  /// True if a won position may be estimated as level until the win is proven. A move is then said
  /// to lose a proven win only if the search also proves that the win is gone.
  bool hides_wins = false;
  /// A move that loses this much of an estimated score is a blunder, even where one side is so far
  /// ahead that the outlook hardly changes. With 0, only the outlook counts.
  Score blunder_score = 0;
  /// The same for a move of which the coach's optional `hangs_piece` is true.
  Score hanging_score = 0;
};

/// A game's knowledge, as hints, analysis and review need it. The seat is always one that must act.
template <class Coach, class Rules>
concept CoachFor = std::constructible_from<Coach, const Rules&> &&
                   requires(Coach coach, const typename Rules::State state, Seat seat,
                            Budget budget, const Assessment<typename Rules::Move> assessment) {
                     { Coach::traits } -> std::convertible_to<CoachTraits>;
                     // Returns a legal move however small the budget is. If it is proven, the
                     // position has the same result.
                     {
                       coach.best(state, seat, budget)
                     } -> std::same_as<Assessment<typename Rules::Move>>;
                     { coach.name(state, assessment.move()) } -> std::same_as<Phrase>;
                     // The reason must be true by the rules, even if the search is wrong.
                     { coach.explain(state, seat, assessment) } -> std::same_as<Phrase>;
                   };

/// The coach of a game with chance or more than two seats. It evaluates moves and positions itself.
/// In other games shared code evaluates a move by searching for the best reply.
template <class Coach, class Rules>
concept EvaluatingCoachFor =
    CoachFor<Coach, Rules> && requires(Coach coach, const typename Rules::State state, Seat seat,
                                       const typename Rules::Move move, Budget budget) {
      {
        coach.evaluate(state, seat, move, budget)
      } -> std::same_as<Assessment<typename Rules::Move>>;
      { coach.standings(state) } -> std::same_as<Standings>;
    };

/// What a search is after. The result alone is often far quicker to prove than its distance.
enum class SearchGoal : std::uint8_t { result, score };

/// A coach with an exact solver. Where `can_solve` is true, review and analysis go on until they
/// have their proofs.
template <class Coach, class Rules>
concept SolvingCoachFor =
    CoachFor<Coach, Rules> &&
    requires(Coach coach, const typename Rules::State state, Seat seat, Budget budget) {
      { coach.can_solve(state) } -> std::same_as<bool>;
      coach.best(state, seat, budget, SearchGoal::result);
    };

/// A coach with words of its own for what is wrong with the move `played`. Like any reason they
/// must be true by the rules, and a phrase with no code leaves the words to shared code.
template <class Coach, class Rules>
concept FaultFindingCoachFor =
    CoachFor<Coach, Rules> && requires(Coach coach, const typename Rules::State state, Seat seat,
                                       const Assessment<typename Rules::Move> played,
                                       const Assessment<typename Rules::Move> better) {
      { coach.explain_mistake(state, seat, played, better) } -> std::same_as<Phrase>;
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
  AnyAssessment best(Budget& budget) const { return search(budget, SearchGoal::score); }
  virtual AnyAssessment search(Budget& budget, SearchGoal goal) const = 0;
  /// See `SolvingCoachFor`.
  virtual bool can_solve() const = 0;
  virtual Phrase name(const std::string& move) const = 0;
  virtual Phrase explain(const AnyAssessment& assessment) const = 0;
  virtual Phrase explain_mistake(const AnyAssessment& played,
                                 const AnyAssessment& better) const = 0;
  /// True if a player could see, with no search, that the move leaves a piece to be taken.
  virtual bool hangs_piece(const std::string& move) const = 0;

  // Both are empty unless the coach is an `EvaluatingCoachFor`.
  virtual std::optional<AnyAssessment> evaluate(const std::string& move, Budget& budget) const = 0;
  virtual std::optional<Standings> standings() const = 0;
};

}  // namespace ply
