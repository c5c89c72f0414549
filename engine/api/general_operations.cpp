#include "engine/api/general_operations.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/game_files.hpp"

namespace ply::api {
namespace {

Expected<OpenedMatchJson> keep_open(ApiState& state, Expected<AnyMatch> match) {
  if (!match) return failure(match);
  OpenedMatchJson json{*show(*match), {state.next_handle++}};
  state.matches.emplace_front(json.match, std::move(*match));
  return json;
}

ValidGameJson valid_game_json(const AnyMatch& match, std::vector<ErrorInfoJson> warnings = {}) {
  return {record_json(match), setup_json(match), result_json(match.line()), std::move(warnings)};
}

ImportedGameJson imported_json(const FileGame& game) {
  std::vector<ErrorInfoJson> warnings;
  warnings.reserve(game.warnings.size());
  for (const Warning& warning : game.warnings) warnings.push_back(error_json(warning));
  if (game.match) return valid_game_json(*game.match, std::move(warnings));
  InvalidGameJson json{.error = error_json(game.match.error()), .warnings = std::move(warnings)};
  if (game.before_error) json.before_error = valid_game_json(*game.before_error);
  return json;
}

const FileFormat* format_of(Games games, std::string_view text) {
  return recognise_format(games, TextStream(text).head(), {}).format;
}

bool has_surely_more_games(int limit, Games games, std::string_view text) {
  const FileFormat* format = format_of(games, text);
  return format != nullptr && format->has_more_games != nullptr &&
         format->has_more_games(text, limit);
}

}  // namespace

Expected<AnyMatch*> find_match(ApiState& state, MatchHandle handle) {
  for (auto& [number, match] : state.matches) {
    if (number == handle.match) return &match;
  }
  return fail("no_such_match", {{"number", handle.match}});
}

Expected<std::vector<GameInfoJson>> list_games(const ApiState& state) {
  std::vector<GameInfoJson> games;
  for (const AnyGame& game : state.games) games.push_back(game_json(game));
  return games;
}

Expected<OpenedMatchJson> create(ApiState& state, const NewMatchJson& request) {
  auto header = header_of(request.game, request);
  if (!header) return failure(header);
  if (header->origin == Origin::here && !trimmed(request.moves).empty())
    header->origin = Origin::position;
  auto match = AnyMatch::open(state.games, std::move(*header));
  if (!match) return failure(match);
  if (const auto played = match->play_all(request.moves); !played) return failure(played);
  if (!request.seed || !match->entries().empty()) return keep_open(state, std::move(match));
  const auto seed = static_cast<std::uint64_t>(*request.seed);
  return keep_open(state, AnyMatch::open(state.games, first_round(*match, seed)));
}

Expected<OpenedMatchJson> load(ApiState& state, const LoadRequest& request) {
  const Json& given = request.record;
  auto record = given.is_string() ? parse_record(given.get_string()) : read_record(given);
  if (!record) return failure(record);
  if (request.id) record->header.id = *request.id;
  if (request.origin) record->header.origin = *request.origin;
  return keep_open(state, AnyMatch::replay(state.games, *record));
}

Expected<bool> close(ApiState& state, const MatchHandle& handle) {
  if (const auto match = find_match(state, handle); !match) return failure(match);
  state.matches.remove_if([&](const auto& open) { return open.first == handle.match; });
  return true;
}

Expected<std::vector<ImportedGameJson>> import_games(const ApiState& state,
                                                     const ImportRequest& request) {
  const int limit = std::clamp(request.limit, 1, max_imported_games);
  auto header = request.game ? header_of(*request.game, request) : Header{};
  if (!header) return failure(header);
  const auto too_many = [limit] { return fail("too_many_games", {{"limit", limit}}); };
  if (has_surely_more_games(limit, state.games, request.text)) return too_many();

  std::vector<ImportedGameJson> found;
  TextStream stream(request.text);
  read_games(state.games, stream, {.list_header = std::move(*header)}, [&](const FileGame& game) {
    found.push_back(imported_json(game));
    return std::cmp_less_equal(found.size(), limit);
  });
  if (std::cmp_greater(found.size(), limit)) return too_many();
  return found;
}

Expected<std::optional<std::string>> encoding_of_file(const ApiState& state,
                                                      const HeadRequest& request) {
  std::string name = named_encoding(state.games, request.head);
  if (name.empty()) return std::nullopt;
  return name;
}

Expected<std::optional<std::string>> format_of_file(const ApiState& state,
                                                    const HeadRequest& request) {
  const FileFormat* format = format_of(state.games, request.head);
  if (format == nullptr) return std::nullopt;
  return std::string(format->name);
}

Expected<Json> json_of_file(const ApiState& /*state*/, const TextRequest& request) {
  return parse_json(request.text);
}

}  // namespace ply::api
