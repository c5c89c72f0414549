#include "games/chess/bot/mate_hunt.hpp"

#include <algorithm>

#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"

namespace ply::chess {
namespace {

constexpr int longest_hunt = 8;
/// After a check that leaves more replies than this, only checks are tried.
constexpr int replies_to_a_forcing_check = 4;

/// What the attacker has left.
struct Means {
  int moves;
  bool may_be_quiet;
};

/// Every question is answered with no once the budget is spent, so a yes is always a proof.
class Hunter {
 public:
  Hunter(std::span<const std::uint64_t> earlier, Budget& budget)
      : earlier_(earlier), budget_(budget) {}

  /// The first move of a mate, and the fewest moves that it takes.
  struct Attack {
    BoardMove move;
    int moves;
  };

  std::optional<Attack> quickest(const Position& position, Means means) {
    for (int moves = 1; moves <= means.moves; ++moves) {
      if (const BoardMove move = mating_move(position, {moves, means.may_be_quiet}))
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
      const Means means{attack.moves - 1, may_be_quiet};

      BoardMove defence{};
      attack = {};
      for (const BoardMove reply : legal_moves(position)) {
        const auto answer = quickest(position.after(reply), means);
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
  /// Getting out of check is free, or a check given in spite would refute any quiet move.
  static bool uses_the_quiet_move(const Position& position, BoardMove move) {
    return !position.is_check() && !position.after(move).is_check();
  }

  bool may_enter(const Position& position) {
    return budget_.spend() && position.quiet_plies() < fifty_moves &&
           std::ranges::count(earlier_, position.key()) == 0;
  }

  BoardMove mating_move(const Position& position, Means means) {
    if (!budget_.spend()) return {};
    const MoveList moves = legal_moves(position);
    for (const BoardMove move : moves) {
      const Position next = position.after(move);
      if (next.is_check() && is_doomed(next, {means.moves - 1, means.may_be_quiet})) return move;
    }
    if (means.moves == 1 || !(means.may_be_quiet || position.is_check())) return {};
    const Means rest{means.moves - 1, means.may_be_quiet && position.is_check()};
    for (const BoardMove move : moves) {
      const Position next = position.after(move);
      if (!next.is_check() && is_threatened(next) && is_doomed(next, rest)) return move;
    }
    return {};
  }

  bool is_threatened(Position position) {
    position.pass();
    return static_cast<bool>(mating_move(position, {1, false}));
  }

  /// Of the defender, who is to move.
  bool is_doomed(const Position& position, Means means) {
    if (!may_enter(position)) return false;
    const int reply_count = count_legal_moves(position);
    if (reply_count == 0) return position.is_check();
    if (means.moves == 0) return false;
    if (position.is_check() && reply_count > replies_to_a_forcing_check) means.may_be_quiet = false;

    const auto fails = [&](BoardMove reply) {
      const Position next = position.after(reply);
      return may_enter(next) && mating_move(next, means);
    };
    // A capture is the likeliest defence.
    const MoveList replies = legal_moves(position);
    for (const bool captures : {true, false}) {
      for (const BoardMove reply : replies) {
        if ((position.victim(reply) != no_piece) == captures && !fails(reply)) return false;
      }
    }
    return true;
  }

  std::span<const std::uint64_t> earlier_;
  Budget& budget_;
};

}  // namespace

std::optional<Mate> hunt_mate(const Position& position, std::span<const std::uint64_t> earlier,
                              Budget& budget) {
  const auto hunt = [&](Budget& own, bool may_be_quiet) -> std::optional<Mate> {
    Hunter hunter(earlier, own);
    const auto attack = hunter.quickest(position, {longest_hunt, may_be_quiet});
    if (!attack) return std::nullopt;
    return Mate{2 * attack->moves - 1, hunter.line_of(position, *attack, may_be_quiet)};
  };
  // Checks alone reach much further for the same nodes.
  auto by_checks =
      budget.with_part(budget.left() / 3, [&](Budget& part) { return hunt(part, false); });
  return by_checks ? by_checks : hunt(budget, true);
}

}  // namespace ply::chess
