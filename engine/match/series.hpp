#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/match/any_match.hpp"

// A series is the rounds that the same players play one after another, at one screen or online.
// Once they have gone on to another game, it is called an evening.
// `opening` is the list of moves that each round begins with, which is usually empty.

namespace ply {

/// The wins of each seat, and the draws. A team's win counts for each partner.
struct SeriesScore {
  static constexpr std::string_view optional_members = "bot_wins evening head_starts";

  std::vector<int> wins{};
  int draws = 0;
  int bot_wins = 0;      ///< The games that only bots won, including bots that have since left.
  bool evening = false;  ///< True once the players have gone on to another game.
  /// By seat: the odds with which a person began the evening, from 1 for a game's smallest step to
  /// 100 for its largest, or 0 for none. It is empty if nobody had any.
  std::vector<int> head_starts{};

  bool operator==(const SeriesScore&) const = default;
};
BOOST_DESCRIBE_STRUCT(SeriesScore, (), (wins, draws, bot_wins, evening, head_starts))

/// The score of the earlier rounds with this one's result added. A game that is unfinished, aborted
/// or lost by all adds nothing. Nor does a retry, a game from a file, or one whose set position or
/// opening left the people nothing to play. `earlier.wins` may be empty before the first round.
SeriesScore series_score(SeriesScore earlier, const AnyMatch& match, std::string_view opening = "");

/// The header of a series' first round: `match`'s own, with the options that the game chooses at
/// random, such as a shuffled start. A match that has a set position or moves keeps its options.
Header first_round(const AnyMatch& match, std::uint64_t seed);

/// The header for playing `match` again from its start. It has no dice, date, tags, id, origin or
/// help. It takes the newest rules, unless they refuse the set position or the opening.
Header same_round(const AnyMatch& match, std::string_view opening);

/// True if a host should keep this game when it is started again, because it is finished, long, or
/// from elsewhere.
bool is_kept_on_restart(const AnyMatch& match);

/// The seats for playing on from `match` against the computer. A person takes the seat that is to
/// move. Bots take the others, at the highest level in `earlier_seats`, or else at the middle
/// level. One of them keeps a character that was chosen at that level.
std::vector<Participant> seats_against_computer(const AnyMatch& match,
                                                const std::vector<Participant>& earlier_seats);

/// A new game against the computer from the position after `plies` steps of `match`, with no id,
/// date or dice yet. It has a clock only if `match` was played on this host with one.
Record retry_from(const AnyMatch& match, std::size_t plies,
                  const std::vector<Participant>& earlier_seats);

/// In `NextRound::previous_seats`, this marks a bot that has just joined.
inline constexpr Seat no_previous_seat = -1;

struct NextRound {
  Header header{};
  SeriesScore score{};                 ///< The score so far, by the new round's seats.
  std::vector<Seat> previous_seats{};  ///< For each new seat, where its player sat before.
};

/// As `same_round`, but the next player starts: the game's option for the first seat moves on, or
/// else the players change seats. From a set position or an opening they change seats only if two
/// or more are people, so that one person can practise the same side against the computer.
/// Unequal clocks and odds stay with their players, so a set position or an opening with odds keeps
/// its seats.
NextRound next_round(const AnyMatch& match, const SeriesScore& earlier, std::string_view opening,
                     std::uint64_t seed);

/// All that another game needs to know of the players of a match. It has nothing of that match's
/// rules, because in a browser each game is in a module of its own.
struct Lineup {
  std::vector<Participant> seats{};
  Seat starter = 0;  ///< The seat whose turn it is to start.
  int levels = 1;    ///< The number of levels that the bots' own game has.
  SeriesScore score{};
};
BOOST_DESCRIBE_STRUCT(Lineup, (), (seats, starter, levels, score))

/// The players of `match`, with its result in their score. The next player is to start, unless
/// nobody has played in it.
Lineup lineup_after(const AnyMatch& match, const SeriesScore& earlier, std::string_view opening);

/// Seats a lineup at the game of `usual`, which has the players' usual options, seats and clock.
///
/// Every person keeps their name, helper and wins, and the order of play goes on from the starter.
/// Bots stay while there are seats for them: as the same character if the new ladder has it, and
/// otherwise at the same place in the new game's range of levels. More join if the game or its
/// options need them, and a lone person gets the usual number. People who had a head start get one
/// at the same place in the new game's range, or the largest below it that the options allow. The
/// usual odds and unequal clocks are dropped, and so are options that cannot seat these people.
Expected<NextRound> next_game(const Lineup& lineup, const AnyMatch& usual, std::uint64_t seed);

}  // namespace ply
