#pragma once

#include <cstdint>
#include <string>

#include "apps/server/base/config.hpp"
#include "apps/server/table/pending_commit.hpp"

// What a table does by itself as time passes.

namespace ply::server {

struct ScheduledAction {
  enum class Kind : std::uint8_t {
    roll,
    flag,
    eviction,
    default_move,
    bot_move,  ///< This and the next need a `BotReply`.
    bot_draw,
    rematch,  ///< The next table must have been made.
    expire,
    discard,  ///< This one is the store's to do.
  };

  Kind kind = Kind::expire;
  Moment at = never;
  Seat seat = 0;

  bool needs_bot() const { return kind == Kind::bot_move || kind == Kind::bot_draw; }
};

/// A bot's answer.
struct BotReply {
  std::string move{};
  bool accepts_draw = false;
  int spent_ms = 0;
};

/// The earliest. It depends on the log alone, so every node finds the same one.
ScheduledAction next_action(const Table& table, const Config& config);

/// Always adds a fact, so that no chore comes up twice.
void perform_action(PendingCommit& pending, const ScheduledAction& action,
                    const BotReply& reply = {});

/// The next round: another seat starts, the score goes on, and each seat is kept for its person,
/// who must come and add new randomness to the new dice.
TableConfig rematch_of(const Table& table, Moment now);

}  // namespace ply::server
