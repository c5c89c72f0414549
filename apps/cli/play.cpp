#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/commands.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/terminal_game.hpp"
#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "engine/core/text.hpp"

namespace ply::cli {
namespace {

/// A seeded game gets no id, so that its record is the same on every run.
std::string new_game_id(const PlayArguments& arguments) {
  constexpr std::size_t hex_digits = 32;
  return arguments.seed ? "" : to_hex(secret_dice_key().seed).substr(0, hex_digits);
}

Record new_record(Games games, const PlayArguments& arguments) {
  if (arguments.game.id.empty()) throw BadInput("GAME or --load is required");
  const AnyMatch match =
      open_match(games, header_of(games, arguments.game, parse_seats(arguments.seats)), "");
  Record record = match.record();
  record.header.id = new_game_id(arguments);
  record.header.date = local_date();
  record.header.clocks = or_throw(parse_time_controls(arguments.clock), Texts(), "--clock");
  if (!trimmed(arguments.game.moves).empty()) record.header.origin = Origin::position;
  if (arguments.seats.empty()) {
    std::vector<Participant>& seats = record.header.seats;
    std::fill(seats.begin() + 1, seats.end(), Participant{BotPlayer{match.middle_level()}});
  }
  return record;
}

/// True if playing on makes a new game: the loaded one is from elsewhere, or it gets other players
/// or moves that nobody plays.
bool needs_branch(const AnyMatch& match, const PlayArguments& arguments) {
  if (match.result()) return false;
  const Header& header = match.header();
  const bool has_other_players =
      !arguments.seats.empty() &&
      !std::ranges::equal(parse_seats(arguments.seats), header.seats, {}, seat_text, seat_text);
  return is_from_elsewhere(header.origin) || has_other_players ||
         !trimmed(arguments.game.moves).empty();
}

Record loaded_record(Games games, const PlayArguments& arguments) {
  const std::string& path = *arguments.load;
  AnyMatch match = load_match(games, path, arguments.game.encoding);
  if (needs_branch(match, arguments)) {
    // A save may replace the loaded file, so the new game keeps its notes.
    const std::optional<GameTree> tree =
        match.has_notes() ? std::optional(match.tree()) : std::nullopt;
    match.branch(new_game_id(arguments), local_date()).value();
    if (tree) match.set_tree(*tree);
  }
  Record record = match.record();
  Header& header = record.header;
  if (!arguments.game.id.empty() && arguments.game.id != header.game) {
    throw BadInput(path,
                   fmt::format("this is a game of {}, not “{}”", header.game, arguments.game.id));
  }
  if (arguments.seats.empty()) return record;
  if (arguments.seats.size() != header.seats.size()) {
    throw BadInput(path, fmt::format("the game has {} seats: give --seat for each, or for none",
                                     header.seats.size()));
  }
  const std::vector<Participant> players = parse_seats(arguments.seats);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    header.seats[seat].player = players[seat].player;
    header.seats[seat].character = players[seat].character;
  }
  return record;
}

/// The dice key to play with. A record that has none gets the new one, unless it already holds
/// drawn dice, which the new key could not verify.
DiceKey key_for(Record& record, std::optional<std::uint64_t> seed) {
  if (record.header.dice) return *record.header.dice;
  DiceKey key = seed ? seeded_dice_key(*seed) : secret_dice_key();
  const auto is_drawn = [](const Entry& entry) {
    return entry.actor == chance_actor && !entry.by_hand;
  };
  if (std::ranges::none_of(record.entries, is_drawn)) record.header.dice = key;
  return key;
}

}  // namespace

int run_play(const PlayArguments& arguments, const Context& context) {
  GameSaver saver(arguments.load, arguments.save);
  Record record = arguments.load ? loaded_record(context.games, arguments)
                                 : new_record(context.games, arguments);
  // A time limit would make a seeded game depend on the machine.
  TerminalGame::Config config{.bot_seed = arguments.seed.value_or(fresh_seed()),
                              .clock = arguments.seed ? nullptr : steady_milliseconds};
  if (!arguments.real_dice) config.dice = key_for(record, arguments.seed);

  AnyMatch match =
      or_throw(AnyMatch::replay(context.games, record), Texts(context.games, record.header.game));
  if (arguments.real_dice && !match.game().has_chance) {
    throw BadInput("--real-dice", fmt::format("{} has no dice", record.header.game));
  }
  if (arguments.load && !arguments.save) saver.count_as_saved(match.entries());
  or_throw(match.play_all(arguments.game.moves), Texts(match), "--moves");
  saver.save_automatically(match);
  return TerminalGame(match, std::move(config), saver, context.format).play();
}

}  // namespace ply::cli
