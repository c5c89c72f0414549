#include "games/chess/protocols/uci_limits.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// The number of moves among which the time is shared, unless the manager gives `movestogo`.
constexpr std::int64_t default_moves_to_go = 24;
/// The time for a command that was meant to set a limit but sets none.
constexpr std::int64_t fallback_milliseconds = 1'000;
/// Pruning can hide a mate for some depths, so `go mate` searches this much for each further move.
constexpr std::int64_t nodes_per_mating_move = 500'000;
constexpr std::int64_t max_number = 1'000'000'000'000'000;

std::optional<std::int64_t> number_after(std::span<const std::string_view> words,
                                         std::string_view key) {
  const auto found = std::ranges::find(words, key);
  if (found == words.end() || found + 1 == words.end()) return std::nullopt;
  return parse_uci_number(found[1]);
}

std::optional<int> plies_after(std::span<const std::string_view> words, std::string_view key) {
  const auto number = number_after(words, key);
  if (!number) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*number, 1, 99));
}

}  // namespace

std::optional<std::int64_t> parse_uci_number(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative || word.starts_with('+')) word.remove_prefix(1);
  const std::size_t mark = std::min(word.find_first_of("eE"), word.size());
  std::string_view power = mark < word.size() ? word.substr(mark + 1) : "0";
  if (power.starts_with('+')) power.remove_prefix(1);
  const auto exponent = parse_int(power);
  std::string digits(word.substr(0, mark));
  const std::size_t point = std::min(digits.find_first_of(".,"), digits.size());
  digits.erase(point, 1);
  if (!exponent || digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  const auto whole_digits = static_cast<std::ptrdiff_t>(point) + std::clamp(*exponent, -99, 99);
  digits.resize(std::max<std::ptrdiff_t>(whole_digits, 0), '0');
  return is_negative ? 0 : std::min(parse_long('0' + digits).value_or(max_number), max_number);
}

UciLimits::UciLimits(std::span<const std::string_view> words, const Position& position,
                     int overhead)
    : depth(plies_after(words, "depth")),
      mate(plies_after(words, "mate")),
      perft(plies_after(words, "perft")),
      nodes(number_after(words, "nodes")),
      hard_time_limit(number_after(words, "movetime")),
      ponders(std::ranges::count(words, "ponder") > 0) {
  for (auto word = std::ranges::find(words, "searchmoves"); word != words.end(); ++word) {
    if (const auto move = parse_board_move(position, *word)) candidates.push_back(*move);
  }
  const bool is_white = position.to_move() == white;
  auto left = number_after(words, is_white ? "wtime" : "btime");
  const auto is_given = [&](std::string_view key) { return std::ranges::count(words, key) > 0; };
  constexpr std::array<std::string_view, 10> keys{"wtime",    "btime", "winc",  "binc", "movestogo",
                                                  "movetime", "depth", "nodes", "mate", "perft"};
  const bool has_limit = left || depth || mate || perft || nodes || hard_time_limit;
  uses_fallback = !has_limit && !is_given("infinite") && std::ranges::any_of(keys, is_given);
  if (uses_fallback) {
    left = number_after(words, is_white ? "btime" : "wtime");
    hard_time_limit = fallback_milliseconds;
  }
  if (left) {
    const std::int64_t spendable = std::max<std::int64_t>(*left - overhead, 0);
    const std::int64_t increment = number_after(words, is_white ? "winc" : "binc").value_or(0);
    const std::int64_t asked = number_after(words, "movestogo").value_or(0);
    const std::int64_t moves =
        asked > 0 ? std::min(asked + 1, default_moves_to_go) : default_moves_to_go;
    const std::int64_t share = spendable / moves + increment * 3 / 4;
    hard_time_limit =
        std::min({hard_time_limit.value_or(max_number), 3 * share, spendable * 3 / 5});
    soft_time_limit = std::min(share * 3 / 5, *hard_time_limit);
  }
  is_infinite = is_given("infinite") || !(has_limit || uses_fallback);
}

bool UciLimits::gives_up_mate(int depth_reached, std::int64_t nodes_searched) const {
  return mate && !depth && !nodes && !hard_time_limit && !is_infinite &&
         depth_reached >= 2 * *mate + 2 && nodes_searched >= (*mate - 1) * nodes_per_mating_move;
}

double UciLimits::time_for(int stable_depths, int drop) const {
  const double stability_factor = 1.6 - 0.15 * std::min(stable_depths, 6);
  const double score_drop_factor = 1 + std::clamp(drop, 0, 60) / 100.0;
  return static_cast<double>(soft_time_limit.value_or(max_number)) * stability_factor *
         score_drop_factor;
}

}  // namespace ply::chess
