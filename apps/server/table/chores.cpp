#include "apps/server/table/chores.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// A log must end somewhere. Whoever fills it with other things than moves is put out of the game,
/// and so cannot make it expire.
constexpr int max_remarks = 10'000;
/// An arrival may bring two more pages: a departure and a cover.
constexpr int max_pages = max_entries + 4 * max_remarks * max_seats;

/// A clock starts after its seat's first move. For that move there is the whole clock, or this.
constexpr int least_first_move_ms = 120'000;

/// In a long game of chance, one missed roll should not cost a seat.
constexpr int lapses_forgiven = 2;

constexpr Moment in_ms(int seconds) {
  return seconds * Moment{1'000};
}

/// Rounded up, so that most pages leave the stored time as it is.
Moment roughly(Moment from, int seconds) {
  const Moment grain = in_ms(seconds) / 20;
  return (from + in_ms(seconds) + grain - 1) / grain * grain;
}

Chore earlier(const Chore& one, const Chore& other) {
  return other.at < one.at ? other : one;
}

/// The end of a person's time, with the lag that they may still be granted.
Chore out_of_time(const Table& table, Seat seat) {
  const Chair& chair = table.chairs()[seat];
  const AnyMatch& match = table.match();
  const Moment from = table.last_entry_at() + chair.lag_left_ms;
  if (const auto clocks = match.line().clocks()) {
    const int left = clocks->left_ms(seat);
    const bool is_running = clocks->is_running(seat, match.turn());
    return {Chore::Kind::flag, from + (is_running ? left : std::max(left, least_first_move_ms)),
            seat};
  }
  if (table.charter().turn_ms == 0) return {};
  const bool is_forgiven = match.game().has_chance &&
                           (chair.lapses < lapses_forgiven || match.position().is_out_of_turn());
  return {is_forgiven ? Chore::Kind::default_move : Chore::Kind::flag,
          from + table.charter().turn_ms, seat};
}

/// A bid or an offer is answered for a seat that keeps someone else waiting.
Chore unanswered_aside(const Table& table, Seat seat, const Config& config) {
  if (!table.match().position().is_out_of_turn()) return {};
  const auto waits = [&](Seat other) {
    return other != seat && table.chairs()[other].is_present();
  };
  if (std::ranges::none_of(table.people_playing().list(), waits)) return {};

  const Chair& chair = table.chairs()[seat];
  Moment at = table.last_entry_at() + in_ms(config.aside_seconds);
  if (!chair.is_present()) {
    at = std::min(at, std::max(chair.away_since + in_ms(config.away_seconds),
                               table.last_entry_at() + config.bot_pause_ms));
  }
  return {Chore::Kind::default_move, at, seat};
}

Chore chore_in_play(const Table& table, const Config& config) {
  const Turn turn = table.match().turn();
  if (turn.is_chance()) return {Chore::Kind::roll, table.last_entry_at()};
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    if (table.chairs()[seat].remarks > max_remarks && table.people_playing().contains(seat)) {
      return {Chore::Kind::eviction, table.last_page_at(), seat};
    }
  }
  if (const Poll& draw = table.poll(Offer::draw); !draw.in_favour.empty()) {
    const Seat asked = 1 - draw.asker;
    if (table.chairs()[asked].player.is_bot()) {
      return {Chore::Kind::bot_draw, table.last_page_at(), asked};
    }
  }
  Chore next{Chore::Kind::expire, roughly(table.last_page_at(), config.idle_seconds)};
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    if (!turn.must.contains(seat)) continue;
    if (table.chairs()[seat].bot_level() > 0) {
      return {Chore::Kind::bot_move, table.last_entry_at() + config.bot_pause_ms, seat};
    }
    next = earlier(next, earlier(out_of_time(table, seat), unanswered_aside(table, seat, config)));
  }
  return next;
}

/// A move that the server makes never loses on time.
int within_clock(const Table& table, Seat seat, int spent_ms) {
  const auto clocks = table.match().line().clocks();
  return clocks ? std::min(spent_ms, clocks->left_ms(seat)) : spent_ms;
}

/// A bot that failed, or chose a move that the rules refuse, makes the default move.
Expected<void> play_for_bot(Draft& draft, Seat seat, const Thought& thought) {
  const int spent_ms = within_clock(draft.table(), seat, thought.spent_ms);
  if (!thought.move.empty() &&
      draft.add({.seat = seat, .text = thought.move, .spent_ms = spent_ms})) {
    return {};
  }
  const std::string move = draft.table().match().position().default_move(seat);
  return draft.add({.seat = seat, .text = move, .spent_ms = spent_ms});
}

Expected<void> try_chore(Draft& draft, const Chore& chore, const Thought& thought) {
  const Table& table = draft.table();
  const Seat seat = chore.seat;
  switch (chore.kind) {
    case Chore::Kind::roll:
      draft.roll();
      return {};
    case Chore::Kind::flag:
      return draft.end(Ending::departure(seat, Cause::timed_out));
    case Chore::Kind::eviction:
      return draft.end(Ending::departure(seat, Cause::left));
    case Chore::Kind::default_move:
      return draft.add({.kind = Fact::Kind::lapsed,
                        .seat = seat,
                        .text = table.match().position().default_move(seat),
                        .spent_ms = within_clock(table, seat, draft.waited_ms())});
    case Chore::Kind::bot_move:
      return play_for_bot(draft, seat, thought);
    case Chore::Kind::bot_draw:
      return thought.accepts_draw ? draft.end(Ending::agreement(seat))
                                  : draft.add({Fact::Kind::declined, seat, "draw"});
    case Chore::Kind::rematch:
      return draft.add({Fact::Kind::rematched});
    default:
      return draft.add({Fact::Kind::expired});
  }
}

template <class Item>
void pass_round(std::vector<Item>& by_seat) {
  std::ranges::rotate(by_seat, by_seat.begin() + 1);
}

}  // namespace

Chore next_chore(const Table& table, const Config& config) {
  if (!table.is_open()) {
    if (table.is_rematch_agreed() && !table.has_rematch()) {
      return {Chore::Kind::rematch, table.last_page_at()};
    }
    if (table.pages() >= 2 * max_pages) return {Chore::Kind::discard, table.last_page_at()};
    return {Chore::Kind::discard, roughly(table.last_entry_at(), config.keep_seconds)};
  }
  if (table.pages() >= max_pages || table.match().entries().size() >= max_entries) {
    return {Chore::Kind::expire, table.last_page_at()};
  }
  if (table.phase() == Phase::playing) return chore_in_play(table, config);
  return {Chore::Kind::expire, roughly(table.last_page_at(), config.lobby_seconds)};
}

void do_chore(Draft& draft, const Chore& chore, const Thought& thought) {
  if (!try_chore(draft, chore, thought)) draft.add({Fact::Kind::expired}).value();
}

Charter rematch_of(const Table& table, Moment now) {
  Charter next = table.charter();
  renew_secrets(next);
  next.id = table.charter().next_id;
  next.made_at = now;
  next.has_chat = table.has_chat();
  next.score = table.score();
  // A new game takes the newest rules, unless it starts from a position that they might refuse.
  if (next.header.position.empty()) next.header.revision = table.match().game().info.revision;
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    next.header.seats[seat] = {table.chairs()[seat].player.player};
    next.kept_for[seat] = table.chairs()[seat].token;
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
