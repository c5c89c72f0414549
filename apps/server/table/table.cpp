#include "apps/server/table/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "apps/host/dice.hpp"
#include "engine/core/text.hpp"
#include "engine/match/entry_text.hpp"

namespace ply::server {
namespace {

constexpr std::size_t chat_lines_kept = 60;

/// All that a seat which must act is choosing from.
std::pair<Turn, std::vector<std::string>> decision_of(const AnyMatch& match) {
  const Turn turn = match.turn();
  if (turn.must.empty()) return {turn, {}};
  return {turn, match.position().moves(turn.must.first())};
}

}  // namespace

bool SeatState::is_on(NodeId node) const {
  return std::ranges::count(presences, node, &Presence::node) > 0;
}

Expected<Table> Table::open(Games games, TableConfig table_config) {
  auto match = AnyMatch::open(games, table_config.header);
  if (!match) return failure(match);
  return Table(games, std::move(table_config), std::move(*match));
}

Table::Table(Games games, TableConfig table_config, AnyMatch match)
    : games_(games),
      config_(std::move(table_config)),
      match_(std::move(match)),
      last_commit_at_(config_.made_at),
      last_entry_at_(config_.made_at) {
  seats_.reserve(match_.seat_count());
  for (const Participant& player : match_.header().seats) {
    seats_.push_back(
        {.player = player, .is_taken = player.is_bot(), .token = config_.kept_for[seats_.size()]});
  }
  start_if_full(config_.made_at, config_.header.date);
}

std::optional<Seat> Table::seat_of(std::string_view token) const {
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (seats_[seat].is_person() && seats_[seat].token == token) return seat;
  }
  return std::nullopt;
}

SeatSet Table::people_playing() const {
  SeatSet people;
  for (Seat seat = 0; seat < seat_count() && phase_ == Phase::playing; ++seat) {
    if (seats_[seat].is_person() && match_.position().is_playing(seat)) people.add(seat);
  }
  return people;
}

bool Table::is_pairing() const {
  return phase_ == Phase::waiting && config_.access == Access::quick && !config_.is_rematch();
}

bool Table::lets_anyone_fill() const {
  return config_.host.empty() || config_.is_rematch();
}

Score Table::score() const {
  Score score = config_.score;
  if (phase_ != Phase::over) return score;
  const auto ranks = match_.result()->ranks;
  const auto places = std::span(ranks).first(seat_count());
  if (std::ranges::count(places, 1) == 1) {
    ++score.wins[std::ranges::find(places, 1) - places.begin()];
  } else {
    ++score.draws;
  }
  return score;
}

std::optional<int> Table::seq_of(Seat seat, const std::string& id) const {
  const auto found = seqs_by_id_.find({seat, id});
  return found == seqs_by_id_.end() ? std::nullopt : std::optional(found->second);
}

int Table::watchers_on(NodeId node) const {
  const auto found = std::ranges::find(watchers_, node, &NodeWatchers::node);
  return found == watchers_.end() ? 0 : found->count;
}

void Table::finish_commit(const Commit& commit) {
  ++commits_;
  last_node_ = commit.node;
  std::erase_if(watchers_, [&](const NodeWatchers& some) { return some.node == commit.node; });
  if (commit.watchers > 0) watchers_.push_back({commit.node, commit.watchers, commit.at});
  // A page without facts only corrects when the table is due or how many watch, and is no sign of
  // life.
  if (commit.events.empty()) {
    ++empty_commits_;
    last_empty_commit_at_ = commit.at;
  } else {
    last_commit_at_ = commit.at;
  }
}

void Table::replay(const Commit& commit) {
  for (const TableEvent& event : commit.events) {
    if (const auto applied = apply(event, commit.at); !applied) {
      throw std::runtime_error("a stored fact is refused: " + applied.error().code);
    }
  }
  finish_commit(commit);
}

Expected<void> Table::apply(const TableEvent& event, Moment at) {
  using enum TableEvent::Kind;
  if (event.is_entry()) return enter(event, at);
  if (event.kind == restored) return apply_restore(event);
  if (event.seat < 0 || event.seat >= seat_count()) {
    return fail("no_such_seat", {{"number", event.seat}, {"max", seat_count() - 1}});
  }
  switch (event.kind) {
    case said:
    case signalled:
      say(event, at);
      return {};
    case offered:
    case declined:
      vote(event);
      break;
    case muted:
    case unmuted:
      ++chat_switches_;
      break;
    case rematched:
      has_rematch_ = true;
      break;
    case expired:
      phase_ = Phase::expired;
      last_entry_at_ = at;
      offers_ = {};
      break;
    default:
      change_seat(event, at);
      start_if_full(at, event.date);
  }
  is_rematch_agreed_ |= is_rematch_wanted();
  ++version_;
  return {};
}

/// A rematch waits for everyone who is here, and for more than one where there were more.
bool Table::is_rematch_wanted() const {
  const SeatSet in_favour = offer_state(OfferKind::rematch).in_favour;
  if (in_favour.empty()) return false;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (seats_[seat].is_present() && !in_favour.contains(seat)) return false;
  }
  return in_favour.size() > 1 || std::ranges::count_if(seats_, &SeatState::is_person) == 1;
}

Expected<void> Table::enter(const TableEvent& event, Moment at) {
  const bool is_other_seat_leaving =
      ending_in({event.seat, event.text}) && !match_.turn().allows(event.seat);
  const auto decision = is_other_seat_leaving ? std::optional(decision_of(match_)) : std::nullopt;
  const auto added = match_.append({event.seat, event.text, false, Timing{event.spent_ms}});
  if (!added) return added;

  const bool is_default = event.kind == TableEvent::Kind::lapsed;
  entry_infos_.push_back({event.id, is_default});
  if (!event.id.empty()) seqs_by_id_[{event.seat, event.id}] = seq();
  if (!decision || *decision != decision_of(match_)) decision_seq_ = seq();
  last_entry_at_ = at;
  if (event.seat != chance_actor) {
    SeatState& state = seats_[event.seat];
    state.lag_left_ms = std::min(state.lag_left_ms - event.lag_ms + lag_gain_ms, max_lag_ms);
    state.default_moves = is_default ? state.default_moves + 1 : 0;
  }
  if (match_.turn().is_over()) {
    phase_ = Phase::over;
    offers_ = {};
    ++version_;
  }
  expire_offers(event.seat);
  return {};
}

/// A take-back is asked of one position. A draw stays on offer until the other side moves.
void Table::expire_offers(Actor actor) {
  for (const OfferKind offer : {OfferKind::draw, OfferKind::take_back}) {
    OfferState& offer_state = offers_[static_cast<std::size_t>(offer)];
    offer_state.have_asked = {};
    const bool stands =
        offer == OfferKind::draw && (actor == offer_state.asker || actor == chance_actor);
    if (offer_state.in_favour.empty() || stands) continue;
    offer_state = {};
    ++version_;
  }
}

void Table::change_seat(const TableEvent& event, Moment at) {
  using enum TableEvent::Kind;
  SeatState& state = seats_[event.seat];
  if (event.kind == sat) {
    state = {.player = {.name = event.text},
             .is_taken = true,
             .token = event.token,
             .entropy = event.entropy,
             .presences = {{event.node, at}},
             .chat_before = last_chat_number()};
  } else if (event.kind == stood) {
    state = {};
  } else if (event.kind == filled) {
    state = {.player = {BotPlayer{event.level}}, .is_taken = true};
  } else if (event.kind == came) {
    state.presences.push_back({event.node, at});
    state.cover_level = 0;
    ++state.other_events;
  } else if (event.kind == went) {
    std::erase_if(state.presences, [&](const Presence& one) { return one.node == event.node; });
    state.away_since = at;
  } else if (event.kind == covered) {
    state.cover_level = event.level;
  }
}

Expected<void> Table::apply_restore(const TableEvent& event) {
  if (std::optional<DiceKey> key = match_.header().dice) {
    key->earlier.push_back({key->seed, key->commitment, match_.next_draw()});
    if (!parse_hex(event.text, key->seed)) return fail("not_256_bits");
    key->commitment = commitment_to(*key);
    // A game that has not begun takes its key from the charter when it does.
    if (phase_ == Phase::waiting) config_.header.dice = key;
    match_.set_dice(std::move(*key));
  }
  restore_id_ = event.id;
  ++version_;
  return {};
}

void Table::vote(const TableEvent& event) {
  ++seats_[event.seat].other_events;
  OfferState& offer_state =
      offers_.at(std::ranges::find(offer_names, event.text) - offer_names.begin());
  if (event.kind == TableEvent::Kind::declined) {
    offer_state.in_favour = {};
    // Whoever turns an offer down, or withdraws it, may think better of that.
    offer_state.have_asked.remove(event.seat);
    return;
  }
  if (offer_state.in_favour.empty()) {
    offer_state.asker = event.seat;
    offer_state.have_asked.add(event.seat);
  }
  offer_state.in_favour.add(event.seat);
}

void Table::say(const TableEvent& event, Moment at) {
  ++seats_[event.seat].other_events;
  seats_[event.seat].chat.spend(static_cast<double>(at), chat_rate);
  const int number = last_chat_number() + 1;
  if (chat_.size() == chat_lines_kept) chat_.erase(chat_.begin());
  chat_.push_back({number, event.seat, event.text, event.kind == TableEvent::Kind::signalled});
}

void Table::start_if_full(Moment at, const std::string& date) {
  if (phase_ != Phase::waiting || !std::ranges::all_of(seats_, &SeatState::is_taken)) return;
  Header header = config_.header;
  header.date = date;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    header.seats[seat] = seats_[seat].player;
    if (header.dice) header.dice->entropy += (seat > 0 ? ":" : "") + seats_[seat].entropy;
  }
  match_ = ForkingMatch(AnyMatch::open(games_, std::move(header)).value());
  phase_ = match_.turn().is_over() ? Phase::over : Phase::playing;
  started_at_ = at;
  last_entry_at_ = at;
}

}  // namespace ply::server
