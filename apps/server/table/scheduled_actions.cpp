#include "apps/server/table/scheduled_actions.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// A log must end somewhere. Whoever fills it with other things than moves is put out of the game,
/// and so cannot make it expire.
constexpr int max_other_events = 10'000;
/// An arrival may bring two more pages: a departure and a cover.
constexpr int max_commits = max_entries + 4 * max_other_events * max_seats;

/// A clock starts after its seat's first move. For that move there is the whole clock, or this.
constexpr int least_first_move_ms = 120'000;

/// In a long game of chance, one missed roll should not cost a seat.
constexpr int default_moves_allowed = 2;

constexpr Moment in_ms(int seconds) {
  return seconds * Moment{1'000};
}

/// Rounded up, so that most pages leave the stored time as it is.
Moment rounded_deadline(Moment from, int seconds) {
  const Moment step = in_ms(seconds) / 20;
  return (from + in_ms(seconds) + step - 1) / step * step;
}

ScheduledAction earlier(const ScheduledAction& one, const ScheduledAction& other) {
  return other.at < one.at ? other : one;
}

/// The end of a person's time, with the lag that they may still be granted.
ScheduledAction out_of_time(const Table& table, Seat seat) {
  const SeatState& state = table.seats()[seat];
  const AnyMatch& match = table.match();
  const Moment from = table.last_entry_at() + state.lag_left_ms;
  if (const auto clocks = match.line().clocks()) {
    const int left = clocks->left_ms(seat);
    const bool is_running = clocks->is_running(seat, match.turn());
    return {ScheduledAction::Kind::flag,
            from + (is_running ? left : std::max(left, least_first_move_ms)), seat};
  }
  if (table.config().turn_ms == 0) return {};
  const bool is_forgiven =
      match.game().has_chance &&
      (state.default_moves < default_moves_allowed || match.position().is_out_of_turn());
  return {is_forgiven ? ScheduledAction::Kind::default_move : ScheduledAction::Kind::flag,
          from + table.config().turn_ms, seat};
}

/// A bid or an offer is answered for a seat that keeps someone else waiting.
ScheduledAction out_of_turn_timeout(const Table& table, Seat seat, const Config& config) {
  if (!table.match().position().is_out_of_turn()) return {};
  const auto waits = [&](Seat other) { return other != seat && table.seats()[other].is_present(); };
  if (std::ranges::none_of(table.people_playing().list(), waits)) return {};

  const SeatState& state = table.seats()[seat];
  Moment at = table.last_entry_at() + in_ms(config.aside_seconds);
  if (!state.is_present()) {
    at = std::min(at, std::max(state.away_since + in_ms(config.away_seconds),
                               table.last_entry_at() + config.bot_pause_ms));
  }
  return {ScheduledAction::Kind::default_move, at, seat};
}

ScheduledAction action_in_play(const Table& table, const Config& config) {
  const Turn turn = table.match().turn();
  if (turn.is_chance()) return {ScheduledAction::Kind::roll, table.last_entry_at()};
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    if (table.seats()[seat].other_events > max_other_events &&
        table.people_playing().contains(seat)) {
      return {ScheduledAction::Kind::eviction, table.last_commit_at(), seat};
    }
  }
  if (const OfferState& draw = table.offer_state(OfferKind::draw); !draw.in_favour.empty()) {
    const Seat asked = 1 - draw.asker;
    if (table.seats()[asked].player.is_bot()) {
      return {ScheduledAction::Kind::bot_draw, table.last_commit_at(), asked};
    }
  }
  ScheduledAction next{ScheduledAction::Kind::expire,
                       rounded_deadline(table.last_commit_at(), config.idle_seconds)};
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    if (!turn.must.contains(seat)) continue;
    if (table.seats()[seat].bot_level() > 0) {
      return {ScheduledAction::Kind::bot_move, table.last_entry_at() + config.bot_pause_ms, seat};
    }
    next =
        earlier(next, earlier(out_of_time(table, seat), out_of_turn_timeout(table, seat, config)));
  }
  return next;
}

/// A move that the server makes never loses on time.
int within_clock(const Table& table, Seat seat, int spent_ms) {
  const auto clocks = table.match().line().clocks();
  return clocks ? std::min(spent_ms, clocks->left_ms(seat)) : spent_ms;
}

/// A bot that failed, or chose a move that the rules refuse, makes the default move.
Expected<void> play_for_bot(PendingCommit& pending, Seat seat, const BotReply& reply) {
  const int spent_ms = within_clock(pending.table(), seat, reply.spent_ms);
  if (!reply.move.empty() &&
      pending.add({.seat = seat, .text = reply.move, .spent_ms = spent_ms})) {
    return {};
  }
  const std::string move = pending.table().match().position().default_move(seat);
  return pending.add({.seat = seat, .text = move, .spent_ms = spent_ms});
}

Expected<void> try_action(PendingCommit& pending, const ScheduledAction& action,
                          const BotReply& reply) {
  const Table& table = pending.table();
  const Seat seat = action.seat;
  switch (action.kind) {
    case ScheduledAction::Kind::roll:
      pending.roll();
      return {};
    case ScheduledAction::Kind::flag:
      return pending.end(Ending::departure(seat, Cause::timed_out));
    case ScheduledAction::Kind::eviction:
      return pending.end(Ending::departure(seat, Cause::left));
    case ScheduledAction::Kind::default_move:
      return pending.add({.kind = TableEvent::Kind::lapsed,
                          .seat = seat,
                          .text = table.match().position().default_move(seat),
                          .spent_ms = within_clock(table, seat, pending.waited_ms())});
    case ScheduledAction::Kind::bot_move:
      return play_for_bot(pending, seat, reply);
    case ScheduledAction::Kind::bot_draw:
      return reply.accepts_draw ? pending.end(Ending::agreement(seat))
                                : pending.add({TableEvent::Kind::declined, seat, "draw"});
    case ScheduledAction::Kind::rematch:
      return pending.add({TableEvent::Kind::rematched});
    default:
      return pending.add({TableEvent::Kind::expired});
  }
}

template <class Item>
void pass_round(std::vector<Item>& by_seat) {
  std::ranges::rotate(by_seat, by_seat.begin() + 1);
}

}  // namespace

ScheduledAction next_action(const Table& table, const Config& config) {
  if (!table.is_open()) {
    if (table.is_rematch_agreed() && !table.has_rematch()) {
      return {ScheduledAction::Kind::rematch, table.last_commit_at()};
    }
    if (table.commits() >= 2 * max_commits)
      return {ScheduledAction::Kind::discard, table.last_commit_at()};
    return {ScheduledAction::Kind::discard,
            rounded_deadline(table.last_entry_at(), config.keep_seconds)};
  }
  if (table.commits() >= max_commits || table.match().entries().size() >= max_entries) {
    return {ScheduledAction::Kind::expire, table.last_commit_at()};
  }
  if (table.phase() == Phase::playing) return action_in_play(table, config);
  return {ScheduledAction::Kind::expire,
          rounded_deadline(table.last_commit_at(), config.lobby_seconds)};
}

void perform_action(PendingCommit& pending, const ScheduledAction& action, const BotReply& reply) {
  if (!try_action(pending, action, reply)) pending.add({TableEvent::Kind::expired}).value();
}

TableConfig rematch_of(const Table& table, Moment now) {
  TableConfig next = table.config();
  renew_secrets(next);
  next.id = table.config().next_id;
  next.made_at = now;
  next.has_chat = table.has_chat();
  next.score = table.score();
  // A new game takes the newest rules, unless it starts from a position that they might refuse.
  if (next.header.position.empty()) next.header.revision = table.match().game().info.revision;
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    next.header.seats[seat] = {table.seats()[seat].player.player};
    next.kept_for[seat] = table.seats()[seat].token;
  }

  const auto& specs = table.match().game().info.options;
  const auto first = std::ranges::find(specs, OptionSpec::Type::first_seat, &OptionSpec::type);
  if (first != specs.end() && next.header.position.empty()) {
    std::string& seat = std::ranges::find(next.header.options, first->key, &Setting::key)->value;
    seat = std::to_string((*parse_int(seat) + 1) % table.seat_count());
  } else {
    pass_round(next.header.seats);
    pass_round(next.kept_for);
    pass_round(next.score.wins);
  }
  return next;
}

}  // namespace ply::server
