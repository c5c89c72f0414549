#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "apps/cli/help.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"

namespace ply::cli {
namespace {

/// Two moves that can open a game.
std::string sample_moves(Games games, std::string_view id) {
  AnyMatch match = open_match(games, {.id = std::string(id)});
  std::string moves;
  for (int ply = 0; ply < 2 && !match.turn().is_over(); ++ply) {
    const Turn turn = match.turn();
    const std::string move = turn.is_chance() ? choices_of(match, chance_actor).back()
                                              : match.position().default_move(turn.must.first());
    match.play(move).value();
    moves += (ply > 0 ? " " : "") + move;
  }
  return moves;
}

std::string seats_of(const GameInfo& info, std::string_view first, std::string_view others) {
  std::string seats = fmt::format("--seat {}", first);
  for (Seat seat = 1; seat < info.min_seats; ++seat) seats += fmt::format(" --seat {}", others);
  return seats;
}

std::vector<std::string> all_examples(Games games) {
  const GameInfo& info = games.front().info;
  const std::string moves = sample_moves(games, info.id);
  const std::string preset =
      info.presets.empty() ? "" : fmt::format(" --set preset={}", info.presets.back().name);

  std::vector<std::string> examples{
      "plyboard serve",
      "plyboard serve --host 0.0.0.0 --port 9000",
      "PLYBOARD_DB=club.db PLYBOARD_MAX_TABLES=200 plyboard serve",
      "plyboard games",
      "plyboard games --json",
      fmt::format("plyboard play {} --save game.json", info.id),
      fmt::format("plyboard play {} {}{}", info.id, seats_of(info, "bot:max", "human"), preset),
      "plyboard play --load game.json --save game.json",
      fmt::format("plyboard show {} --moves \"{}\"", info.id, moves),
      "plyboard show --file game.json --json",
      fmt::format("plyboard best {} --moves \"{}\"", info.id, moves),
      fmt::format("plyboard best {} --level 1 --seed 7{}", info.id, preset),
      fmt::format("plyboard perft {} 4", info.id),
      fmt::format("plyboard arena {} {} --games 200", info.id, seats_of(info, "bot:max", "random")),
      fmt::format("plyboard analyse {} --moves \"{}\"", info.id, moves),
      fmt::format("plyboard page {} -o game.html", info.id),
      fmt::format("plyboard page {} --lang es{} -o juego.html", info.id, preset),
      "plyboard review game.json",
      "plyboard verify game.json",
      "plyboard backup plyboard.db monday.backup",
      "plyboard restore monday.backup plyboard.db",
      "plyboard copy-db plyboard.db postgresql:///plyboard",
  };
  if (const auto game = std::ranges::find_if(games, &AnyGame::has_chance); game != games.end()) {
    examples.push_back(fmt::format("plyboard play {} --players {} --real-dice", game->info.id,
                                   game->info.min_seats));
  }
  if (const auto game = std::ranges::find_if(games, &AnyGame::has_solver); game != games.end()) {
    examples.push_back(fmt::format("echo \"{}\" | plyboard solve {}",
                                   sample_moves(games, game->info.id), game->info.id));
  }
  for (const AnyGame& game : games) {
    for (const FileFormat& format : game.formats) {
      examples.push_back(
          fmt::format("plyboard convert game.{} --to json -o game.json", format.name));
      examples.push_back(fmt::format("plyboard convert game.json --to {}", format.name));
    }
    for (const Protocol& protocol : game.protocols) {
      examples.push_back(fmt::format("plyboard engine {}", protocol.name));
      examples.push_back(fmt::format("plyboard arena {} --seat bot:max --seat {}:./other --ms 200",
                                     game.info.id, protocol.name));
    }
  }
  return examples;
}

std::string_view command_of(std::string_view example) {
  constexpr std::string_view program = "plyboard ";
  example.remove_prefix(example.find(program) + program.size());
  return example.substr(0, example.find(' '));
}

}  // namespace

std::string examples_text(Games games, std::string_view command) {
  std::string text = "Examples:\n";
  std::vector<std::string> seen;
  for (const std::string& example : all_examples(games)) {
    const std::string_view own = command_of(example);
    const bool is_first = std::ranges::find(seen, own) == seen.end();
    if (command.empty() ? is_first : own == command) text += "  " + example + '\n';
    seen.emplace_back(own);
  }
  return text;
}

}  // namespace ply::cli
