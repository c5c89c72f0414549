#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "apps/server/base/rate_limiter.hpp"
#include "apps/server/table/offers.hpp"
#include "apps/server/table/table_config.hpp"

namespace ply::server {

/// Each seat has a quota of time that it may blame on the network. These are its first value, its
/// gain with each move, and its cap.
inline constexpr int first_lag_ms = 1'000;
inline constexpr int lag_gain_ms = 200;
inline constexpr int max_lag_ms = 2'000;

inline constexpr RateLimiter::Rate chat_rate{.per_second = 0.5, .burst = 6};

struct Presence {
  NodeId node = 0;
  Moment since = 0;
};

/// The nodes on which a person has a socket.
using Presences = std::vector<Presence>;

bool is_on_node(const Presences& presences, NodeId node);

/// The number of watchers on one node, as of that node's latest commit.
struct NodeWatchers {
  NodeId node = 0;
  int count = 0;
  Moment at = 0;
};

struct SeatState {
  Participant player{};
  int picture = 0;  ///< The number of the person's portrait, or 0 for none.
  bool is_taken = false;
  /// The digest of the person's token. A free seat that has one is kept for that person.
  std::string token{};
  std::string entropy{};
  Presences presences{};
  Moment away_since = 0;
  Moment away_before_entry = 0;  ///< How long the person had been away at the latest entry.
  int cover_level = 0;           ///< The level of the bot that plays for an absent person, or 0.
  int lag_left_ms = first_lag_ms;
  int default_moves = 0;  ///< How many the server has made for the seat in a row.
  int other_events = 0;   ///< How many offers, answers, chat lines and connections it has made.
  RateLimiter chat{};
  int chat_before = 0;  ///< The number of the last chat line before the person sat down.

  bool is_person() const { return is_taken && !player.is_bot(); }
  bool is_present() const { return !presences.empty(); }
  bool is_kept() const { return !is_taken && !token.empty(); }
  /// The level of the bot that decides for the seat, or 0.
  int bot_level() const { return player.is_bot() ? player.bot()->level.value() : cover_level; }
};

/// What the server knows of an entry in addition to the record.
struct EntryInfo {
  std::string id{};
  bool is_default = false;
};

/// The state of a table, built by applying its events in order. It checks only the rules of the
/// game: `MessageHandler` and `perform_action` decide which events may happen.
class Table {
 public:
  static Expected<Table> open(Games games, TableConfig table_config);

  /// Returns an independent copy, which must stay on this thread, as a fork of a match must.
  Table fork() const { return *this; }
  Table(Table&&) = default;
  Table& operator=(Table&&) = default;
  Table& operator=(const Table&) = delete;
  ~Table() = default;

  /// A refused event changes nothing.
  Expected<void> apply(const TableEvent& event, Moment at);
  /// Call this after applying all the events of a commit.
  void finish_commit(const Commit& commit);
  /// Applies a stored commit. Throws if it is damaged.
  void replay(const Commit& commit);

  Games games() const { return games_; }
  const TableConfig& config() const { return config_; }
  const AnyMatch& match() const { return match_; }
  Phase phase() const { return phase_; }
  bool is_open() const { return phase_ == Phase::waiting || phase_ == Phase::playing; }
  bool has_started() const { return has_started_; }
  /// True if the host has closed the table. Its phase is then `expired`.
  bool is_closed() const { return is_closed_; }
  /// True while the table waits, if only its host can start the game.
  bool waits_for_host() const;
  /// Empty unless the table waits for its host.
  const Presences& host_presences() const { return host_presences_; }

  const std::vector<SeatState>& seats() const { return seats_; }
  int seat_count() const { return static_cast<int>(seats_.size()); }
  bool is_full() const;
  /// By seat: the character of the bot that has it or covers it. Empty if there is no bot.
  std::vector<std::optional<Opponent>> opponents() const;
  /// The seat that was taken with the token that has this digest.
  std::optional<Seat> seat_of(std::string_view token) const;
  /// True if the host has freed the seat of the token with this digest, which has not sat again.
  bool was_freed(const std::string& token) const { return freed_tokens_.contains(token); }
  /// The seats of the people who are still in the game.
  SeatSet people_playing() const;
  /// The seats whose people have moved. A move that the server or a bot made for one is not theirs.
  SeatSet people_who_moved() const { return people_who_moved_; }
  /// True once two people have moved, or all if there are fewer, or a person has answered a bot
  /// that covers for another. Until then the game may be aborted.
  bool is_under_way() const;
  const std::optional<AbortJson>& aborted() const { return aborted_; }
  /// True for a quick match's table while it waits for players.
  bool is_pairing() const;
  /// True if any player may add bots, because a quick match has no host and the host of a rematch
  /// may not come.
  bool lets_anyone_fill() const;

  /// The number of entries, which are counted from 1.
  int seq() const { return static_cast<int>(entry_infos_.size()); }
  /// Moves sent with a `seq` below this one are stale.
  int decision_seq() const { return decision_seq_; }
  const EntryInfo& entry_info(int seq) const { return entry_infos_[seq - 1]; }
  std::optional<int> seq_of(Seat seat, const std::string& id) const;

  const OfferState& offer(OfferKind kind) const { return offers_[kind]; }
  /// Null unless another game is on offer, or has been agreed.
  const GameOffered* offered_game() const;
  /// Here and in `has_rematch`, another game counts as a rematch.
  bool is_rematch_agreed() const { return is_rematch_agreed_; }
  bool has_rematch() const { return has_rematch_; }

  bool has_chat() const { return config_.has_chat == (chat_switches_ % 2 == 0); }
  int chat_switches() const { return chat_switches_; }
  /// Only the latest lines are kept.
  const std::vector<ChatMessage>& chat() const { return chat_; }
  int last_chat_number() const { return chat_.empty() ? 0 : chat_.back().number; }

  /// Lists only the nodes that have watchers.
  const std::vector<NodeWatchers>& watchers() const { return watchers_; }
  int watchers_on(NodeId node) const;

  /// Identifies the latest restore of the database that affected this table, or is empty.
  const std::string& restore_id() const { return restore_id_; }

  /// The number of the latest commit. The config is commit 0.
  int commits() const { return commits_; }
  NodeId last_node() const { return last_node_; }
  Moment last_commit_at() const { return last_commit_at_; }
  /// The number of commits that have no events.
  int empty_commits() const { return empty_commits_; }
  Moment last_empty_commit_at() const { return last_empty_commit_at_; }
  Moment started_at() const { return started_at_; }
  /// The time of the latest entry or of the expiry. Before any entry it is the time of the start.
  Moment last_entry_at() const { return last_entry_at_; }

  /// Rises whenever the `TableMessage` may have changed. An ordinary move or a line of chat does
  /// not raise it.
  int version() const { return version_; }

 private:
  /// A match whose copy is a fork.
  struct ForkingMatch : AnyMatch {
    explicit ForkingMatch(AnyMatch match) : AnyMatch(std::move(match)) {}
    ForkingMatch(const ForkingMatch& other) : AnyMatch(other.fork()) {}
    ForkingMatch(ForkingMatch&&) = default;
    ForkingMatch& operator=(ForkingMatch&&) = default;
    ForkingMatch& operator=(const ForkingMatch&) = delete;
    ~ForkingMatch() = default;
  };

  Table(Games games, TableConfig table_config, AnyMatch match);
  Table(const Table&) = default;

  Expected<void> add_entry(const EntryAdded& entry, Moment at, bool is_default);
  void note_entry_by(const EntryAdded& entry, bool is_default);
  void add_chat(ChatMessage line, Moment at);
  Expected<void> restore(const TableRestored& event);

  // These apply the events that cannot be refused once their seat is known to exist.
  void on(const SeatTaken& event, Moment at);
  void on(const SeatFilled& event, Moment at);
  void on(const SeatFreed& event, Moment at);
  void on(const GameStarted& event, Moment at);
  void on(const HostConnected& event, Moment at);
  void on(const HostDisconnected& event, Moment at);
  void on(const SeatCovered& event, Moment at);
  void on(const SeatConnected& event, Moment at);
  void on(const SeatDisconnected& event, Moment at);
  void on(const OfferMade& event, Moment at);
  void on(const GameOffered& event, Moment at);
  void on(const OfferDeclined& event, Moment at);
  void on(const AgreementWithdrawn& event, Moment at);
  void on(const ChatSent& event, Moment at);
  void on(const PhraseSent& event, Moment at);
  void on(const ChatDisabled& event, Moment at);
  void on(const ChatEnabled& event, Moment at);
  void on(const RematchCreated& event, Moment at);
  void on(const TableExpired& event, Moment at);
  void on(const TableClosed& event, Moment at);

  bool is_rematch_wanted() const;
  void start_if_full(Moment at, const std::string& date);

  Games games_;
  TableConfig config_;
  ForkingMatch match_;
  Phase phase_ = Phase::waiting;
  bool has_started_ = false;
  bool is_closed_ = false;
  std::vector<SeatState> seats_;
  Presences host_presences_;
  std::set<std::string> freed_tokens_;
  SeatSet people_who_moved_{};
  bool has_cover_moved_ = false;
  bool is_cover_answered_ = false;
  std::optional<AbortJson> aborted_;
  std::vector<EntryInfo> entry_infos_;
  std::map<std::pair<Seat, std::string>, int> seqs_by_id_;
  int decision_seq_ = 0;
  Offers offers_;
  bool is_rematch_agreed_ = false;
  bool has_rematch_ = false;
  int chat_switches_ = 0;
  std::vector<ChatMessage> chat_;
  std::vector<NodeWatchers> watchers_;
  std::string restore_id_;
  int commits_ = 0;
  int empty_commits_ = 0;
  Moment last_empty_commit_at_ = 0;
  NodeId last_node_ = 0;
  Moment last_commit_at_;
  Moment last_entry_at_;
  Moment started_at_ = 0;
  int version_ = 0;
};

}  // namespace ply::server
