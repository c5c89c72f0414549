#include "games/chess/openings.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/text.hpp"
#include "games/chess/formats/replayed_match.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// A page downloads the names only when it needs them, so the wasm module has none of its own.
const char* const built_in_names =
#ifdef __wasm__
    ""
#else
#include "games/chess/data/opening-names.tsv.inc"
#endif
    ;

struct NamedPosition {
  std::uint64_t key = 0;
  OpeningName opening{};
};

/// Sorted by key. A line whose moves are not legal, such as the heading, is skipped.
std::vector<NamedPosition> named_positions(std::string_view names) {
  std::vector<NamedPosition> named;
  // Neighbouring lines mostly start alike, so the positions of the last one are kept.
  std::vector<std::string_view> played;
  std::vector<Position> positions{start_position()};
  for (const std::string_view line : split(names, "\r\n")) {
    const auto cells = split(line, "\t");
    if (cells.size() != 3) continue;
    auto moves = split(cells[2], " ");
    std::erase_if(moves, [](std::string_view word) { return word.ends_with('.'); });
    played.erase(std::ranges::mismatch(played, moves).in1, played.end());
    positions.resize(played.size() + 1);
    while (played.size() < moves.size()) {
      const auto move = parse_board_move(positions.back(), moves[played.size()]);
      if (!move) break;
      positions.push_back(positions.back().after(*move));
      played.push_back(moves[played.size()]);
    }
    if (played.size() == moves.size())
      named.push_back({positions.back().key(), {std::string(cells[0]), std::string(cells[1])}});
  }
  std::ranges::sort(named, {}, &NamedPosition::key);
  return named;
}

}  // namespace

std::optional<OpeningName> opening_of(const AnyMatch& match, std::string_view names) {
  thread_local std::vector<NamedPosition> named = named_positions(built_in_names);
  if (!names.empty()) named = named_positions(names);

  const ReplayedMatch game(match);
  std::optional<OpeningName> latest;
  Position position = game.start;
  for (std::size_t plies = 0; game.rules.variant() == Variant::standard; ++plies) {
    const auto found = std::ranges::lower_bound(named, position.key(), {}, &NamedPosition::key);
    if (found != named.end() && found->key == position.key()) latest = found->opening;
    if (plies == game.plies.size()) break;
    position.play(game.plies[plies].move);
  }
  return latest;
}

}  // namespace ply::chess
