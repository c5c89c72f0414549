#include "engine/match/entry_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"

namespace ply {
namespace {

constexpr std::array<std::pair<std::string_view, Ending>, 6> ending_words{
    {{"resign", Ending::departure(0, Cause::resigned)},
     {"time-out", Ending::departure(0, Cause::timed_out)},
     {"leave", Ending::departure(0, Cause::left)},
     {"agree-draw", Ending::agreement()},
     {"abort", Ending::abort()},
     {"double-forfeit", Ending::double_forfeit()}}};

/// Followed by each seat's rank: "adjudicate:1-2".
constexpr std::string_view adjudication_prefix = "adjudicate:";

/// Ranks that cannot be read are left at 0, which a match refuses.
Ending adjudication_in(std::string_view list) {
  Ranks ranks{};
  const auto numbers = parse_ints(list, "-");
  if (numbers && numbers->size() <= ranks.size()) std::ranges::copy(*numbers, ranks.begin());
  return Ending::adjudication(ranks);
}

std::optional<Ending> ending_called(std::string_view text) {
  // Most moves are shorter than any of the words.
  if (text.size() < std::string_view("abort").size()) return std::nullopt;
  for (const auto& [word, ending] : ending_words) {
    if (text == word) return ending;
  }
  if (!text.starts_with(adjudication_prefix)) return std::nullopt;
  return adjudication_in(text.substr(adjudication_prefix.size()));
}

}  // namespace

std::optional<Ending> ending_in(const Entry& entry) {
  if (entry.actor == chance_actor) return std::nullopt;
  auto ending = ending_called(entry.move);
  if (ending) ending->seat = entry.actor;
  return ending;
}

Entry entry_of(const Ending& ending) {
  for (const auto& [word, known] : ending_words) {
    if (known.kind == ending.kind && known.cause == ending.cause)
      return {ending.seat, std::string(word)};
  }
  std::string ranks;
  for (const int rank : ending.ranks) {
    if (rank != 0) ranks.append(ranks.empty() ? "" : "-").append(std::to_string(rank));
  }
  return {ending.seat, std::string(adjudication_prefix) + ranks};
}

std::string take_back_text(std::size_t plies) {
  return std::string(take_back_prefix) + std::to_string(plies);
}

bool is_reserved_move(std::string_view text) {
  return text.starts_with(take_back_prefix) || ending_called(text).has_value();
}

bool is_host_only(std::string_view text) {
  const auto ending = ending_called(text);
  return ending ? !ending->is_departure(Cause::resigned) : text.starts_with(take_back_prefix);
}

}  // namespace ply
