#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "apps/server/base/rate_limiter.hpp"
#include "apps/server/table/table_config.hpp"
#include "apps/server/table/table_event.hpp"

namespace ply::server {

enum class Phase : std::uint8_t { waiting, playing, over, expired };
inline constexpr std::array<std::string_view, 4> phase_names{"waiting", "playing", "over",
                                                             "expired"};

enum class OfferKind : std::uint8_t { draw, take_back, rematch };
inline constexpr std::array<std::string_view, 3> offer_names{"draw", "take_back", "rematch"};

/// How much of the time between two entries a seat may put down to the network.
inline constexpr int first_lag_ms = 1'000;
inline constexpr int lag_gain_ms = 200;
inline constexpr int max_lag_ms = 2'000;

inline constexpr RateLimiter::Rate chat_rate{.per_second = 0.5, .burst = 6};

struct Presence {
  NodeId node = 0;
  Moment since = 0;
};

/// How many watch on one node, as of that node's latest page.
struct NodeWatchers {
  NodeId node = 0;
  int count = 0;
  Moment at = 0;
};

/// A seat, and whoever has it.
struct SeatState {
  Participant player{};
  bool is_taken = false;
  std::string token{};  ///< A digest. A seat that is not taken is kept for it.
  std::string entropy{};
  std::vector<Presence> presences{};
  Moment away_since = 0;
  int cover_level = 0;  ///< Of the bot that is playing for an absent person.
  int lag_left_ms = first_lag_ms;
  int default_moves = 0;  ///< Default moves in a row.
  int other_events = 0;   ///< Its offers, answers, lines of chat and arrivals.
  RateLimiter chat{};
  int chat_before = 0;  ///< The number of the last line that was said before its person sat down.

  bool is_person() const { return is_taken && !player.is_bot(); }
  bool is_present() const { return !presences.empty(); }
  bool is_on(NodeId node) const;
  /// The level of the bot that decides for the seat, or 0.
  int bot_level() const { return player.is_bot() ? player.bot()->level.value() : cover_level; }
};

struct OfferState {
  SeatSet in_favour{};
  Seat asker = 0;
  SeatSet have_asked{};  ///< Since the last entry, so that nobody can nag.
};

/// What the server knows of an entry beyond the record.
struct EntryInfo {
  std::string id{};
  bool is_default = false;
};

struct ChatLine {
  int number = 0;  ///< From 1.
  Seat seat = 0;
  std::string text{};
  bool is_phrase = false;
};

/// The state of a table, as a fold of its facts. It judges nothing but the rules of the game: what
/// may become a fact is for `MessageHandler` and `perform_action` to say.
class Table {
 public:
  static Expected<Table> open(Games games, TableConfig table_config);

  /// A table that goes on by itself. It shares this one's thread, as a fork of a match does.
  Table fork() const { return *this; }
  Table(Table&&) = default;
  Table& operator=(Table&&) = default;
  Table& operator=(const Table&) = delete;
  ~Table() = default;

  /// A fact that is refused has changed nothing.
  Expected<void> apply(const TableEvent& event, Moment at);
  /// Notes that a page has ended.
  void finish_commit(const Commit& commit);
  /// Applies a stored page. Throws if it is damaged.
  void replay(const Commit& commit);

  const TableConfig& config() const { return config_; }
  const AnyMatch& match() const { return match_; }
  Phase phase() const { return phase_; }
  bool is_open() const { return phase_ == Phase::waiting || phase_ == Phase::playing; }
  const std::vector<SeatState>& seats() const { return seats_; }
  int seat_count() const { return static_cast<int>(seats_.size()); }
  /// The seat that has been taken with a token, given as its digest.
  std::optional<Seat> seat_of(std::string_view token) const;
  /// People who are still in the game.
  SeatSet people_playing() const;
  /// Whether it is the table at which a quick match is waiting for people.
  bool is_pairing() const;
  /// A quick match has no host, and the host of a rematch may not come.
  bool lets_anyone_fill() const;
  /// The earlier rounds, and this one if it is over.
  Score score() const;

  /// The number of entries, which are counted from 1.
  int seq() const { return static_cast<int>(entry_infos_.size()); }
  /// A move that was chosen before this entry answers another question.
  int decision_seq() const { return decision_seq_; }
  const EntryInfo& entry_info(int seq) const { return entry_infos_[seq - 1]; }
  std::optional<int> seq_of(Seat seat, const std::string& id) const;

  const OfferState& offer_state(OfferKind offer) const {
    return offers_[static_cast<std::size_t>(offer)];
  }
  bool is_rematch_agreed() const { return is_rematch_agreed_; }
  bool has_rematch() const { return has_rematch_; }

  bool has_chat() const { return config_.has_chat == (chat_switches_ % 2 == 0); }
  int chat_switches() const { return chat_switches_; }
  /// The latest lines.
  const std::vector<ChatLine>& chat() const { return chat_; }
  int last_chat_number() const { return chat_.empty() ? 0 : chat_.back().number; }

  /// Of the nodes that have any.
  const std::vector<NodeWatchers>& watchers() const { return watchers_; }
  int watchers_on(NodeId node) const;

  /// Names the latest restore of the database that the table has been through. Empty if none.
  const std::string& restore_id() const { return restore_id_; }

  /// The number of the last page. The charter is page 0.
  int commits() const { return commits_; }
  NodeId last_node() const { return last_node_; }
  Moment last_commit_at() const { return last_commit_at_; }
  /// Pages without facts.
  int empty_commits() const { return empty_commits_; }
  Moment last_empty_commit_at() const { return last_empty_commit_at_; }
  Moment started_at() const { return started_at_; }
  /// Of the latest entry, or else of the start; and at last of the end.
  Moment last_entry_at() const { return last_entry_at_; }

  /// Rises with every change but a mere entry or a line of chat.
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

  Expected<void> enter(const TableEvent& event, Moment at);
  void expire_offers(Actor actor);
  void change_seat(const TableEvent& event, Moment at);
  Expected<void> apply_restore(const TableEvent& event);
  void vote(const TableEvent& event);
  void say(const TableEvent& event, Moment at);
  bool is_rematch_wanted() const;
  void start_if_full(Moment at, const std::string& date);

  Games games_;
  TableConfig config_;
  ForkingMatch match_;
  Phase phase_ = Phase::waiting;
  std::vector<SeatState> seats_;
  std::vector<EntryInfo> entry_infos_;
  std::map<std::pair<Seat, std::string>, int> seqs_by_id_;
  int decision_seq_ = 0;
  std::array<OfferState, offer_names.size()> offers_{};
  bool is_rematch_agreed_ = false;
  bool has_rematch_ = false;
  int chat_switches_ = 0;
  std::vector<ChatLine> chat_;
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
