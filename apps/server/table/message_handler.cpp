#include "apps/server/table/message_handler.hpp"

#include <algorithm>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/table/departures.hpp"
#include "apps/server/table/made_up_names.hpp"
#include "apps/server/table/next_table.hpp"
#include "engine/match/entry_text.hpp"

namespace ply::server {
namespace {

/// This limit keeps a host from filling the table's log.
constexpr int max_chat_switches = 200;

/// How long a seat whose offer of a rematch or another game was declined must wait to ask again.
constexpr Moment rematch_pause_ms = 10'000;

/// The number of plies that remain when a seat's last decision is taken back.
Expected<std::size_t> take_back_target(const AnyMatch& match, Seat seat) {
  const std::vector<Step>& steps = match.line().steps();
  for (std::size_t ply = steps.size(); ply-- > 0;) {
    const Entry& entry = steps[ply].entry;
    // The same dice would come again, so going back past a roll would reveal the future.
    if (entry.actor == chance_actor || steps[ply].ending) return fail("past_take_back");
    if (entry.actor == seat && !steps[ply].is_forced) return ply;
  }
  return fail("nothing_to_take_back");
}

}  // namespace

MessageHandler::MessageHandler(PendingCommit& pending, const Sender& sender, const Config& config)
    : pending_(pending),
      table_(pending.table()),
      sender_(sender),
      config_(config),
      role_(role_of(table_, sender)) {}

Expected<void> MessageHandler::handle(const ClientMessage& message) {
  return std::visit([this](const auto& one) { return this->on(one); }, message);
}

std::optional<Seat> MessageHandler::free_seat(std::optional<Seat> wanted) const {
  std::optional<Seat> found;
  for (Seat seat = 0; seat < table_.seat_count(); ++seat) {
    const SeatState& state = table_.seats()[seat];
    if (state.is_taken) continue;
    if (state.token == sender_.token) return seat;
    if (state.token.empty() && (!found || seat == wanted)) found = seat;
  }
  return found;
}

Expected<void> MessageHandler::on(const JoinRequest& join) {
  if (role_.seat || join.watch || !check_lobby(table_)) return {};
  // A client reconnects by itself, which must not undo the host's decision.
  if (role_.is_freed && !sender_.has_joined) return {};
  // Free the seat of anyone who has stopped waiting, so that nobody is paired with them.
  for (Seat seat = 0; seat < table_.seat_count() && table_.is_pairing(); ++seat) {
    const SeatState& state = table_.seats()[seat];
    if (state.is_person() && !state.is_present()) pending_.add(SeatFreed{{seat}}).value();
  }
  const auto seat = free_seat(join.seat);
  if (!seat) return {};
  SeatTaken taken{{*seat}, pending_.node(), join.name, sender_.token, join.entropy};
  // A stranger's name and picture are not even stored, so no later setting can reveal them.
  if (!has_made_up_names(table_.config(), config_)) {
    taken.picture = join.picture;
  } else if (!join.name.empty()) {
    taken.text = new_made_up_name(table_, sender_.token);
  }
  return pending_.add(std::move(taken));
}

Expected<void> MessageHandler::on(const MoveRequest& move) {
  if (role_.seat && table_.seq_of(*role_.seat, move.id_text)) return {};
  if (const auto player = check_player(table_, role_); !player) return player;
  if (is_host_only(move.move)) return fail("not_a_move", {{"move", move.move}});
  if (is_reserved_move(move.move)) {
    EntryAdded entry = departure_entry(table_, *role_.seat, Cause::resigned, pending_.waited_ms());
    entry.id = move.id_text;
    return pending_.add(std::move(entry));
  }
  if (move.seq > table_.seq())
    return fail("bad_seq", {{"seq", move.seq}, {"latest", table_.seq()}});
  if (move.seq < table_.decision_seq()) return fail("stale");
  return play(move);
}

/// The client says how long it thought. The rest of the wait counts as lag, up to the seat's quota.
Expected<void> MessageHandler::play(const MoveRequest& move) {
  const Turn turn = table_.match().turn();
  if (!turn.allows(*role_.seat)) return fail("not_your_turn");
  const int waited = pending_.waited_ms();
  const int claimed = std::clamp(move.ms.value_or(waited), 0, waited);
  const bool is_charged = table_.config().is_timed() && turn.must.contains(*role_.seat);
  const int lag =
      is_charged ? std::min(waited - claimed, table_.seats()[*role_.seat].lag_left_ms) : 0;
  const int limit = table_.config().turn_ms;
  if (is_charged && limit > 0 && waited - lag > limit) return fail("out_of_time");
  return pending_.add(EntryAdded{.seat = *role_.seat,
                                 .ms = waited - lag,
                                 .lag_ms = lag,
                                 .text = move.move,
                                 .id = move.id_text});
}

Expected<void> MessageHandler::may_offer(OfferKind kind) const {
  if (leads_to_new_table(kind)) {
    if (!role_.seat) return fail("not_seated");
    if (const auto alive = check_not_expired(table_); !alive) return alive;
    if (table_.phase() != Phase::over) return fail("not_over");
    if (table_.is_rematch_agreed()) return fail("already_offered");
    return {};
  }
  if (const auto player = check_player(table_, role_); !player) return player;
  if (kind == OfferKind::draw) return table_.match().line().check(Ending::agreement(*role_.seat));
  return {};
}

Expected<void> MessageHandler::check_may_ask_again(OfferKind kind) const {
  const OfferState& offer = table_.offer(kind);
  if (!offer.have_asked.contains(*role_.seat)) return {};
  if (!leads_to_new_table(kind)) return fail("already_offered");
  const Moment left_ms = offer.declined_at + rematch_pause_ms - pending_.now();
  if (left_ms <= 0) return {};
  return fail("offer_too_soon", {{"seconds", static_cast<int>((left_ms + 999) / 1'000)}});
}

/// An offer of the game and options that are on offer agrees to that. Any other replaces it.
Expected<void> MessageHandler::offer_other_game(const OfferRequest& request) {
  const auto wanted = game_offer_of(table_, *role_.seat, request);
  if (!wanted) return failure(wanted);
  if (const GameOffered* open = table_.offered_game()) {
    const bool is_same = open->game == wanted->game && open->options == wanted->options;
    if (is_same && table_.offer(request.kind).in_favour.contains(*role_.seat))
      return fail("already_offered");
    if (request.new_) return fail("offer_open");
    if (is_same) return pending_.add(OfferMade{{*role_.seat}, request.kind});
    if (open->seat == role_.seat) return pending_.add(*wanted);
  }
  if (const auto allowed = check_may_ask_again(request.kind); !allowed) return allowed;
  return pending_.add(*wanted);
}

Expected<void> MessageHandler::on(const OfferRequest& request) {
  if (const auto allowed = may_offer(request.kind); !allowed) return allowed;
  if (request.kind == OfferKind::other_game) return offer_other_game(request);
  const OfferState& offer = table_.offer(request.kind);
  const bool is_new = !offer.is_open();
  if (offer.in_favour.contains(*role_.seat)) return fail("already_offered");
  if (const auto allowed = check_may_ask_again(request.kind); is_new && !allowed) return allowed;
  if (!is_new && request.new_) return fail("offer_open");
  if (is_new && request.kind == OfferKind::take_back) {
    const auto target = take_back_target(table_.match(), *role_.seat);
    if (!target) return failure(target);
  }
  agree(request.kind);
  return {};
}

Expected<void> MessageHandler::check_answer(OfferKind kind, int id) const {
  if (!role_.seat) return fail("not_seated");
  const OfferState& offer = table_.offer(kind);
  const bool is_settled = leads_to_new_table(kind) && table_.is_rematch_agreed();
  if (!offer.is_open() || offer.id != id || is_settled) return fail("no_offer");
  return {};
}

Expected<void> MessageHandler::on(const AcceptRequest& request) {
  if (const auto open = check_answer(request.kind, request.offer); !open) return open;
  if (const auto allowed = may_offer(request.kind); !allowed) return allowed;
  const OfferState& offer = table_.offer(request.kind);
  if (offer.asker == role_.seat) return fail("already_offered");
  if (!offer.in_favour.contains(*role_.seat)) agree(request.kind);
  return {};
}

Expected<void> MessageHandler::on(const DeclineRequest& request) {
  if (request.offer) {
    if (const auto open = check_answer(request.kind, *request.offer); !open) return open;
  }
  if (const auto allowed = may_offer(request.kind); !allowed) return allowed;
  const OfferState& offer = table_.offer(request.kind);
  if (!offer.is_open()) return fail("no_offer");
  if (offer.asker != role_.seat && offer.in_favour.contains(*role_.seat)) {
    return pending_.add(AgreementWithdrawn{{*role_.seat}, request.kind});
  }
  return pending_.add(OfferDeclined{{*role_.seat}, request.kind});
}

void MessageHandler::agree(OfferKind kind) {
  pending_.add(OfferMade{{*role_.seat}, kind}).value();
  // The entry is refused only if the log is full, and then the table expires.
  std::ignore = apply_if_agreed(kind);
}

/// Bots always agree to a take-back, and answer a draw offer later, in a scheduled action. A bot
/// that covers for a person agrees to nothing. `Table` itself decides when a rematch is agreed.
Expected<void> MessageHandler::apply_if_agreed(OfferKind kind) {
  const OfferState offer = table_.offer(kind);
  if (leads_to_new_table(kind)) return {};
  if (kind == OfferKind::draw) {
    return offer.in_favour.size() == 2 ? pending_.end(Ending::agreement(*role_.seat))
                                       : Expected<void>();
  }
  for (const Seat seat : table_.people_playing().list()) {
    if (!offer.in_favour.contains(seat)) return {};
  }
  const std::size_t target = take_back_target(table_.match(), offer.asker).value();
  return pending_.add_entry(offer.asker, take_back_text(target));
}

Expected<void> MessageHandler::on(const ChatRequest& chat) {
  if (!role_.seat) return fail("not_seated");
  if (!table_.has_chat()) return fail("chat_off");
  if (!chat.phrase && table_.config().access != Access::by_link) return fail("phrases_only");
  if (!table_.seats()[*role_.seat].chat.can_spend(static_cast<double>(pending_.now()), chat_rate)) {
    return fail("chat_too_fast");
  }
  if (!chat.phrase) return pending_.add(ChatSent{{*role_.seat}, *chat.text});
  return pending_.add(
      PhraseSent{{{*role_.seat}, boost::describe::enum_to_string(*chat.phrase, "")}});
}

Expected<void> MessageHandler::on(const SwitchChatRequest& change) {
  if (!sender_.is_host) return fail("not_host");
  if (change.on == table_.has_chat()) return {};
  if (table_.chat_switches() >= max_chat_switches) return fail("rate_limited");
  return change.on ? pending_.add(ChatEnabled{}) : pending_.add(ChatDisabled{});
}

Expected<void> MessageHandler::on(const ClaimRequest& claim) {
  if (const auto player = check_player(table_, role_); !player) return player;
  if (claim.seat == role_.seat || pending_.now() < claim_at(table_, claim.seat, config_)) {
    return fail("not_gone");
  }
  if (table_.match().position().team(*role_.seat).contains(claim.seat)) return fail("own_partner");
  return pending_.add(departure_entry(table_, claim.seat, Cause::left, pending_.waited_ms()));
}

Expected<void> MessageHandler::on(const CoverRequest& cover) {
  if (const auto player = check_player(table_, role_); !player) return player;
  if (cover.seat == role_.seat || pending_.now() < cover_at(table_, cover.seat, config_)) {
    return fail("not_gone");
  }
  if (table_.seats()[cover.seat].cover_level > 0) return {};
  return pending_.add(SeatCovered{{cover.seat}, table_.match().middle_level()});
}

Expected<void> MessageHandler::on(const FillRequest& fill) {
  if (const auto allowed = check_fill(table_, role_); !allowed) return allowed;
  const int top = static_cast<int>(table_.match().levels().size());
  const int level = fill.level.value_or(table_.match().middle_level());
  if (level < 1 || level > top) return fail("no_such_level", {{"level", level}, {"max", top}});
  for (Seat seat = 0; seat < table_.seat_count(); ++seat) {
    if (table_.seats()[seat].is_taken) continue;
    pending_.add(SeatFilled{{seat}, level}).value();
  }
  return table_.waits_for_host() ? on(StartRequest{}) : Expected<void>();
}

Expected<void> MessageHandler::on(const StandRequest& stand) {
  const std::optional<Seat> seat = stand.seat ? stand.seat : role_.seat;
  if (!seat) return fail("not_seated");
  if (const auto allowed = check_stand(table_, role_, *seat); !allowed) return allowed;
  return pending_.add(SeatFreed{{*seat}, /*by_host=*/seat != role_.seat});
}

Expected<void> MessageHandler::on(const StartRequest& /*start*/) {
  if (const auto allowed = check_start(table_, role_); !allowed) return allowed;
  return pending_.add(GameStarted{local_date()});
}

Expected<void> MessageHandler::on(const CloseRequest& /*close*/) {
  if (const auto allowed = check_close(table_, role_); !allowed) return allowed;
  return pending_.add(TableClosed{});
}

Expected<void> MessageHandler::on(const AbortRequest& /*abort*/) {
  if (const auto allowed = check_abort(table_, role_); !allowed) return allowed;
  // Every entry needs an actor, so that of a host with no seat is entered for the first seat.
  const AbortCause cause = role_.seat ? AbortCause::by_player : AbortCause::by_host;
  return pending_.add(abort_entry(role_.seat.value_or(0), cause, pending_.waited_ms()));
}

}  // namespace ply::server
