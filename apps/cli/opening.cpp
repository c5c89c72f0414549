#include "apps/cli/opening.hpp"

#include <fmt/core.h>

#include "apps/host/files.hpp"
#include "engine/match/record_json.hpp"
#include "games/registry.hpp"

namespace ply::cli {

const AnyGame& game_named(std::string_view id) {
  return *accepted(find_game(registered_games(), id), Texts());
}

Header header_of(const GameArguments& arguments, std::vector<Player> seats) {
  const GameInfo& info = game_named(arguments.id).info;
  if (seats.empty()) seats.resize(arguments.players.value_or(info.usual_seats));
  if (arguments.players && std::cmp_not_equal(*arguments.players, seats.size())) {
    throw BadInput(fmt::format("--players is {}, but --seat is given {} times", *arguments.players,
                               seats.size()));
  }
  Header header{.game = arguments.id, .seats = std::move(seats), .position = arguments.position};
  for (const std::string& text : arguments.settings) {
    const Settings settings = accepted(parse_settings(text), Texts(), "--set");
    header.options.insert(header.options.end(), settings.begin(), settings.end());
  }
  return header;
}

AnyMatch open_match(const Header& header, std::string_view moves) {
  AnyMatch match = accepted(AnyMatch::open(registered_games(), header), Texts(header.game));
  accepted(match.play_all(moves), Texts(match), "--moves");
  return match;
}

AnyMatch open_match(const GameArguments& arguments) {
  return open_match(header_of(arguments), arguments.moves);
}

AnyMatch load_match(const std::string& path) {
  const std::string bytes = accepted(read_file(path, max_json_bytes), Texts(), path);
  const Record record = accepted(parse_record(bytes), Texts(), path);
  const AnyMatch start =
      accepted(AnyMatch::open(registered_games(), record.header), Texts(record.header.game), path);
  return accepted(AnyMatch::replay(registered_games(), record), Texts(start), path);
}

}  // namespace ply::cli
