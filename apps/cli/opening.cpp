#include "apps/cli/opening.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/text_input.hpp"
#include "engine/match/record_json.hpp"
#include "games/registry.hpp"

namespace ply::cli {
namespace {

/// The setting with "@FILE" replaced by the file's text, if its option is a document.
Setting with_file_read(const GameInfo& info, Setting setting, const std::string& encoding) {
  const auto spec = std::ranges::find(info.options, setting.key, &OptionSpec::key);
  if (spec == info.options.end() || spec->type != OptionSpec::Type::document ||
      !setting.value.starts_with('@')) {
    return setting;
  }
  const std::string path = setting.value.substr(1);
  TextInput input = TextInput::of_file(path, encoding);
  setting.value = input.whole();
  // Trying it by itself lets an error name the file.
  accepted(AnyMatch::open(registered_games(), {.game = std::string(info.id), .options = {setting}}),
           Texts(registered_games(), info.id), path);
  input.warn_of_encoding();
  return setting;
}

}  // namespace

void reject(const Error& error, const Texts& texts, std::string_view place) {
  if (error.code == "write_failed")
    throw std::runtime_error(fmt::format("{}: {}", place, texts.error(error)));
  throw BadInput(place, texts.error(error));
}

const AnyGame& game_named(std::string_view id) {
  return *accepted(find_game(registered_games(), id), Texts());
}

std::vector<Participant> players_named(const std::vector<std::string>& names) {
  std::vector<Participant> players;
  players.reserve(names.size());
  for (const std::string& name : names) {
    players.push_back({accepted(parse_player(name), Texts(), "--seat")});
  }
  return players;
}

Settings settings_of(const GameArguments& arguments) {
  Settings all;
  for (const std::string& text : arguments.settings) {
    const Settings some = accepted(parse_settings(text), Texts(), "--set");
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

Header header_of(const GameArguments& arguments, std::vector<Participant> seats) {
  const GameInfo& info = game_named(arguments.id).info;
  if (seats.empty()) seats.resize(arguments.players.value_or(info.usual_seats));
  if (arguments.players && std::cmp_not_equal(*arguments.players, seats.size())) {
    throw BadInput(fmt::format("--players is {}, but --seat is given {} times", *arguments.players,
                               seats.size()));
  }
  Header header{.game = arguments.id, .seats = std::move(seats), .position = arguments.position};
  for (const Setting& setting : settings_of(arguments)) {
    header.options.push_back(with_file_read(info, setting, arguments.encoding));
  }
  return header;
}

AnyMatch open_match(const Header& header, std::string_view moves) {
  AnyMatch match =
      accepted(AnyMatch::open(registered_games(), header), Texts(registered_games(), header.game));
  accepted(match.play_all(moves), Texts(match), "--moves");
  return match;
}

AnyMatch open_match(const GameArguments& arguments) {
  return open_match(header_of(arguments), arguments.moves);
}

AnyMatch load_match(const std::string& path, const std::string& encoding) {
  TextInput input = TextInput::of_file(path, encoding);
  const Record record = accepted(parse_record(input.whole()), Texts(), path);
  const AnyMatch start = accepted(AnyMatch::open(registered_games(), record.header),
                                  Texts(registered_games(), record.header.game), path);
  AnyMatch match = accepted(AnyMatch::replay(registered_games(), record), Texts(start), path);
  input.warn_of_encoding();
  return match;
}

std::vector<std::string> files_set_in(const GameArguments& arguments) {
  std::vector<std::string> paths;
  for (const Setting& setting : settings_of(arguments)) {
    if (setting.value.starts_with('@')) paths.push_back(setting.value.substr(1));
  }
  return paths;
}

}  // namespace ply::cli
