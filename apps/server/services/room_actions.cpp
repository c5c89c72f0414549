// What a room does when nobody has asked it anything.

#include <algorithm>

#include "apps/server/logging/log.hpp"
#include "apps/server/services/room.hpp"
#include "apps/server/services/table_service.hpp"

namespace ply::server {
namespace {

// Any node may do a chore, and the log lets only one succeed. So that they seldom both try, the
// node that wrote the last page goes first, and the others give it this long.
constexpr Moment head_start_ms = 750;
constexpr Moment bots_head_start_ms = 5'000;

/// The pause before a page that only gives the number of watchers grows by this with each, so that
/// watchers who come and go cannot fill the log.
constexpr Moment pause_per_empty_commit_ms = 50;

/// A game whose next chore has thrown this often cannot go on, and expires.
constexpr int most_failures = 3;

}  // namespace

bool Room::depends_on_others() const {
  const NodeId own = service_.heartbeat().node();
  const auto is_elsewhere = [&](const SeatState& state) {
    return std::ssize(state.presences) > (state.is_on(own) ? 1 : 0);
  };
  return table_ &&
         (table_->last_node() != own || std::ranges::any_of(table_->seats(), is_elsewhere) ||
          broadcaster_.published_watchers() > 0 || has_unwritten_watchers());
}

void Room::run_due_work() {
  const Moment now = service_.now();
  if (broadcaster_.watchers() + watchers_elsewhere() != broadcaster_.published_watchers())
    publish();
  if (!service_.heartbeat().is_current()) return service_.schedule(*this, now + beat_ms / 4);
  const bool is_summary_wrong = summary_.is_open != table_->is_open();
  const bool may_write_watchers =
      has_unwritten_watchers() &&
      now >= table_->last_empty_commit_at() + table_->empty_commits() * pause_per_empty_commit_ms;
  PendingCommit pending = begin_commit(now);
  update_presence(pending);
  if (!pending.commit().events.empty() || is_summary_wrong || may_write_watchers) {
    return store_commit(pending, false);
  }
  if (bot_ticket_ && bot_priority_ != bot_priority()) {
    bot_priority_ = bot_priority();
    service_.bots().set_priority(*bot_ticket_, bot_priority_);
  }

  ScheduledAction action = next_action(*table_, service_.config());
  if (failures_ >= most_failures && table_->is_open()) action.kind = ScheduledAction::Kind::expire;
  action_at_ = own_time_for(action);
  const bool is_own = action_at_ == action.at;
  // A bot thinks during its pause.
  if (now >= action_at_ || (is_own && action.needs_bot())) {
    if (!is_ready_for(action)) return;
  }
  if (now >= action_at_) {
    perform_action(pending, action, bot_reply_ ? bot_reply_->second : BotReply{});
    bot_reply_.reset();
    failures_ = 0;
    return store_commit(pending, false);
  }
  // The stored time was worked out under other limits, and would call for this table for ever.
  if (summary_.due < now && action.at > now) return store_commit(pending, false);
  service_.schedule(*this, action_at_);
}

/// Makes the log agree with this node's sockets, and strikes out those of nodes that have gone.
void Room::update_presence(PendingCommit& pending) const {
  const Heartbeat& heartbeat = service_.heartbeat();
  const NodeId own = heartbeat.node();
  for (Seat seat = 0; seat < table_->seat_count(); ++seat) {
    const SeatState& state = table_->seats()[seat];
    if (!state.is_person()) continue;
    const bool is_here = broadcaster_.holds(state);
    if (is_here != state.is_on(own)) {
      pending
          .add({.kind = is_here ? TableEvent::Kind::came : TableEvent::Kind::went,
                .seat = seat,
                .node = own})
          .value();
    }
    for (std::size_t index = state.presences.size(); index-- > 0;) {
      const Presence presence = state.presences[index];
      if (!heartbeat.has_gone(presence.node, presence.since)) continue;
      pending.add({.kind = TableEvent::Kind::went, .seat = seat, .node = presence.node}).value();
    }
  }
}

Moment Room::own_time_for(const ScheduledAction& action) const {
  const Heartbeat& heartbeat = service_.heartbeat();
  const NodeId writer = table_->last_node();
  if (writer == heartbeat.node() || !heartbeat.has_other_nodes() ||
      heartbeat.has_gone(writer, table_->last_commit_at())) {
    return action.at;
  }
  return action.at + (action.needs_bot() ? bots_head_start_ms : head_start_ms);
}

/// Starts whatever has to come before the chore, unless that is done.
bool Room::is_ready_for(const ScheduledAction& action) {
  if (action.kind == ScheduledAction::Kind::discard) {
    discard();
    return false;
  }
  if (action.kind == ScheduledAction::Kind::rematch && !has_made_rematch_) {
    make_rematch();
    return false;
  }
  if (!action.needs_bot()) return true;
  const bool has_reply = bot_reply_ && bot_reply_->first.kind == action.kind &&
                         bot_reply_->first.seat == action.seat && bot_reply_seq_ == table_->seq();
  if (!has_reply && !bot_ticket_) think(action);
  return has_reply;
}

BotPriority Room::bot_priority() const {
  const auto is_present = [&](Seat seat) { return table_->seats()[seat].is_present(); };
  if (std::ranges::any_of(table_->people_playing().list(), is_present)) {
    return BotPriority::player_present;
  }
  return has_connections() || watchers_elsewhere() > 0 ? BotPriority::only_watched
                                                       : BotPriority::unattended;
}

void Room::think(const ScheduledAction& action) {
  bot_priority_ = bot_priority();
  bot_ticket_ = service_.bots().think(
      *table_, action, bot_priority_,
      [this, self = shared_from_this(), action, seq = table_->seq()](BotReply reply) {
        bot_ticket_.reset();
        --service_.metrics().bots_busy;
        bot_reply_.emplace(action, std::move(reply));
        bot_reply_seq_ = seq;
        process();
      });
  ++service_.metrics().bots_busy;
}

void Room::make_rematch() {
  const TableConfig next = rematch_of(*table_, service_.now());
  service_.create(next, awaited<bool>([this](const Expected<bool>& made) {
                    // Where it was not new, another node or an earlier try has made it.
                    has_made_rematch_ = made.has_value();
                    if (!made) fail_requests(made.error());
                  }));
}

void Room::discard() {
  const auto remove = [key = key_](Store& store) {
    store.tables.remove(key);
    return true;
  };
  service_.store_worker().ask<bool>(remove, awaited<bool>([this](const Expected<bool>& removed) {
                                      if (!removed) return fail_requests(removed.error());
                                      is_gone_ = true;
                                      log_info("table_deleted", {{"table", logged_id(id_)}});
                                    }));
}

}  // namespace ply::server
