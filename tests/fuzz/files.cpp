// A libFuzzer target for the parser of the format that PLYBOARD_FUZZ_FORMAT names. Whatever is read
// must also be written, and must then read back to the same position.

#include <cstdint>
#include <cstdlib>

#include "engine/match/game_files.hpp"
#include "games/registry.hpp"

namespace ply {
namespace {

FileHints hints_for(std::string_view format) {
  for (const AnyGame& game : registered_games()) {
    for (const FileFormat& own : game.formats) {
      if (own.name == format) {
        return {.name = "fuzzed." + std::string(format),
                .list_header = {.game = std::string(game.info.id)}};
      }
    }
  }
  return {};
}

void check_round_trip(const AnyMatch& match, std::string_view format, const FileHints& hints) {
  const auto written = write_game(match, format);
  if (!written) return;
  TextStream text(*written);
  read_games(registered_games(), text, hints, [&](const FileGame& again) {
    if (!again.match) std::abort();
    if (again.match->position().diagram() != match.position().diagram()) std::abort();
    return false;
  });
}

void read_as(std::string_view format, std::string_view bytes) {
  static const FileHints hints = hints_for(format);
  TextStream text(bytes);
  read_games(registered_games(), text, hints, [&](const FileGame& game) {
    if (game.match) check_round_trip(*game.match, format, hints);
    return true;
  });
}

}  // namespace
}  // namespace ply

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const format = std::getenv("PLYBOARD_FUZZ_FORMAT");
  ply::read_as(format != nullptr ? format : ply::record_format,
               {reinterpret_cast<const char*>(data), size});
  return 0;
}
