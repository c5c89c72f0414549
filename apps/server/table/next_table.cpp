#include "apps/server/table/next_table.hpp"

#include <algorithm>
#include <utility>

#include "apps/host/dice.hpp"
#include "engine/match/series.hpp"

namespace ply::server {
namespace {

/// The seed for the next table's random options. It depends only on the table, so all nodes agree
/// on it.
std::uint64_t rematch_seed(const TableConfig& table_config) {
  constexpr std::size_t hex_digits = 16;
  return std::stoull(digest_of(table_config.next_id).substr(0, hex_digits), nullptr, 16);
}

/// The match's header, unlike the config's, has the bots that were added with `fill`.
Expected<NextRound> offered_round(const Table& table, const GameOffered& offer) {
  auto options = parse_settings(offer.options);
  if (!options) return failure(options);
  const auto usual =
      AnyMatch::open(table.games(), {.game = offer.game, .options = std::move(*options)});
  if (!usual) return failure(usual);
  return next_game(lineup_after(table.match(), table.config().score, /*opening=*/""), *usual,
                   rematch_seed(table.config()));
}

/// A document is refused, because everyone is sent the offer, and the log keeps it.
Expected<std::string> changed_options(const AnyMatch& match) {
  std::string text;
  for (const auto& [key, value] : match.options().values()) {
    if (const auto* document = std::get_if<Document>(&value)) {
      if (document->name.empty()) return fail("offer_document", {{"option", key}});
      continue;
    }
    const auto spec = std::ranges::find(match.game().info.options, key, &OptionSpec::key);
    if (value == spec->initial) continue;
    text.append(text.empty() ? "" : ",").append(key).append("=").append(option_text(value));
  }
  return text;
}

}  // namespace

Expected<GameOffered> game_offer_of(const Table& table, Seat seat, const OfferRequest& request) {
  if (request.game.empty()) return in_field({"missing"}, "game");
  auto header = header_of(request.game, {.options = request.options});
  if (!header) return failure(header);
  std::erase_if(header->options, [](const Setting& setting) {
    return setting.key == odds_key || setting.key == odds_seats_key;
  });
  const auto usual = AnyMatch::open(table.games(), *header);
  if (!usual) return failure(usual);
  auto options = changed_options(*usual);
  if (!options) return failure(options);
  GameOffered offer{{seat}, usual->header().game, std::move(*options)};
  const auto round = offered_round(table, offer);
  if (!round) return failure(round);
  // `next_game` drops options that cannot seat these people, but the players have agreed to them.
  header->seats = round->header.seats;
  if (const auto seated = AnyMatch::open(table.games(), *header); !seated) return failure(seated);
  return offer;
}

TableConfig rematch_of(const Table& table, Moment now) {
  TableConfig next = table.config();
  const GameOffered* offer = table.offered_game();
  Expected<NextRound> round = offer != nullptr ? offered_round(table, *offer) : fail("no_offer");
  // The offered game is missing if the server has since been restarted without it.
  if (!round) {
    round = next_round(table.match(), next.score, /*opening=*/"", rematch_seed(next));
  } else if (next.is_slow()) {
    round->header.clocks.assign(next.header.clocks.empty() ? 0 : round->header.seats.size(),
                                shared_clock(next.header.clocks).value_or(TimeControl{}));
  } else if (!next.header.clocks.empty() && next.access != Access::by_link) {
    // A clock suits the length of one game, but strangers still need a limit.
    next.turn_ms = quick_turn_ms;
  }
  next.header = std::move(round->header);
  next.header.origin = Origin::online;
  if (find_game(table.games(), next.header.game).value()->has_chance) next.header.dice.emplace();
  renew_secrets(next);
  next.id = table.config().next_id;
  next.made_at = now;
  next.has_chat = table.has_chat();
  // Everyone has agreed to play, and the host may not be among them.
  next.start = StartRule::when_full;
  next.score = std::move(round->score);
  next.kept_for.clear();
  for (const Seat previous : round->previous_seats) {
    next.kept_for.push_back(previous == no_previous_seat ? "" : table.seats()[previous].token);
  }
  for (Participant& player : next.header.seats) player.name.clear();
  return next;
}

}  // namespace ply::server
