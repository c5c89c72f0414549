#pragma once

#include <optional>
#include <string>

#include "apps/server/base/config.hpp"
#include "apps/server/table/client_messages.hpp"
#include "apps/server/table/pending_commit.hpp"

namespace ply::server {

/// Who is on a socket, as far as its `join` has shown.
struct Sender {
  std::string token{};  ///< A digest, or empty for one who only watches.
  bool is_host = false;
};

Sender sender_of(const message::Join& join, const TableConfig& table_config);

/// Judges one message, and adds what follows from it to a draft. A refusal adds nothing.
class MessageHandler {
 public:
  MessageHandler(PendingCommit& pending, const Sender& sender, const Config& config);

  Expected<void> handle(const ClientMessage& message);

 private:
  Expected<void> on(const message::Join& join);
  Expected<void> on(const message::Move& move);
  Expected<void> on(const message::Vote& vote);
  Expected<void> on(const message::Chat& chat);
  Expected<void> on(const message::SwitchChat& change);
  Expected<void> on(const message::Claim& claim);
  Expected<void> on(const message::Cover& cover);
  Expected<void> on(const message::Fill& fill);
  Expected<void> on(const message::Stand& stand);
  static Expected<void> on(const message::Ping& /*ping*/) { return {}; }
  static Expected<void> on(const message::Show& /*show*/) { return {}; }

  std::optional<Seat> free_seat(std::optional<Seat> wanted) const;
  Expected<void> play(const message::Move& move);
  Expected<void> may_offer(OfferKind offer) const;
  Expected<void> apply_if_agreed(OfferKind offer);

  Expected<void> require_game() const;
  /// The caller must have a seat that is still in the game.
  Expected<void> require_player() const;
  Expected<void> require_lobby() const;

  PendingCommit& pending_;
  const Table& table_;
  const Sender& sender_;
  const Config& config_;
  std::optional<Seat> seat_;
};

/// From when the others may let a bot cover a seat, and from when they may put it out of the game.
/// Both are `never` for a seat that is not away.
Moment cover_at(const Table& table, Seat seat, const Config& config);
Moment claim_at(const Table& table, Seat seat, const Config& config);

}  // namespace ply::server
