#pragma once

#include <optional>
#include <string>

#include "apps/server/base/config.hpp"
#include "apps/server/table/client_messages.hpp"
#include "apps/server/table/pending_commit.hpp"

namespace ply::server {

/// The person on a socket, as identified by their `join`.
struct Sender {
  std::string token{};  ///< The digest of the token, or empty for a watcher.
  bool is_host = false;
};

Sender sender_of(const JoinRequest& join, const TableConfig& table_config);

/// Decides whether a table allows one message, and adds the events that follow from it to a pending
/// commit. A refused message adds none.
class MessageHandler {
 public:
  MessageHandler(PendingCommit& pending, const Sender& sender, const Config& config);

  Expected<void> handle(const ClientMessage& message);

 private:
  Expected<void> on(const JoinRequest& join);
  Expected<void> on(const MoveRequest& move);
  Expected<void> on(const OfferRequest& request);
  Expected<void> on(const DeclineRequest& request);
  Expected<void> on(const ChatRequest& chat);
  Expected<void> on(const SwitchChatRequest& change);
  Expected<void> on(const ClaimRequest& claim);
  Expected<void> on(const CoverRequest& cover);
  Expected<void> on(const FillRequest& fill);
  Expected<void> on(const StandRequest& stand);
  static Expected<void> on(const PingRequest& /*ping*/) { return {}; }
  static Expected<void> on(const ShowRequest& /*show*/) { return {}; }

  std::optional<Seat> free_seat(std::optional<Seat> wanted) const;
  Expected<void> play(const MoveRequest& move);
  Expected<void> may_offer(OfferKind kind) const;
  Expected<void> apply_if_agreed(OfferKind kind);

  Expected<void> require_game() const;
  /// The sender must have a seat that is still in the game.
  Expected<void> require_player() const;
  Expected<void> require_lobby() const;

  PendingCommit& pending_;
  const Table& table_;
  const Sender& sender_;
  const Config& config_;
  std::optional<Seat> seat_;
};

/// The time from which the others may let a bot cover a seat, and the time from which they may put
/// it out of the game. Both are `never` for a seat that is not away.
Moment cover_at(const Table& table, Seat seat, const Config& config);
Moment claim_at(const Table& table, Seat seat, const Config& config);

}  // namespace ply::server
