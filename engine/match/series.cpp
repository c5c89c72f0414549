#include "engine/match/series.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace ply {
namespace {

constexpr int largest_head_start = 100;
/// The counts of a score are capped at this, so that no sum of them overflows.
constexpr int max_count = 100'000'000;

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

/// Empty in a game that has no option for the first seat.
std::string_view first_seat_key(const AnyMatch& match) {
  const auto& specs = match.game().info.options;
  const auto first = std::ranges::find(specs, OptionSpec::Type::first_seat, &OptionSpec::type);
  return first == specs.end() ? std::string_view() : first->key;
}

/// False in a game that has no option for the first seat.
bool let_next_seat_start(Header& header, const AnyMatch& match) {
  const std::string_view key = first_seat_key(match);
  if (key.empty()) return false;
  const Seat next = (match.options().number(key) + 1) % match.seat_count();
  set_option(header, {std::string(key), std::to_string(next)});
  return true;
}

void move_odds_to_previous_seats(Header& header, const AnyMatch& match) {
  const int count = match.seat_count();
  SeatSet moved;
  for (const Seat seat : match.odds().seats.list()) moved.add((seat + count - 1) % count);
  if (!moved.empty()) set_option(header, {std::string(odds_seats_key), seats_text(moved)});
}

/// The match's header without what belongs to that one game.
Header header_for_new_game(const AnyMatch& match) {
  Header header = match.header();
  header.dice.reset();
  header.date.clear();
  header.tags.clear();
  header.id.clear();
  header.origin = Origin::here;
  header.help.clear();
  return header;
}

/// Bots of one level get their characters in the order of their seats. Naming those characters
/// keeps each with its score when the seats change.
void keep_characters(std::vector<Participant>& seats, const Ladder& ladder) {
  const auto opponents = opponents_of(ladder, seats);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const bool is_shared = std::ranges::count(seats, seats[seat].player, &Participant::player) > 1;
    if (opponents[seat] && is_shared && seats[seat].character.empty())
      seats[seat].character = opponents[seat]->character;
  }
}

bool is_ended_by_opening(const AnyMatch& match, std::string_view opening) {
  auto start = AnyMatch::open({&match.game(), 1}, match.header());
  return start && start->play_all(opening) && start->result();
}

bool counts_in_series(const AnyMatch& match, std::string_view opening) {
  const Origin origin = match.header().origin;
  if (!match.result() || origin == Origin::file || origin == Origin::retry) return false;
  if (origin != Origin::position) return match.line().plies() > 0;
  return match.is_begun() && (opening.empty() || !is_ended_by_opening(match, opening));
}

/// The level of the strongest bot, or 0 if there is none. `top` is the game's highest.
int strongest_level(const std::vector<Participant>& seats, int top) {
  int level = 0;
  for (const Participant& seat : seats) {
    if (const BotPlayer* bot = seat.bot()) level = std::max(level, bot->level.value_or(top));
  }
  return level;
}

/// The step among `to` that is as far up as `step` is among `from`. All are counted from 1.
int scaled_step(int step, int from, std::size_t to) {
  const std::int64_t gaps = from - 1;
  const std::int64_t climbed = std::clamp(step, 1, from) - 1;
  return 1 + static_cast<int>((climbed * (static_cast<std::int64_t>(to) - 1) + gaps / 2) / gaps);
}

/// The level in the game of `match` that is as far up its range as `level` is among `levels`.
int scaled_level(int level, int levels, const AnyMatch& match) {
  return levels <= 1 ? match.middle_level() : scaled_step(level, levels, match.levels().size());
}

/// A bot from a game with so many `levels`, in the game of `match`.
Participant bot_in(const AnyMatch& match, const Participant& bot, int levels) {
  const Ladder ladder = match.ladder();
  if (const Opponent* same = find_opponent(ladder, bot.character))
    return {.player = BotPlayer{same->level}, .character = bot.character};
  return {BotPlayer{scaled_level(bot.bot()->level.value_or(levels), levels, match)}};
}

/// Fills the seats, the score and `previous_seats` of a round with `count` seats.
void seat_lineup(NextRound& next, const Lineup& lineup, const AnyMatch& usual, int count,
                 int people) {
  const auto add = [&](const Participant& player, Seat previous) {
    const bool has_wins = !player.is_bot() && previous < std::ssize(lineup.score.wins);
    next.header.seats.push_back(player);
    next.score.wins.push_back(has_wins ? lineup.score.wins[previous] : 0);
    next.previous_seats.push_back(previous);
  };
  const int earlier_count = static_cast<int>(lineup.seats.size());
  int seats_for_bots = count - people;
  for (int place = 0; place < earlier_count; ++place) {
    const Seat seat = (lineup.starter + place) % earlier_count;
    const Participant& player = lineup.seats[seat];
    if (!player.is_bot()) {
      add(player, seat);
    } else if (seats_for_bots-- > 0) {
      add(bot_in(usual, player, lineup.levels), seat);
    }
  }
  const int strongest = strongest_level(lineup.seats, lineup.levels);
  const int level =
      strongest > 0 ? scaled_level(strongest, lineup.levels, usual) : usual.middle_level();
  while (seats_for_bots-- > 0) add({BotPlayer{level}}, no_previous_seat);
}

/// The odds of `match`, as `SeriesScore::head_starts` has them.
std::vector<int> head_starts_of(const AnyMatch& match) {
  const int steps = static_cast<int>(odds_steps(match.game().info.options).size());
  std::vector<int> head_starts;
  for (const Seat seat : match.odds().seats.list()) {
    head_starts.resize(match.seat_count());
    head_starts[seat] = scaled_step(match.odds().step, std::max(steps, 2), largest_head_start);
  }
  return head_starts;
}

/// Each game scales the evening's first odds, so that a game with few steps does not change them.
void carry_odds(NextRound& next, const std::vector<int>& head_starts, const AnyGame& game) {
  SeatSet seats;
  int size = 0;
  for (Seat seat = 0; seat < std::ssize(next.previous_seats); ++seat) {
    const Seat previous = next.previous_seats[seat];
    if (next.header.seats[seat].is_bot() || previous >= std::ssize(head_starts) ||
        head_starts[previous] <= 0)
      continue;
    seats.add(seat);
    next.score.head_starts.resize(next.previous_seats.size());
    next.score.head_starts[seat] = size = head_starts[previous];
  }
  const auto steps = odds_steps(game.info.options);
  if (seats.empty() || steps.empty()) return;
  const int wanted = scaled_step(size, largest_head_start, steps.size());
  for (int step = wanted; step > 0; --step) {
    Header header = next.header;
    header.options.push_back({std::string(odds_key), std::string(steps[step - 1])});
    header.options.push_back({std::string(odds_seats_key), seats_text(seats)});
    if (!AnyMatch::open({&game, 1}, header)) continue;
    next.header = std::move(header);
    return;
  }
}

}  // namespace

SeriesScore series_score(SeriesScore earlier, const AnyMatch& match, std::string_view opening) {
  earlier.wins.resize(match.seat_count());
  for (int& count : earlier.wins) count = std::clamp(count, 0, max_count);
  for (int* count : {&earlier.draws, &earlier.bot_wins}) *count = std::clamp(*count, 0, max_count);
  if (!earlier.head_starts.empty()) earlier.head_starts.resize(match.seat_count());
  const auto is_bot = [&](Seat seat) { return match.header().seats[seat].is_bot(); };
  // A score may come without `bot_wins`. In one game without teams, the seats' wins tell it.
  if (earlier.bot_wins == 0 && !earlier.evening && match.position().team(0).size() == 1) {
    for (Seat seat = 0; seat < match.seat_count(); ++seat) {
      if (is_bot(seat)) earlier.bot_wins += earlier.wins[seat];
    }
  }
  if (!counts_in_series(match, opening)) return earlier;
  const Ranks ranks = match.result()->ranks;
  const SeatSet winners = winners_of(ranks, match.position());
  for (const Seat seat : winners.list()) ++earlier.wins[seat];
  if (!winners.empty() && std::ranges::all_of(winners.list(), is_bot)) ++earlier.bot_wins;
  if (winners.empty() && std::ranges::count(ranks, 1) > 0) ++earlier.draws;
  return earlier;
}

Header first_round(const AnyMatch& match, std::uint64_t seed) {
  Header header = match.header();
  if (header.position.empty() && match.entries().empty())
    choose_random_options(header, match, seed, /*is_first_round=*/true);
  return header;
}

Header same_round(const AnyMatch& match, std::string_view opening) {
  Header header = header_for_new_game(match);
  header.revision = match.game().info.revision;
  auto newest = AnyMatch::open({&match.game(), 1}, header);
  if (!newest || !newest->play_all(opening)) header.revision = match.header().revision;
  return header;
}

bool is_kept_on_restart(const AnyMatch& match) {
  constexpr std::size_t most_plies_dropped = 30;
  return match.result() || is_from_elsewhere(match.header().origin) ||
         match.line().plies() > most_plies_dropped;
}

std::vector<Participant> seats_against_computer(const AnyMatch& match,
                                                const std::vector<Participant>& earlier_seats) {
  int level = 0;
  std::string_view character;
  for (const Participant& seat : earlier_seats) {
    const BotPlayer* bot = seat.bot();
    if (bot == nullptr) continue;
    const int own = bot->level.value_or(static_cast<int>(match.levels().size()));
    if (own > level || (own == level && character.empty())) character = seat.character;
    level = std::max(level, own);
  }
  if (level == 0) level = match.middle_level();
  std::vector<Participant> seats(match.seat_count(), {BotPlayer{level}});
  const SeatSet to_move = match.turn().must;
  const Seat own = to_move.empty() ? match.position().roller().value_or(0) : to_move.first();
  seats[(own + 1) % match.seat_count()].character = character;
  seats[own] = {};
  return seats;
}

Record retry_from(const AnyMatch& match, std::size_t plies,
                  const std::vector<Participant>& earlier_seats) {
  Record record{header_for_new_game(match)};
  record.header.origin = Origin::retry;
  if (is_from_elsewhere(match.header().origin)) record.header.clocks.clear();
  for (const Step& step : std::span(match.line().steps()).first(plies)) {
    record.entries.push_back(step.entry);
  }
  const AnyMatch there = AnyMatch::replay({&match.game(), 1}, record).value();
  record.header.seats = seats_against_computer(there, earlier_seats);
  return record;
}

NextRound next_round(const AnyMatch& match, const SeriesScore& earlier, std::string_view opening,
                     std::uint64_t seed) {
  NextRound next{same_round(match, opening), series_score(earlier, match, opening),
                 std::vector<Seat>(match.seat_count())};
  std::iota(next.previous_seats.begin(), next.previous_seats.end(), 0);
  Header& header = next.header;
  if (header.position.empty() && opening.empty()) {
    choose_random_options(header, match, seed, /*is_first_round=*/false);
    if (let_next_seat_start(header, match)) return next;
  } else if (match.people().size() < 2 || match.odds().step != 0) {
    return next;
  }
  keep_characters(header.seats, match.ladder());
  move_to_previous_seats(header.seats);
  if (!header.clocks.empty()) move_to_previous_seats(header.clocks);
  move_odds_to_previous_seats(header, match);
  move_to_previous_seats(next.score.wins);
  if (!next.score.head_starts.empty()) move_to_previous_seats(next.score.head_starts);
  move_to_previous_seats(next.previous_seats);
  return next;
}

Lineup lineup_after(const AnyMatch& match, const SeriesScore& earlier, std::string_view opening) {
  const std::string_view key = first_seat_key(match);
  Seat starter = key.empty() ? 0 : match.options().number(key);
  if (match.is_begun() || match.result()) starter = (starter + 1) % match.seat_count();
  std::vector<Participant> seats = match.header().seats;
  const auto opponents = opponents_of(match.ladder(), seats);
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    if (opponents[seat]) seats[seat].character = opponents[seat]->character;
  }
  SeriesScore score = series_score(earlier, match, opening);
  if (score.head_starts.empty()) score.head_starts = head_starts_of(match);
  return {std::move(seats), starter, static_cast<int>(match.levels().size()), std::move(score)};
}

Expected<NextRound> next_game(const Lineup& lineup, const AnyMatch& usual, std::uint64_t seed) {
  const GameInfo& info = usual.game().info;
  const int players = static_cast<int>(lineup.seats.size());
  if (lineup.starter < 0 || lineup.starter >= players)
    return fail("no_such_seat", {{"number", lineup.starter}, {"max", players - 1}});
  const int people =
      players - static_cast<int>(std::ranges::count_if(lineup.seats, &Participant::is_bot));
  if (people > info.max_seats)
    return fail("too_many_people", {{"people", people}, {"max", info.max_seats}});

  Header header{.game = std::string(info.id), .options = usual.header().options};
  std::erase_if(header.options, [&](const Setting& setting) {
    return setting.key == first_seat_key(usual) || setting.key == odds_key ||
           setting.key == odds_seats_key;
  });
  if (const auto clock = shared_clock(usual.header().clocks)) header.clocks = {*clock};
  const auto round_for = [&](int count) -> Expected<NextRound> {
    NextRound next{header, {{}, lineup.score.draws, lineup.score.bot_wins, /*evening=*/true}};
    seat_lineup(next, lineup, usual, count, people);
    carry_odds(next, lineup.score.head_starts, usual.game());
    const auto match = AnyMatch::open({&usual.game(), 1}, next.header);
    if (!match) return failure(match);
    next.header = first_round(*match, seed);
    return next;
  };
  const int count =
      people == 1 ? usual.seat_count() : std::clamp(players, info.min_seats, info.max_seats);
  auto next = round_for(count);
  if (!next && usual.seat_count() >= people) next = round_for(usual.seat_count());
  if (next) return next;
  header.options.clear();
  return round_for(count);
}

}  // namespace ply
