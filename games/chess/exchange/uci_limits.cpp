#include "games/chess/exchange/uci_limits.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// The moves that a clock is shared among, where the manager does not say.
constexpr std::int64_t usual_moves_to_go = 24;
constexpr std::int64_t largest_figure = 1'000'000'000'000'000;

std::optional<std::int64_t> figure_after(std::span<const std::string_view> words,
                                         std::string_view key) {
  const auto found = std::ranges::find(words, key);
  if (found == words.end() || found + 1 == words.end()) return std::nullopt;
  const auto figure = parse_long(found[1]);
  if (!figure) return std::nullopt;
  return std::clamp<std::int64_t>(*figure, 0, largest_figure);
}

std::optional<int> plies_after(std::span<const std::string_view> words, std::string_view key) {
  const auto figure = figure_after(words, key);
  if (!figure) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*figure, 1, 99));
}

}  // namespace

UciLimits::UciLimits(std::span<const std::string_view> words, const Position& position,
                     int overhead)
    : depth(plies_after(words, "depth")),
      mate(plies_after(words, "mate")),
      perft(plies_after(words, "perft")),
      nodes(figure_after(words, "nodes")),
      most_time(figure_after(words, "movetime")),
      ponders(std::ranges::count(words, "ponder") > 0) {
  for (auto word = std::ranges::find(words, "searchmoves"); word != words.end(); ++word) {
    if (const auto move = parse_board_move(position, *word)) candidates.push_back(*move);
  }
  const bool is_white = position.to_move() == white;
  if (const auto left = figure_after(words, is_white ? "wtime" : "btime")) {
    const std::int64_t spendable = std::max<std::int64_t>(*left - overhead, 0);
    const std::int64_t increment = figure_after(words, is_white ? "winc" : "binc").value_or(0);
    const std::int64_t asked = figure_after(words, "movestogo").value_or(0);
    const std::int64_t moves =
        asked > 0 ? std::min(asked + 1, usual_moves_to_go) : usual_moves_to_go;
    const std::int64_t share = spendable / moves + increment * 3 / 4;
    most_time = std::min({most_time.value_or(largest_figure), 3 * share, spendable * 3 / 5});
    usual_time = std::min(share * 3 / 5, *most_time);
  }
  is_infinite = std::ranges::count(words, "infinite") > 0 || !(depth || mate || nodes || most_time);
}

double UciLimits::time_for(int steady_depths, int drop) const {
  const double for_doubt = 1.6 - 0.15 * std::min(steady_depths, 6);
  const double for_trouble = 1 + std::clamp(drop, 0, 60) / 100.0;
  return static_cast<double>(usual_time.value_or(largest_figure)) * for_doubt * for_trouble;
}

}  // namespace ply::chess
