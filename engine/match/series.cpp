#include "engine/match/series.hpp"

#include <algorithm>
#include <numeric>

namespace ply {
namespace {

template <class Item>
void move_to_previous_seats(std::vector<Item>& by_seat) {
  by_seat.push_back(by_seat.front());
  by_seat.erase(by_seat.begin());
}

void set_option(Header& header, const Setting& setting) {
  *std::ranges::find(header.options, setting.key, &Setting::key) = setting;
}

void choose_random_options(Header& header, const AnyMatch& match, std::uint64_t seed,
                           bool is_first_round) {
  const auto choose = match.game().info.random_options;
  if (choose == nullptr) return;
  Random random(seed);
  for (const Setting& setting : choose(match.options(), is_first_round, random)) {
    set_option(header, setting);
  }
}

/// False in a game that has no option for the first seat.
bool let_next_seat_start(Header& header, const AnyMatch& match) {
  const auto& specs = match.game().info.options;
  const auto first = std::ranges::find(specs, OptionSpec::Type::first_seat, &OptionSpec::type);
  if (first == specs.end()) return false;
  const Seat next = (match.options().number(first->key) + 1) % match.seat_count();
  set_option(header, {std::string(first->key), std::to_string(next)});
  return true;
}

}  // namespace

SeriesScore series_score(SeriesScore earlier, const AnyMatch& match) {
  earlier.wins.resize(match.seat_count());
  const Ranks ranks = match.result().value_or(Result{}).ranks;
  const auto winners = std::ranges::count(ranks, 1);
  if (winners == 1) ++earlier.wins[std::ranges::find(ranks, 1) - ranks.begin()];
  if (winners > 1) ++earlier.draws;
  return earlier;
}

Header first_round(const AnyMatch& match, std::uint64_t seed) {
  Header header = match.header();
  if (header.position.empty() && match.entries().empty())
    choose_random_options(header, match, seed, /*is_first_round=*/true);
  return header;
}

Header same_round(const AnyMatch& match, std::string_view opening) {
  Header header = match.header();
  header.dice.reset();
  header.date.clear();
  header.tags.clear();
  header.revision = match.game().info.revision;
  auto newest = AnyMatch::open({&match.game(), 1}, header);
  if (!newest || !newest->play_all(opening)) header.revision = match.header().revision;
  return header;
}

std::vector<Participant> seats_against_computer(const AnyMatch& match,
                                                const std::vector<Participant>& earlier_seats) {
  int level = 0;
  for (const Participant& seat : earlier_seats) {
    if (const BotPlayer* bot = seat.bot())
      level = std::max(level, bot->level.value_or(static_cast<int>(match.levels().size())));
  }
  if (level == 0) level = match.middle_level();
  std::vector<Participant> seats(match.seat_count(), {BotPlayer{level}});
  const SeatSet to_move = match.turn().must;
  seats[to_move.empty() ? 0 : to_move.first()] = {};
  return seats;
}

NextRound next_round(const AnyMatch& match, const SeriesScore& earlier, std::string_view opening,
                     std::uint64_t seed) {
  NextRound next{same_round(match, opening), series_score(earlier, match),
                 std::vector<Seat>(match.seat_count())};
  std::iota(next.previous_seats.begin(), next.previous_seats.end(), 0);
  Header& header = next.header;
  if (header.position.empty() && opening.empty()) {
    choose_random_options(header, match, seed, /*is_first_round=*/false);
    if (let_next_seat_start(header, match)) return next;
  } else if (match.seat_count() - std::ranges::count_if(header.seats, &Participant::is_bot) < 2) {
    return next;
  }
  move_to_previous_seats(header.seats);
  move_to_previous_seats(next.score.wins);
  move_to_previous_seats(next.previous_seats);
  return next;
}

}  // namespace ply
