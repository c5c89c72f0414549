#include "games/chess/bot/mate_search.hpp"

#include <algorithm>

#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"

namespace ply::chess {
namespace {

constexpr int max_mate_moves = 8;
/// After a check that leaves more replies than this, only checks are tried.
constexpr int replies_to_a_forcing_check = 4;

/// The moves that the attacker has left, and whether one of them may be quiet.
struct AttackLimits {
  int moves;
  bool may_be_quiet;
};

/// Once the budget is spent the search finds no further mates, so any mate that it finds is proven.
class MateSearch {
 public:
  MateSearch(std::span<const std::uint64_t> earlier, Budget& budget)
      : earlier_(earlier), budget_(budget) {}

  /// The first move of a mate, and the fewest moves that it takes.
  struct Attack {
    BoardMove move;
    int moves;
  };

  std::optional<Attack> quickest(const Position& position, AttackLimits limits) {
    for (int moves = 1; moves <= limits.moves; ++moves) {
      if (const BoardMove move = mating_move(position, {moves, limits.may_be_quiet}))
        return Attack{move, moves};
    }
    return std::nullopt;
  }

  std::vector<BoardMove> line_of(Position position, Attack attack, bool may_be_quiet) {
    std::vector<BoardMove> line;
    while (true) {
      line.push_back(attack.move);
      may_be_quiet = may_be_quiet && !uses_the_quiet_move(position, attack.move);
      position.play(attack.move);
      const AttackLimits limits{attack.moves - 1, may_be_quiet};

      BoardMove defence{};
      attack = {};
      for (const BoardMove reply : legal_moves(position)) {
        const auto answer = quickest(position.after(reply), limits);
        if (!answer) return line;
        if (answer->moves <= attack.moves) continue;
        defence = reply;
        attack = *answer;
      }
      if (!defence) return line;
      line.push_back(defence);
      position.play(defence);
    }
  }

 private:
  /// Getting out of check does not count as the quiet move. Otherwise any spite check would refute
  /// a mate.
  static bool uses_the_quiet_move(const Position& position, BoardMove move) {
    return !position.is_check() && !position.after(move).is_check();
  }

  bool may_enter(const Position& position) {
    return budget_.spend() && position.halfmove_clock() < fifty_move_plies &&
           std::ranges::count(earlier_, position.key()) == 0;
  }

  BoardMove mating_move(const Position& position, AttackLimits limits) {
    if (!budget_.spend()) return {};
    const MoveList moves = legal_moves(position);
    for (const BoardMove move : moves) {
      const Position next = position.after(move);
      if (next.is_check() && is_mated_by_force(next, {limits.moves - 1, limits.may_be_quiet}))
        return move;
    }
    if (limits.moves == 1 || !(limits.may_be_quiet || position.is_check())) return {};
    const AttackLimits rest{limits.moves - 1, limits.may_be_quiet && position.is_check()};
    for (const BoardMove move : moves) {
      const Position next = position.after(move);
      if (!next.is_check() && threatens_mate(next) && is_mated_by_force(next, rest)) return move;
    }
    return {};
  }

  bool threatens_mate(Position position) {
    position.play_null_move();
    return static_cast<bool>(mating_move(position, {1, false}));
  }

  /// True if the defender, who is to move, cannot avoid mate within `limits`.
  bool is_mated_by_force(const Position& position, AttackLimits limits) {
    if (!may_enter(position)) return false;
    const int reply_count = count_legal_moves(position);
    if (reply_count == 0) return position.is_check();
    if (limits.moves == 0) return false;
    if (position.is_check() && reply_count > replies_to_a_forcing_check)
      limits.may_be_quiet = false;

    const auto loses = [&](BoardMove reply) {
      const Position next = position.after(reply);
      return may_enter(next) && mating_move(next, limits);
    };
    // A capture is the likeliest defence.
    const MoveList replies = legal_moves(position);
    for (const bool captures : {true, false}) {
      for (const BoardMove reply : replies) {
        if ((position.victim(reply) != no_piece) == captures && !loses(reply)) return false;
      }
    }
    return true;
  }

  std::span<const std::uint64_t> earlier_;
  Budget& budget_;
};

}  // namespace

std::optional<Mate> find_mate(const Position& position, std::span<const std::uint64_t> earlier,
                              Budget& budget) {
  const auto search_mate = [&](Budget& own, bool may_be_quiet) -> std::optional<Mate> {
    MateSearch search(earlier, own);
    const auto attack = search.quickest(position, {max_mate_moves, may_be_quiet});
    if (!attack) return std::nullopt;
    return Mate{2 * attack->moves - 1, search.line_of(position, *attack, may_be_quiet)};
  };
  // Checks alone reach much further for the same nodes.
  auto by_checks =
      budget.with_part(budget.left() / 3, [&](Budget& part) { return search_mate(part, false); });
  return by_checks ? by_checks : search_mate(budget, true);
}

}  // namespace ply::chess
