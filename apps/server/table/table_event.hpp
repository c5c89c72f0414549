#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "engine/core/seat.hpp"

namespace ply::server {

/// Something that happened at a table. A table is nothing but its charter and these, in order.
struct TableEvent {
  enum class Kind : std::uint8_t {
    sat,        ///< A person took `seat`: `text` is the name; `token` and `entropy`.
    stood,      ///< The seat is free again.
    filled,     ///< A bot of `level` took the seat.
    came,       ///< The seat has a socket on `node`.
    went,       ///< It has none there any more.
    entered,    ///< An entry of the match: `text` is the move; `id`, `spent_ms` and `lag_ms`.
    lapsed,     ///< The same for a default move, made for a seat that took too long.
    covered,    ///< A bot of `level` plays for the seat until it comes back.
    offered,    ///< The seat is for the offer that `text` names.
    declined,   ///< The seat has turned it down.
    said,       ///< A line of chat.
    signalled,  ///< A set phrase, by its code.
    muted,
    unmuted,
    rematched,  ///< The table of the rematch exists.
    expired,
    /// The database was put back to here, and what had followed is lost. `id` names the restore.
    /// The dice may have become known, so they go on from the seed in `text`.
    restored,
  };

  Kind kind = Kind::entered;
  Actor seat = 0;
  std::string text{};
  std::string id{};     ///< What the client called its move, as JSON.
  std::string token{};  ///< A digest.
  std::string entropy{};
  std::string date{};  ///< In the fact that takes the last seat: the day on which the game began.
  int level = 0;
  NodeId node = 0;
  int spent_ms = 0;
  int lag_ms = 0;

  bool is_entry() const { return kind == Kind::entered || kind == Kind::lapsed; }
};

/// The facts of one commit.
struct Commit {
  Moment at = 0;
  NodeId node = 0;
  std::vector<TableEvent> events{};
  int watchers = 0;  ///< On `node`, if there were other nodes to tell.
};

std::string commit_text(const Commit& commit);

/// Throws if the text is damaged.
Commit parse_commit(std::string_view text);

}  // namespace ply::server
