#include "apps/cli/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "engine/api/opening_operations.hpp"
#include "engine/match/match_json.hpp"

namespace ply::cli {
namespace {

constexpr std::size_t terminal_columns = 80;

std::string names_of(const std::vector<Seat>& seats, const Texts& texts) {
  std::string names;
  for (const Seat seat : seats) {
    if (!names.empty()) names += seat == seats.back() ? " and " : ", ";
    names += texts.seat(seat);
  }
  return names;
}

std::vector<Seat> seats_ranked(const Result& result, int rank, int seats) {
  std::vector<Seat> ranked;
  for (Seat seat = 0; seat < seats; ++seat) {
    if (result.ranks[seat] == rank) ranked.push_back(seat);
  }
  return ranked;
}

std::string result_text(const AnyMatch& match, const Texts& texts) {
  const Result result = *match.result();
  const int seats = match.seat_count();
  const std::string reason = texts.word("result", result.reason);
  const std::vector<Seat> first = seats_ranked(result, 1, seats);
  if (first.empty()) return fmt::format("Nobody wins ({}).", reason);
  if (std::ssize(first) == seats) return fmt::format("The game is drawn ({}).", reason);
  if (winners_of(result.ranks, match.position()).size() > 1)
    return fmt::format("{} win ({}).", names_of(first, texts), reason);

  std::string text = fmt::format("{} {} ({}).", names_of(first, texts),
                                 first.size() == 1 ? "wins" : "share first place", reason);
  for (int rank = 2; rank <= seats && seats > 2; ++rank) {
    const std::vector<Seat> ranked = seats_ranked(result, rank, seats);
    if (!ranked.empty()) text += fmt::format(" Place {}: {}.", rank, names_of(ranked, texts));
  }
  return text;
}

/// A line with each seat's time, or nothing in a game without a clock.
std::string clocks_text(const AnyMatch& match, const Texts& texts) {
  const auto clocks = match.line().clocks();
  if (!clocks) return "";
  std::string text = "Clocks:";
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    const int seconds = clocks->left_ms(seat) / 1'000;
    text += fmt::format("{} {} {}:{:02}", seat == 0 ? "" : ",", texts.seat(seat), seconds / 60,
                        seconds % 60);
  }
  return text + '\n';
}

struct ShownJson : PositionJson {
  static constexpr std::string_view optional_members = "opening";

  std::optional<OpeningName> opening{};
};
BOOST_DESCRIBE_STRUCT(ShownJson, (PositionJson), (opening))

/// `plies` leaves out endings, such as a resignation, as other programs do.
ShownJson shown_json(const AnyMatch& match) {
  ShownJson json{position_json(match.line()), opening_name(match)};
  json.plies =
      std::ranges::count_if(match.line().steps(), [](const Step& step) { return !step.ending; });
  return json;
}

}  // namespace

void print_json_line(const Json& json) {
  fmt::print("{}\n", json_text(json));
  std::fflush(stdout);
}

std::string wrapped(std::string_view lead, const std::vector<std::string>& words) {
  std::string text(lead);
  std::size_t column = lead.size();
  for (const std::string& word : words) {
    if (column > lead.size() && column + 1 + word.size() > terminal_columns) {
      text += '\n' + std::string(lead.size(), ' ');
      column = lead.size();
    }
    text += ' ' + word;
    column += 1 + word.size();
  }
  return text + '\n';
}

std::string count_text(long long count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string status_text(const AnyMatch& match, const Texts& texts) {
  if (match.result()) return result_text(match, texts);
  if (match.turn().is_chance()) return "Chance is to act.";
  return names_of(match.turn().must.list(), texts) + " to move.";
}

std::vector<std::string> choices_of(const AnyMatch& match, Actor actor) {
  if (actor != chance_actor) return match.position().moves(actor);
  std::vector<std::string> moves;
  for (const auto& outcome : match.position().outcomes()) moves.push_back(outcome.move);
  return moves;
}

std::string position_text(const AnyMatch& match, const Texts& texts) {
  std::string text = fmt::format("{}\n{}\n", match.position().diagram(), status_text(match, texts));
  text += clocks_text(match, texts);
  const Turn turn = match.turn();
  if (turn.is_chance()) text += wrapped("Outcomes:", choices_of(match, chance_actor));
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    std::vector<std::string> moves = choices_of(match, seat);
    if (!turn.allows(seat) || moves.empty()) continue;
    const bool is_next = !turn.must.empty() && seat == turn.must.first();
    for (std::string& move : moves) {
      if (!is_next) move = fmt::format("{}@{}", seat, move);
    }
    text += wrapped(is_next ? "Moves:" : texts.seat(seat) + " may:", moves);
    const std::vector<std::string> examples = match.position().examples(seat);
    if (is_next && !examples.empty()) text += wrapped("And such as:", examples);
  }
  return text;
}

std::optional<OpeningName> opening_name(const AnyMatch& match) {
  const OpeningOf opening_of = match.game().opening_of;
  return opening_of != nullptr ? opening_of(match, "") : std::nullopt;
}

std::string opening_text(const AnyMatch& match) {
  const auto opening = opening_name(match);
  return opening ? fmt::format("Opening: {} {}\n", opening->eco, opening->name) : "";
}

void print_match(const AnyMatch& match, Format format) {
  if (format == Format::json) return print_json(shown_json(match));
  fmt::print("{}{}", position_text(match, Texts(match)), opening_text(match));
  if (const auto position = match.position().text()) fmt::print("Position: {}\n", *position);
}

}  // namespace ply::cli
