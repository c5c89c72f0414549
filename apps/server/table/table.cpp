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
std::pair<Turn, std::vector<std::string>> question_of(const AnyMatch& match) {
  const Turn turn = match.turn();
  if (turn.must.empty()) return {turn, {}};
  return {turn, match.position().moves(turn.must.first())};
}

}  // namespace

bool Chair::is_on(NodeId node) const {
  return std::ranges::count(presences, node, &Presence::node) > 0;
}

Expected<Table> Table::open(Games games, Charter charter) {
  auto match = AnyMatch::open(games, charter.header);
  if (!match) return failure(match);
  return Table(games, std::move(charter), std::move(*match));
}

Table::Table(Games games, Charter charter, AnyMatch match)
    : games_(games),
      charter_(std::move(charter)),
      match_(std::move(match)),
      last_page_at_(charter_.made_at),
      last_entry_at_(charter_.made_at) {
  chairs_.reserve(match_.seat_count());
  for (const Participant& player : match_.header().seats) {
    chairs_.push_back({.player = player,
                       .is_taken = player.is_bot(),
                       .token = charter_.kept_for[chairs_.size()]});
  }
  start_if_full(charter_.made_at, charter_.header.date);
}

std::optional<Seat> Table::seat_of(std::string_view token) const {
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (chairs_[seat].is_person() && chairs_[seat].token == token) return seat;
  }
  return std::nullopt;
}

SeatSet Table::people_playing() const {
  SeatSet people;
  for (Seat seat = 0; seat < seat_count() && phase_ == Phase::playing; ++seat) {
    if (chairs_[seat].is_person() && match_.position().is_playing(seat)) people.add(seat);
  }
  return people;
}

bool Table::is_pairing() const {
  return phase_ == Phase::waiting && charter_.access == Access::quick && !charter_.is_rematch();
}

bool Table::lets_anyone_fill() const {
  return charter_.host.empty() || charter_.is_rematch();
}

Score Table::score() const {
  Score score = charter_.score;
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

void Table::turn_page(const Page& page) {
  ++pages_;
  last_node_ = page.node;
  std::erase_if(watchers_, [&](const NodeWatchers& some) { return some.node == page.node; });
  if (page.watchers > 0) watchers_.push_back({page.node, page.watchers, page.at});
  // A page without facts only corrects when the table is due or how many watch, and is no sign of
  // life.
  if (page.facts.empty()) {
    ++empty_pages_;
    last_empty_page_at_ = page.at;
  } else {
    last_page_at_ = page.at;
  }
}

void Table::replay(const Page& page) {
  for (const Fact& fact : page.facts) {
    if (const auto applied = apply(fact, page.at); !applied) {
      throw std::runtime_error("a stored fact is refused: " + applied.error().code);
    }
  }
  turn_page(page);
}

Expected<void> Table::apply(const Fact& fact, Moment at) {
  using enum Fact::Kind;
  if (fact.is_entry()) return enter(fact, at);
  if (fact.kind == restored) return note_restore(fact);
  if (fact.seat < 0 || fact.seat >= seat_count()) {
    return fail("no_such_seat", {{"number", fact.seat}, {"max", seat_count() - 1}});
  }
  switch (fact.kind) {
    case said:
    case signalled:
      say(fact, at);
      return {};
    case offered:
    case declined:
      vote(fact);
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
      polls_ = {};
      break;
    default:
      change_chair(fact, at);
      start_if_full(at, fact.date);
  }
  is_rematch_agreed_ |= is_rematch_wanted();
  ++edition_;
  return {};
}

/// A rematch waits for everyone who is here, and for more than one where there were more.
bool Table::is_rematch_wanted() const {
  const SeatSet in_favour = poll(Offer::rematch).in_favour;
  if (in_favour.empty()) return false;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (chairs_[seat].is_present() && !in_favour.contains(seat)) return false;
  }
  return in_favour.size() > 1 || std::ranges::count_if(chairs_, &Chair::is_person) == 1;
}

Expected<void> Table::enter(const Fact& fact, Moment at) {
  const bool is_bystander_leaving =
      ending_in({fact.seat, fact.text}) && !match_.turn().allows(fact.seat);
  const auto question = is_bystander_leaving ? std::optional(question_of(match_)) : std::nullopt;
  const auto added = match_.append({fact.seat, fact.text, false, Timing{fact.spent_ms}});
  if (!added) return added;

  const bool is_default = fact.kind == Fact::Kind::lapsed;
  receipts_.push_back({fact.id, is_default});
  if (!fact.id.empty()) seqs_by_id_[{fact.seat, fact.id}] = seq();
  if (!question || *question != question_of(match_)) decision_seq_ = seq();
  last_entry_at_ = at;
  if (fact.seat != chance_actor) {
    Chair& chair = chairs_[fact.seat];
    chair.lag_left_ms = std::min(chair.lag_left_ms - fact.lag_ms + lag_gain_ms, max_lag_ms);
    chair.lapses = is_default ? chair.lapses + 1 : 0;
  }
  if (match_.turn().is_over()) {
    phase_ = Phase::over;
    polls_ = {};
    ++edition_;
  }
  lapse_offers(fact.seat);
  return {};
}

/// A take-back is asked of one position. A draw stays on offer until the other side moves.
void Table::lapse_offers(Actor actor) {
  for (const Offer offer : {Offer::draw, Offer::take_back}) {
    Poll& poll = polls_[static_cast<std::size_t>(offer)];
    poll.have_asked = {};
    const bool stands = offer == Offer::draw && (actor == poll.asker || actor == chance_actor);
    if (poll.in_favour.empty() || stands) continue;
    poll = {};
    ++edition_;
  }
}

void Table::change_chair(const Fact& fact, Moment at) {
  using enum Fact::Kind;
  Chair& chair = chairs_[fact.seat];
  if (fact.kind == sat) {
    chair = {.player = {.name = fact.text},
             .is_taken = true,
             .token = fact.token,
             .entropy = fact.entropy,
             .presences = {{fact.node, at}},
             .chat_before = last_chat_number()};
  } else if (fact.kind == stood) {
    chair = {};
  } else if (fact.kind == filled) {
    chair = {.player = {BotPlayer{fact.level}}, .is_taken = true};
  } else if (fact.kind == came) {
    chair.presences.push_back({fact.node, at});
    chair.cover_level = 0;
    ++chair.remarks;
  } else if (fact.kind == went) {
    std::erase_if(chair.presences, [&](const Presence& one) { return one.node == fact.node; });
    chair.away_since = at;
  } else if (fact.kind == covered) {
    chair.cover_level = fact.level;
  }
}

Expected<void> Table::note_restore(const Fact& fact) {
  if (std::optional<DiceKey> key = match_.header().dice) {
    key->earlier.push_back({key->seed, key->commitment, match_.next_draw()});
    if (!parse_hex(fact.text, key->seed)) return fail("not_256_bits");
    key->commitment = commitment_to(*key);
    // A game that has not begun takes its key from the charter when it does.
    if (phase_ == Phase::waiting) charter_.header.dice = key;
    match_.set_dice(std::move(*key));
  }
  restore_id_ = fact.id;
  ++edition_;
  return {};
}

void Table::vote(const Fact& fact) {
  ++chairs_[fact.seat].remarks;
  Poll& poll = polls_.at(std::ranges::find(offer_names, fact.text) - offer_names.begin());
  if (fact.kind == Fact::Kind::declined) {
    poll.in_favour = {};
    // Whoever turns an offer down, or withdraws it, may think better of that.
    poll.have_asked.remove(fact.seat);
    return;
  }
  if (poll.in_favour.empty()) {
    poll.asker = fact.seat;
    poll.have_asked.add(fact.seat);
  }
  poll.in_favour.add(fact.seat);
}

void Table::say(const Fact& fact, Moment at) {
  ++chairs_[fact.seat].remarks;
  chairs_[fact.seat].chat.spend(static_cast<double>(at), chat_rate);
  const int number = last_chat_number() + 1;
  if (chat_.size() == chat_lines_kept) chat_.erase(chat_.begin());
  chat_.push_back({number, fact.seat, fact.text, fact.kind == Fact::Kind::signalled});
}

void Table::start_if_full(Moment at, const std::string& date) {
  if (phase_ != Phase::waiting || !std::ranges::all_of(chairs_, &Chair::is_taken)) return;
  Header header = charter_.header;
  header.date = date;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    header.seats[seat] = chairs_[seat].player;
    if (header.dice) header.dice->entropy += (seat > 0 ? ":" : "") + chairs_[seat].entropy;
  }
  match_ = ForkingMatch(AnyMatch::open(games_, std::move(header)).value());
  phase_ = match_.turn().is_over() ? Phase::over : Phase::playing;
  started_at_ = at;
  last_entry_at_ = at;
}

}  // namespace ply::server
