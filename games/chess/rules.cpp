#include "games/chess/rules.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/formats/pgn.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/odds.hpp"

namespace ply::chess {
namespace {

constexpr std::string_view claim_word = "claim";

/// When a game is drawn, and the reasons that its result then gives.
struct DrawLimits {
  int repetition_count;
  int halfmove_clock;
  std::string_view repetition;
  std::string_view no_progress;
};

/// Indexed by `Draws`. The draws that are automatic in the first row may be claimed under the
/// others.
constexpr std::array<DrawLimits, 3> draw_limits{
    {{3, 100, "repetition", "fifty_moves"},
     {5, 150, "fivefold_repetition", "seventy_five_moves"},
     {1'000, 1'000, "no_progress", "no_progress"}}};

std::optional<std::string_view> limit_reached(const State& state, const DrawLimits& limits) {
  if (state.repetition_count() >= limits.repetition_count) return limits.repetition;
  if (state.position.halfmove_clock() >= limits.halfmove_clock) return limits.no_progress;
  return std::nullopt;
}

/// Each round of Chess960 gets a new start, except a first round whose start was chosen.
Settings random_start(const Options& options, bool is_first_round, Random& random) {
  const bool is_chosen = is_first_round && options.number("start") != standard_start;
  if (options.choice("variant") != "chess960" || is_chosen) return {};
  return {{"start", std::to_string(random.below(start_count))}};
}

}  // namespace

void State::play(BoardMove move) {
  earlier.push_back(position.key());
  position.play(move);
  if (position.halfmove_clock() == 0) earlier.clear();
  last = move;
}

int State::repetition_count() const {
  return 1 + static_cast<int>(std::ranges::count(earlier, position.key()));
}

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "chess",
      .revision = latest_revision,
      .options =
          with_odds({OptionSpec::choice("variant", {variant_names.begin(), variant_names.end()}),
                     OptionSpec::random_number("start", standard_start, 0, start_count - 1,
                                               {{"variant", "chess960"}}),
                     OptionSpec::choice("draws", {draws_names.begin(), draws_names.end()})},
                    {odds_names.begin(), odds_names.end()}),
      .presets = {{"classic", {}},
                  {"chess960", {{"variant", "chess960"}}},
                  {"tournament", {{"draws", "claimed"}}}},
      .expand_move_list = moves_in_list,
      .random_options = random_start,
      .is_often_timed = true,
      .summary_tags = {"Event", "Date"},
  };
  return info;
}

Expected<Rules> Rules::create(const Setup& setup) {
  const Options& options = setup.options;
  const bool is_chess960 = options.choice("variant") == "chess960";
  const auto draws = std::ranges::find(draws_names, options.choice("draws")) - draws_names.begin();
  return Rules(is_chess960 ? Variant::chess960 : Variant::standard, static_cast<Draws>(draws),
               is_chess960 ? options.number("start") : standard_start, setup.revision,
               odds_of(info().options, options));
}

State Rules::start() const {
  return {start_with_odds(start_position(start_number_), odds_)};
}

Expected<State> Rules::parse_position(std::string_view text) const {
  const auto position = parse_fen(text, variant_);
  if (!position) return failure(position);
  State state{*position};
  state.ending = ending_of(state);
  return state;
}

Turn Rules::turn(const State& state) const {
  return state.ending ? Turn::over() : Turn::of(seat_of(state.position.to_move()));
}

std::optional<Rules::GameEnd> Rules::ending_of(const State& state) const {
  const Position& position = state.position;
  if (!has_legal_move(position)) {
    return position.is_check() ? GameEnd{"checkmate", position.opponent()} : GameEnd{"stalemate"};
  }
  if (draws_ != Draws::lenient && has_insufficient_material(position))
    return GameEnd{"insufficient_material"};
  if (const auto reason = limit_reached(state, draw_limits[static_cast<std::size_t>(draws_)]))
    return GameEnd{*reason};
  return std::nullopt;
}

std::optional<std::string_view> Rules::claimable(const State& state, BoardMove move) const {
  if (draws_ == Draws::automatic) return std::nullopt;
  if (!move) return limit_reached(state, draw_limits.front());
  State next = state;
  next.play(move);
  return ending_of(next) ? std::nullopt : limit_reached(next, draw_limits.front());
}

void Rules::moves(const State& state, Seat /*seat*/, std::vector<Move>& list) const {
  const MoveList legal = legal_moves(state.position);
  for (const BoardMove move : legal) list.push_back({move});
  if (claimable(state, {})) return list.push_back({.claims = true});
  // The soonest that a position can come for the third time is after eight plies.
  if (state.position.halfmove_clock() < 7) return;
  for (const BoardMove move : legal) {
    if (claimable(state, move)) list.push_back({move, true});
  }
}

Expected<void> Rules::check(const State& state, Seat /*seat*/, const Move& move) const {
  if ((move.on_board || !move.claims) && !is_legal(state.position, move.on_board)) {
    return fail("illegal_move", {{"move", move_text(state, move)}});
  }
  if (!move.claims) return {};
  if (move.on_board && claimable(state, {})) return fail("claim_without_move");
  if (!claimable(state, move.on_board)) return fail("nothing_to_claim");
  return {};
}

void Rules::apply(State& state, Seat seat, const Move& move, Events<Event>& events) const {
  if (move.on_board) {
    if (events.wanted()) report(state.position, move.on_board, seat, events);
    state.play(move.on_board);
    state.ending = ending_of(state);
  }
  if (!move.claims) return;
  state.ending = GameEnd{claimable(state, {}).value()};
  events.emit(Claimed{seat});
}

/// FIDE 5.2.3: a draw may be agreed once both players have made a move.
Expected<void> Rules::check_ending(const State& state, const Ending& ending) const {
  if (revision_ >= 2 && ending.kind == Ending::Kind::agreement && state.position.move_number() < 2)
    return fail("draw_too_early");
  return {};
}

/// FIDE 5.1.2 and 6.9: nobody loses to a side that could never mate.
void Rules::forfeit(State& state, Seat seat, Cause cause, Events<Event>& /*events*/) const {
  constexpr std::array<std::string_view, 3> drawn_by_cause{"resigned_drawn", "timed_out_drawn",
                                                           "left_drawn"};
  const Colour other = opposite(colour_of(seat));
  const bool may_draw = revision_ >= 2 || cause == Cause::timed_out;
  state.ending =
      may_draw && !might_mate(state.position, other, /*skips_open_positions=*/revision_ >= 2)
          ? GameEnd{drawn_by_cause[static_cast<std::size_t>(cause)]}
          : GameEnd{cause_code(cause), other};
}

Move Rules::default_move(const State& state, Seat /*seat*/) const {
  return {legal_moves(state.position)[0]};
}

Result Rules::result(const State& state) const {
  return kit::two_seat_result(state.ending->winner, state.ending->reason);
}

std::uint64_t Rules::perft(const State& state, int depth) const {
  return count_leaves(state.position, depth);
}

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  if (!move.on_board) return std::string(claim_word);
  if (!move.claims) return coordinate_text(move.on_board, variant_);
  return std::string(claim_word) + '-' + coordinate_text(move.on_board, variant_);
}

Expected<Move> Rules::parse_move(const State& state, Seat /*seat*/, std::string_view text) const {
  const bool claims = text.size() >= claim_word.size() && lower_case(text).starts_with(claim_word);
  if (claims) text.remove_prefix(claim_word.size());
  if (claims && text.empty()) return Move{.claims = true};
  const auto move = parse_board_move(state.position, text);
  if (!move) return failure(move);
  return Move{*move, claims};
}

}  // namespace ply::chess
