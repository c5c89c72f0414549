// A libFuzzer target for the parser of the format that PLYBOARD_FUZZ_FORMAT names. Whatever is read
// must also be written, in that format and as a record, and must then read back the same. A
// format may regroup notes when it first writes them, but its second round trip equals its first.

#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "engine/formats/game_files.hpp"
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

/// The ranks from best to worst, since a format may number the seats in another way.
Ranks sorted_ranks(const AnyMatch& match) {
  Ranks ranks = match.result().value_or(Result{}).ranks;
  std::ranges::sort(ranks);
  return ranks;
}

void check_round_trip(const AnyMatch& match, std::string_view format, const FileHints& hints,
                      bool is_second = false) {
  const auto written = write_game(match, format);
  if (!written) return;
  TextStream text(*written);
  read_games(registered_games(), text, hints, [&](const FileGame& again) {
    if (!again.match) std::abort();
    if (again.match->position().diagram() != match.position().diagram()) std::abort();
    if (format == record_format && again.match->record() != match.record()) std::abort();
    if (is_second && again.match->tree() != match.tree()) std::abort();
    // A format that kept the moves must also have kept a win.
    const bool is_won = match.result() && std::ranges::count(match.result()->ranks, 1) == 1;
    if (is_won && again.match->line().plies() > 0 &&
        sorted_ranks(*again.match) != sorted_ranks(match)) {
      std::abort();
    }
    if (!is_second && format != record_format)
      check_round_trip(*again.match, format, hints, /*is_second=*/true);
    return false;
  });
}

void read_as(std::string_view format, std::string_view bytes) {
  static const FileHints hints = hints_for(format);
  TextStream text(bytes);
  read_games(registered_games(), text, hints, [&](const FileGame& game) {
    if (!game.match) return true;
    check_round_trip(*game.match, format, hints);
    if (format != record_format) {
      check_round_trip(*game.match, record_format, {});
      return true;
    }
    // Only a record can have notes that no other format would give.
    for (const FileFormat& other : game.match->game().formats) {
      if (other.write != nullptr) check_round_trip(*game.match, other.name, hints_for(other.name));
    }
    return true;
  });
}

}  // namespace
}  // namespace ply

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const format = std::getenv("PLYBOARD_FUZZ_FORMAT");
  // The engine is given only UTF-8, so other bytes become U+FFFD, as in the command line.
  std::string text;
  icu::UnicodeString::fromUTF8(
      {reinterpret_cast<const char*>(data), static_cast<std::int32_t>(size)})
      .toUTF8String(text);
  ply::read_as(format != nullptr ? format : ply::record_format, text);
  return 0;
}
