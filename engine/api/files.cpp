#include "engine/api/files.hpp"

#include "engine/api/replies.hpp"
#include "engine/match/game_files.hpp"
#include "engine/match/record_json.hpp"

namespace ply {
namespace {

JsonObject imported_json(const Expected<AnyMatch>& match) {
  JsonObject json;
  if (!match) {
    json["error"] = error_json(match.error());
    return json;
  }
  json["record"] = record_json(*match);
  json["setup"] = setup_json(*match);
  json["result"] = result_json(match->result(), match->seat_count());
  return json;
}

}  // namespace

Expected<Json> import_games(Games games, const Field& request) {
  const auto text = request["text"].text();
  if (!text) return failure(text);
  FileHints hints;
  if (request["game"].is_present()) {
    auto header = read_header(request);
    if (!header) return failure(header);
    hints.list_header = std::move(*header);
  }
  JsonArray found;
  TextStream stream(*text);
  read_games(games, stream, hints, [&](const FileGame& game) {
    found.emplace_back(imported_json(game.match));
    return found.size() <= max_imported_games;
  });
  if (found.size() <= max_imported_games) return found;
  return fail("too_many_games", {{"limit", static_cast<long long>(max_imported_games)}});
}

Expected<Json> export_game(const AnyMatch& match, const Field& request) {
  const auto format = request["format"].text_or(record_format);
  if (!format) return failure(format);
  const auto text = write_game(match, *format);
  if (!text) return failure(text);
  return Json(*text);
}

}  // namespace ply
