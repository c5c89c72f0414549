#include "games/gomoku/formats/transcript_builder.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/move_lists.hpp"

namespace ply::gomoku {
namespace {

/// A point in the grid's margin, which stands for any move off the board.
constexpr Point outside_point = 1;

struct RuleChoice {
  std::string_view rule;
  int revision = newest_revision;
};

bool ends_in_overline(const State& end) {
  if (!end.winner || end.played.empty()) return false;
  const Point last = end.played.back();
  return Variant::named("standard").fives_through(end.grid, last, end.grid.at(last)).empty();
}

/// Release 0.1.0 wrote the bare value of the option, and no revision.
std::vector<RuleChoice> revisions_of(std::string_view rule, std::string_view text) {
  if (text.ends_with(first_revision_mark)) return {{rule, 1}};
  if (text == rule && (rule == "caro" || rule == "renju")) return {{rule}, {rule, 1}};
  return {{rule}};
}

}  // namespace

Expected<int> parse_board_size(std::string_view text) {
  const auto sides = split(text, "xX*: \t");
  const bool is_square = sides.size() == 1 || (sides.size() == 2 && sides[0] == sides[1]);
  const int size = is_square ? parse_int(sides[0]).value_or(0) : 0;
  if (size >= min_size && size <= max_size) return size;
  return fail("board_size", {{"size", text}, {"min", min_size}, {"max", max_size}});
}

std::optional<std::string> overridden(const ReadOptions& options, std::string_view key) {
  const auto gives = [&](const Setting& setting) {
    const auto& presets = Rules::info().presets;
    const auto preset = std::ranges::find(presets, lower_case(setting.value), &Preset::name);
    const bool is_preset = setting.key == "preset" && preset != presets.end();
    const Settings given = is_preset ? preset->settings : Settings{setting};
    const auto found = std::ranges::find(given, key, &Setting::key);
    return found == given.end() ? std::nullopt : std::optional(lower_case(found->value));
  };
  std::optional<std::string> value;
  for (const Setting& setting : options.overrides) {
    // An option outranks a preset, wherever it stands.
    if (auto given = gives(setting); given && (!value || setting.key == key))
      value = std::move(given);
  }
  return value;
}

/// The result of playing the moves under one rule, as far as they are legal.
struct TranscriptBuilder::Attempt {
  std::string_view rule;
  int revision;
  State end;
  long long legal_moves;  ///< It is -1 if the rule does not allow even the start position.
};

void TranscriptBuilder::add_stone(long long column, long long row, int line) {
  const int size = start.grid.size();
  const bool is_on_board = column >= 0 && column < size && row >= 0 && row < size;
  points_.push_back(is_on_board
                        ? point_at(static_cast<int>(column), size - 1 - static_cast<int>(row))
                        : outside_point);
  transcript.moves.push_back({name_from_top(column, row, size), line});
}

void TranscriptBuilder::add_pass(int line) {
  points_.push_back(no_point);
  transcript.moves.push_back({"pass", line});
}

void TranscriptBuilder::add_unreadable(std::string text, int line) {
  points_.push_back(outside_point);
  transcript.moves.push_back({std::move(text), line});
}

bool TranscriptBuilder::ends_in_line() const {
  const Attempt tried = attempt("freestyle", newest_revision);
  return tried.end.winner && tried.legal_moves == std::ssize(points_);
}

State TranscriptBuilder::finish(const ReadOptions& options) {
  Header& header = transcript.header;
  const int size = start.grid.size();
  header.game = Rules::info().id;
  if (start.grid.stone_count() > 0 || start.next_colour == white) {
    header.position = Rules(size, {}).position_text(start);
  }
  Attempt tried = best_attempt(options);
  header.revision = tried.revision;
  header.options = {{"size", std::to_string(size)}, {"rule", std::string(tried.rule)}};
  // An option overrides a preset, so the size that the user's preset stands for is set as an
  // option.
  if (const auto given = overridden(options, "size")) header.options.front().value = *given;
  leave_out_losing_move(tried);
  return std::move(tried.end);
}

/// Only the last stone is tested for a foul, which is slow. The replay will find any other.
TranscriptBuilder::Attempt TranscriptBuilder::attempt(std::string_view rule, int revision) const {
  const Rules rules(start.grid.size(), Variant::named(rule, revision), Opening::free, revision);
  Attempt tried{rule, revision, start, 0};
  if (!transcript.header.position.empty()) {
    auto state = rules.parse_position(transcript.header.position);
    if (!state) return {rule, revision, start, -1};
    tried.end = std::move(*state);
  }
  State& state = tried.end;
  state.played.reserve(std::min<std::size_t>(points_.size(), max_size * max_size));
  Events<Event> no_events;
  for (const Point& point : points_) {
    if (rules.turn(state).is_over()) break;
    if (point != no_point && !state.grid.is_empty(point)) break;
    const Move move = point == no_point ? Move{Move::Kind::pass} : Move::stone_on(point);
    const Seat seat = state.seat_of(state.next_colour);
    if ((point == no_point || &point == &points_.back()) && !rules.check(state, seat, move)) break;
    rules.apply(state, seat, move, no_events);
    ++tried.legal_moves;
  }
  return tried;
}

/// Chooses the first rule that allows every move and agrees with the result, or else the one that
/// allows the most moves.
TranscriptBuilder::Attempt TranscriptBuilder::best_attempt(const ReadOptions& options) {
  const auto given = overridden(options, "rule");
  auto named = given ? rule_named(*given) : rule_named(rule_text);
  const bool is_known = named && named->is_exact;
  std::vector<RuleChoice> choices{{"freestyle"}, {"standard"}, {"caro"}};
  if (std::ranges::count(points_, no_point) > 0) choices.push_back({"renju"});
  if (named && !is_known) choices.front() = {named->rule};
  if (is_known) choices = revisions_of(named->rule, rule_text);

  std::optional<Attempt> best;
  for (const auto& [rule, revision] : choices) {
    Attempt tried = attempt(rule, revision);
    const bool fits = tried.legal_moves == std::ssize(points_) && agrees_with(tried.end);
    if (fits || !best || tried.legal_moves > best->legal_moves) best = std::move(tried);
    if (fits) break;
  }

  auto& warnings = transcript.warnings;
  if (is_known) {
    if (best->revision != choices.front().revision) warnings.push_back({"earlier_rules"});
  } else if (!rule_text.empty() && !is_name_of_game(rule_text)) {
    warnings.push_back({"unknown_rule", {{"name", rule_text}, {"rule", best->rule}}});
  } else if (best->rule != "freestyle" || (!transcript.ending && ends_in_overline(best->end))) {
    warnings.push_back({"rule_guessed", {{"rule", best->rule}}});
  }
  return std::move(*best);
}

std::optional<Stone> TranscriptBuilder::stated_winner() const {
  if (!transcript.ending) return std::nullopt;
  const Ranks ranks = transcript.ending->default_result(2).ranks;
  if (ranks[black] == ranks[white]) return std::nullopt;
  return ranks[black] < ranks[white] ? black : white;
}

bool TranscriptBuilder::agrees_with(const State& end) const {
  if (!end.winner || (!transcript.ending && !has_no_winner)) return true;
  const auto winner = stated_winner();
  return winner && end.seat_of(*winner) == *end.winner;
}

void TranscriptBuilder::leave_out_losing_move(const Attempt& tried) {
  const State& end = tried.end;
  const Stone winner = opposite(end.next_colour);
  if (tried.legal_moves < 0 || tried.legal_moves + 1 != std::ssize(points_) || end.winner ||
      end.grid.is_full() || end.passes_in_a_row == 2 || transcript.error || has_no_winner ||
      (transcript.ending && stated_winner() != winner))
    return;
  const Point point = points_.back();
  if (point == no_point || point == outside_point) return;
  // A stone on an occupied point is more likely a mistake in the file, unless a judge logged it.
  const bool is_foul = end.grid.is_empty(point);
  if (!is_foul && !has_illegal_last_moves) return;
  transcript.warnings.push_back(
      {is_foul ? "ends_in_foul" : "ends_on_taken_point",
       {{"number", tried.legal_moves + 1}, {"square", transcript.moves.back().text}}});
  transcript.moves.pop_back();
  points_.pop_back();
  transcript.ending = win_for(winner);
}

}  // namespace ply::gomoku
