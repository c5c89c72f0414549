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

/// Whose turn it is, and the moves that the first seat to act can choose from.
std::pair<Turn, std::vector<std::string>> decision_of(const AnyMatch& match) {
  const Turn turn = match.turn();
  if (turn.must.empty()) return {turn, {}};
  return {turn, match.position().moves(turn.must.first())};
}

void remove_presence(Presences& presences, NodeId node) {
  std::erase_if(presences, [&](const Presence& one) { return one.node == node; });
}

}  // namespace

bool is_on_node(const Presences& presences, NodeId node) {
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
  if (!waits_for_host()) start_if_full(config_.made_at, config_.header.date);
}

bool Table::waits_for_host() const {
  return phase_ == Phase::waiting && config_.start == StartRule::by_host;
}

bool Table::is_full() const {
  return std::ranges::all_of(seats_, &SeatState::is_taken);
}

std::vector<std::optional<Opponent>> Table::opponents() const {
  if (std::ranges::count(seats_, 0, &SeatState::bot_level) == seat_count()) return {};
  // The bots that cover seats come last, so that they take no character from a seated bot.
  std::vector<Participant> players(2 * seats_.size());
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    players[seat] = seats_[seat].player;
    if (const int level = seats_[seat].cover_level; level > 0)
      players[seat_count() + seat].player = BotPlayer{level};
  }
  auto found = opponents_of(match().ladder(), players);
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (!found[seat]) found[seat] = found[seat_count() + seat];
  }
  found.resize(seats_.size());
  return found;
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

bool Table::is_under_way() const {
  const int people = static_cast<int>(std::ranges::count_if(seats_, &SeatState::is_person));
  return is_cover_answered_ || people_who_moved_.size() >= std::min(people, 2);
}

bool Table::is_pairing() const {
  return phase_ == Phase::waiting && config_.access == Access::quick && !config_.is_rematch();
}

bool Table::lets_anyone_fill() const {
  return config_.host.empty() || config_.is_rematch();
}

std::optional<int> Table::seq_of(Seat seat, const std::string& id) const {
  const auto found = seqs_by_id_.find({seat, id});
  return found == seqs_by_id_.end() ? std::nullopt : std::optional(found->second);
}

const GameOffered* Table::offered_game() const {
  return offer(OfferKind::other_game).is_open() ? &offers_.offered_game() : nullptr;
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
  // A commit without events only updates the due time or the number of watchers, so it does not
  // count as activity.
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
      throw std::runtime_error("a stored event is refused: " + applied.error().code);
    }
  }
  finish_commit(commit);
}

Expected<void> Table::apply(const TableEvent& event, Moment at) {
  const auto apply_one = [&]<class Event>(const Event& one) -> Expected<void> {
    if constexpr (std::derived_from<Event, SeatEvent>) {
      if (one.seat < 0 || one.seat >= seat_count()) {
        return fail("no_such_seat", {{"number", one.seat}, {"max", seat_count() - 1}});
      }
    }
    if constexpr (std::derived_from<Event, EntryAdded>) {
      return add_entry(one, at, std::same_as<Event, DefaultMoveAdded>);
    } else if constexpr (std::same_as<Event, TableRestored>) {
      return restore(one);
    } else {
      on(one, at);
      if constexpr (!std::derived_from<Event, ChatSent>) {
        is_rematch_agreed_ |= is_rematch_wanted();
        ++version_;
      }
      return {};
    }
  };
  return std::visit(apply_one, event);
}

/// A rematch needs the agreement of everyone who is present, and of at least two people if two or
/// more played.
bool Table::is_rematch_wanted() const {
  const SeatSet in_favour =
      offer(offered_game() != nullptr ? OfferKind::other_game : OfferKind::rematch).in_favour;
  if (in_favour.empty()) return false;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (seats_[seat].is_present() && !in_favour.contains(seat)) return false;
  }
  return in_favour.size() > 1 || std::ranges::count_if(seats_, &SeatState::is_person) == 1;
}

Expected<void> Table::add_entry(const EntryAdded& entry, Moment at, bool is_default) {
  const bool is_other_seat_leaving =
      ending_in({entry.seat, entry.text}) && !match_.turn().allows(entry.seat);
  const auto decision = is_other_seat_leaving ? std::optional(decision_of(match_)) : std::nullopt;
  const auto added = match_.append({entry.seat, entry.text, false, Timing{entry.ms}});
  if (!added) return added;

  entry_infos_.push_back({entry.id, is_default});
  if (!entry.id.empty()) seqs_by_id_[{entry.seat, entry.id}] = seq();
  if (!decision || *decision != decision_of(match_)) decision_seq_ = seq();
  last_entry_at_ = at;
  for (SeatState& state : seats_) {
    state.away_before_entry = state.is_present() ? 0 : at - state.away_since;
  }
  if (entry.abort) {
    aborted_ = AbortJson{*entry.abort};
    if (entry.abort != AbortCause::by_host) aborted_->seat = entry.seat;
  }
  if (entry.seat != chance_actor) note_entry_by(entry, is_default);
  if (offers_.after_entry(match_.entries().back())) ++version_;
  if (match_.turn().is_over()) {
    phase_ = Phase::over;
    offers_.lapse_all();
    ++version_;
  }
  return {};
}

/// Updates what the table knows of the seat that made an entry.
void Table::note_entry_by(const EntryAdded& entry, bool is_default) {
  SeatState& state = seats_[entry.seat];
  state.lag_left_ms = std::min(state.lag_left_ms - entry.lag_ms + lag_gain_ms, max_lag_ms);
  state.default_moves = is_default ? state.default_moves + 1 : 0;

  // A departure and a move that counts towards being under way both change what people may do.
  if (is_reserved_move(entry.text)) {
    ++version_;
  } else if (state.cover_level > 0) {
    has_cover_moved_ = true;
  } else if (!is_default && state.is_person()) {
    if (!people_who_moved_.contains(entry.seat) || is_cover_answered_ != has_cover_moved_)
      ++version_;
    people_who_moved_.add(entry.seat);
    is_cover_answered_ = has_cover_moved_;
  }
}

Expected<void> Table::restore(const TableRestored& event) {
  if (std::optional<DiceKey> key = match_.header().dice) {
    key->earlier.push_back({key->seed, key->commitment, match_.next_draw()});
    if (!parse_hex(event.text, key->seed)) return fail("not_256_bits");
    key->commitment = commitment_to(*key);
    // `start_if_full` opens the match again from the config's header.
    if (phase_ == Phase::waiting) config_.header.dice = key;
    match_.set_dice(std::move(*key));
  }
  restore_id_ = event.id;
  ++version_;
  return {};
}

void Table::on(const SeatTaken& event, Moment at) {
  seats_[event.seat] = {.player = {.name = event.text},
                        .picture = event.picture,
                        .is_taken = true,
                        .token = event.token,
                        .entropy = event.entropy,
                        .presences = {{event.node, at}},
                        .chat_before = last_chat_number()};
  freed_tokens_.erase(event.token);
  if (!waits_for_host()) start_if_full(at, event.date);
}

void Table::on(const SeatFilled& event, Moment at) {
  seats_[event.seat] = {.player = {BotPlayer{event.level}}, .is_taken = true};
  if (!waits_for_host()) start_if_full(at, event.date);
}

void Table::on(const SeatFreed& event, Moment /*at*/) {
  const std::string& token = seats_[event.seat].token;
  if (event.by_host && !token.empty()) freed_tokens_.insert(token);
  seats_[event.seat] = {};
}

void Table::on(const GameStarted& event, Moment at) {
  start_if_full(at, event.date);
}

void Table::on(const HostConnected& event, Moment at) {
  host_presences_.push_back({event.node, at});
}

void Table::on(const HostDisconnected& event, Moment /*at*/) {
  remove_presence(host_presences_, event.node);
}

void Table::on(const SeatCovered& event, Moment /*at*/) {
  seats_[event.seat].cover_level = event.level;
}

void Table::on(const SeatConnected& event, Moment at) {
  SeatState& state = seats_[event.seat];
  state.presences.push_back({event.node, at});
  state.cover_level = 0;
  ++state.other_events;
}

void Table::on(const SeatDisconnected& event, Moment at) {
  SeatState& state = seats_[event.seat];
  remove_presence(state.presences, event.node);
  state.away_since = at;
}

void Table::on(const OfferMade& event, Moment /*at*/) {
  ++seats_[event.seat].other_events;
  offers_.agree(event.text, event.seat);
}

void Table::on(const GameOffered& event, Moment /*at*/) {
  ++seats_[event.seat].other_events;
  offers_.offer_game(event);
}

void Table::on(const OfferDeclined& event, Moment at) {
  ++seats_[event.seat].other_events;
  offers_.decline(event.text, event.seat, at);
}

void Table::on(const AgreementWithdrawn& event, Moment /*at*/) {
  ++seats_[event.seat].other_events;
  offers_.withdraw_agreement(event.text, event.seat);
}

void Table::on(const ChatSent& event, Moment at) {
  add_chat({.seat = event.seat, .text = event.text}, at);
}

void Table::on(const PhraseSent& event, Moment at) {
  add_chat({.seat = event.seat, .phrase = event.text}, at);
}

void Table::on(const ChatDisabled& /*event*/, Moment /*at*/) {
  ++chat_switches_;
}

void Table::on(const ChatEnabled& /*event*/, Moment /*at*/) {
  ++chat_switches_;
}

void Table::on(const RematchCreated& /*event*/, Moment /*at*/) {
  has_rematch_ = true;
}

void Table::on(const TableExpired& /*event*/, Moment at) {
  phase_ = Phase::expired;
  last_entry_at_ = at;
  offers_.lapse_all();
  host_presences_.clear();
}

void Table::on(const TableClosed& /*event*/, Moment at) {
  on(TableExpired{}, at);
  is_closed_ = true;
}

void Table::add_chat(ChatMessage line, Moment at) {
  ++seats_[line.seat].other_events;
  seats_[line.seat].chat.spend(static_cast<double>(at), chat_rate);
  line.number = last_chat_number() + 1;
  if (chat_.size() == chat_lines_kept) chat_.erase(chat_.begin());
  chat_.push_back(std::move(line));
}

void Table::start_if_full(Moment at, const std::string& date) {
  if (phase_ != Phase::waiting || !is_full()) return;
  Header header = config_.header;
  header.date = date;
  header.origin = Origin::online;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    header.seats[seat] = seats_[seat].player;
    if (header.dice) header.dice->entropy += (seat > 0 ? ":" : "") + seats_[seat].entropy;
  }
  match_ = ForkingMatch(AnyMatch::open(games_, std::move(header)).value());
  phase_ = match_.turn().is_over() ? Phase::over : Phase::playing;
  has_started_ = true;
  host_presences_.clear();
  started_at_ = at;
  last_entry_at_ = at;
}

}  // namespace ply::server
