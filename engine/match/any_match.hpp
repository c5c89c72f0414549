#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/any_game.hpp"
#include "engine/match/casting.hpp"
#include "engine/match/line.hpp"
#include "engine/match/record.hpp"
#include "engine/match/undo_counter.hpp"

namespace ply {

/// A bot's search also stops after this time, in case the device is slow.
inline constexpr int max_think_ms = 1'900;

/// The nodes that a bot may search to answer the offer of a draw.
inline constexpr std::int64_t draw_offer_nodes = 30'000;

struct BotRequest {
  std::optional<int> level{};  ///< Empty means the top level.
  std::uint64_t seed = 0;
  Clock clock = nullptr;  ///< Without one there is no time limit.
  /// Replaces the usual time limit. The top level then searches that long, past its nodes.
  std::optional<int> milliseconds{};
  Style style = Style::plain;
};

struct BotMove {
  std::string move{};
  std::int64_t nodes = 0;
  bool guess = false;  ///< True if a level that promises perfect play could not prove the move.
};
BOOST_DESCRIBE_STRUCT(BotMove, (), (move, nodes, guess))

/// The kinds of help that a host must report, because the log does not show them.
enum class HelpKind : std::uint8_t { hint, analysis, helper };
BOOST_DESCRIBE_ENUM(HelpKind, hint, analysis, helper)

class Study;

/// A match of any game: a header and an append-only log. Live play, loading and the network all
/// add to it through `append`. A call that returns an error has changed nothing.
class AnyMatch {
 public:
  static Expected<AnyMatch> open(Games games, Header header);
  static Expected<AnyMatch> replay(Games games, const Record& record);

  /// An independent copy, for trying a move. It shares this match's bot, so it must stay on the
  /// same thread.
  AnyMatch fork() const;

  const AnyGame& game() const { return *game_; }
  const Header& header() const { return header_; }
  /// The header with the game's settings for unattended play, except where one was already chosen.
  Header unattended_header() const;
  const Options& options() const { return options_; }
  /// What the rules of this match were built from.
  Setup setup() const { return {options_, seat_count(), *header_.revision}; }
  Odds odds() const { return odds_of(game_->info.options, options_); }
  int seat_count() const { return static_cast<int>(header_.seats.size()); }
  /// The seats that no bot plays.
  SeatSet people() const;
  /// The people whose place is decided, because the game is over or they are out of it.
  SeatSet decided_people() const;
  const std::vector<Entry>& entries() const { return entries_; }
  /// Its header has all the help, including the undos.
  Record record() const;

  /// The game's variations and notes, with the match's line as the main line.
  GameTree tree() const;
  /// True if the tree has more than the match's line and the times of its clock.
  bool has_notes() const { return tree_ != nullptr; }
  /// The tree as it was set, which may lack the match's line. It needs `has_notes`, and unlike
  /// `tree` it copies nothing.
  const GameTree& noted_tree() const { return *tree_; }
  /// The tree must have been checked. It stays whatever is played or taken back later.
  void set_tree(GameTree tree);

  const Line& line() const { return line_; }
  const AnyPosition& position() const { return line_.position(); }
  std::span<const Level> levels() const { return position().bot()->levels(); }
  /// The level of a bot for which nobody chose one.
  int middle_level() const { return static_cast<int>(levels().size() + 1) / 2; }
  Ladder ladder() const { return ladder_of(game_->opponents, static_cast<int>(levels().size())); }
  /// The first bot on the highest rung, if there is one. A person's partner does not count.
  std::optional<Seat> strongest_bot() const;
  Turn turn() const { return line_.turn(); }
  std::optional<Result> result() const { return line_.result(); }

  /// Parses, checks and applies an entry. What happened is appended to `events`, if given.
  Expected<void> append(const Entry& entry, JsonArray* events = nullptr);

  /// Appends the entry of an ending.
  Expected<void> end(const Ending& ending);

  /// Plays "MOVE" for whoever is to act, or "SEAT@MOVE". An outcome of chance counts as real dice.
  Expected<void> play(std::string_view text, JsonArray* events = nullptr);

  /// Plays moves that are separated by spaces or commas, and may be numbered or written in a short
  /// way of the game's: either all of them or, after an error, none.
  Expected<void> play_all(std::string_view moves);
  /// Plays such a list up to its first move that is refused.
  void play_while_legal(std::string_view moves);

  /// The number of the next draw. Each roll depends only on how many came before it, so the same
  /// dice come again after an undo.
  int next_draw() const { return line_.chance_steps(); }

  /// Changes the key that the header names. Only hosts use the key, so the log is not affected.
  void set_dice(DiceKey key) { header_.dice = std::move(key); }

  /// The entry that these random bits select, when chance is to act.
  Expected<Entry> entry_for(const RandomBits& draw) const;

  /// The ply of the last decision of a person, to which `undo` returns.
  std::optional<std::size_t> undo_target() const;
  Expected<void> undo();

  /// True if the last entry is a take-back, which `redo` removes from the log.
  bool can_redo() const;
  Expected<void> redo();

  /// Keeps the first `count` entries, which it plays again.
  void truncate_log(std::size_t count);
  /// The same without playing them, for a log that has no take-back.
  void cut_log(std::size_t plies);

  /// True once a person has made an entry, even one that was taken back. Without people, any seat's
  /// entry begins the game.
  bool is_begun() const;

  Help help(Seat seat) const;
  /// By seat. Empty if nobody had any.
  std::vector<Help> all_help() const;
  /// Counts help for a seat, or for every person. A bot and a person whose place is decided are
  /// left as they are.
  Expected<void> note_help(HelpKind kind, std::optional<Seat> seat = std::nullopt);
  /// Turns a person's helper on or off. That alone is no help: see `HelpKind::helper`.
  Expected<void> set_helper(Seat seat, bool is_on);
  /// True if a person had help, or if the game began from a set position or is a retry.
  bool is_assisted() const;
  /// True if a roll or a card from the dice key was taken back.
  bool has_undone_draw() const { return undo_counter_.has_undone_draw(); }

  /// Makes this match a new game that goes on from the old one. It keeps the log and the help, and
  /// drops what only the old game can claim: its tags, its notes and a server's commitment to the
  /// dice.
  Expected<void> branch(std::string id, std::string date);

  /// The level and the style that were chosen for a bot, which need not have a seat here.
  Expected<BotRequest> request_for(Participant bot) const;

  /// The move that the bot would play for a seat that must act.
  Expected<BotMove> best(Seat seat, const BotRequest& request) const;

  /// True if a bot in that seat would agree to a draw. It is always false in a game without
  /// `has_draw_offers`.
  Expected<bool> accepts_draw(Seat seat) const;

  // The API keeps these here between requests. A fork does not have them.
  std::shared_ptr<void>& unfinished_analysis() { return unfinished_analysis_; }
  std::shared_ptr<void>& unfinished_review() { return unfinished_review_; }
  std::shared_ptr<Study>& study() { return study_; }
  const std::shared_ptr<Study>& study() const { return study_; }

 private:
  AnyMatch(const AnyGame& game, Header header, Options options, Line line);

  Expected<void> take_back(const Entry& entry, JsonArray* events);

  const AnyGame* game_;
  Header header_;
  Options options_;
  std::vector<Entry> entries_;
  Line line_;
  UndoCounter undo_counter_;
  std::shared_ptr<const GameTree> tree_;
  std::shared_ptr<void> unfinished_analysis_;
  std::shared_ptr<void> unfinished_review_;
  std::shared_ptr<Study> study_;
};

/// One game of a file.
struct FileGame {
  std::string game{};  ///< The id of the game whose texts explain an error or a warning, or empty.
  Expected<AnyMatch> match;
  std::vector<Warning> warnings{};
  /// If `match` is an error that follows legal moves, this is the game up to that error.
  std::optional<AnyMatch> before_error{};
};

}  // namespace ply
