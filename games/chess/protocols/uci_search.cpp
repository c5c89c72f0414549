#include "games/chess/protocols/uci_search.hpp"

#include "engine/core/text.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/protocols/uci_score.hpp"

namespace ply::chess {

void UciSearch::run(Bot& bot, const State& state, std::uint64_t seed) {
  const int legal = count_legal_moves(state.position);
  root_ = state.position;
  has_one_move_ = legal == 1;
  std::int64_t nodes = limits_.nodes.value_or(Budget::unlimited);
  if (options_.level < Bot::top_level)
    nodes = std::min(nodes, Bot::levels(Rules())[options_.level - 1].nodes);
  budget_ = Budget(nodes);

  Variation best;
  if (legal == 0) {
    manager_.send(state.position.is_check() ? "info depth 0 score mate 0"
                                            : "info depth 0 score cp 0");
  } else {
    best = search(bot, state, seed);
  }
  while (waits_to_be_stopped() && !is_stopped_ && !is_input_closed_)
    handle_command(manager_.receive(std::nullopt));

  std::string reply =
      "bestmove " +
      (best.moves.empty() ? "0000" : coordinate_text(best.moves[0], options_.variant));
  if (best.moves.size() > 1) reply += " ponder " + coordinate_text(best.moves[1], options_.variant);
  manager_.send(reply);
}

/// The position must have a legal move.
Variation UciSearch::search(Bot& bot, const State& state, std::uint64_t seed) {
  // A game on a clock should vary, and an analysis should not.
  const int eval_noise =
      limits_.hard_time_limit && options_.variations == 1 ? Bot::opening_noise(state.position) : 0;
  SearchRequest request{
      .handicap = {.plies = limits_.depth.value_or(max_ply), .eval_noise = eval_noise},
      .seed = seed,
      .candidates = limits_.candidates,
      .variations = options_.variations,
      .should_deepen = [&](std::span<const Variation> found) { return should_deepen(found, bot); },
      .is_interrupted = [&] { return is_interrupted(); }};
  const bool has_helpers =
      run_in_parallel_ != nullptr && options_.level == Bot::top_level && options_.threads > 1;
  Variation best = has_helpers ? bot.think_in_parallel(state, budget_, std::move(request),
                                                       options_.threads, run_in_parallel_)
                               : bot.think(state, options_.level, budget_, std::move(request));
  // A search that was stopped at once has a move but no score.
  if (best.depth == 0) best.score = Evaluator()(root_);
  const bool is_new_move =
      previous_best_.moves.empty() || previous_best_.moves.front() != best.moves.front();
  if (is_new_move || (best.depth > previous_best_.depth && options_.variations == 1))
    report({&best, 1}, bot);
  if (limits_.mate && !has_wanted_mate(best.score))
    manager_.send("info string no mate in " + std::to_string(*limits_.mate) + " was found");
  return best;
}

bool UciSearch::should_deepen(std::span<const Variation> best, const Bot& bot) {
  report(best, bot);
  const Variation& now = best.front();
  const bool is_same =
      !previous_best_.moves.empty() && previous_best_.moves.front() == now.moves.front();
  stable_depths_ = is_same ? stable_depths_ + 1 : 0;
  const int drop = previous_best_.score - now.score;
  previous_best_ = now;
  if (has_wanted_mate(now.score) || limits_.gives_up_mate(now.depth, budget_.used())) return false;
  if (is_interrupted()) return false;
  if (waits_to_be_stopped() || !limits_.soft_time_limit) return true;
  return !has_one_move_ && clock_() - clock_began_ < limits_.time_for(stable_depths_, drop);
}

bool UciSearch::has_wanted_mate(Score score) const {
  return limits_.mate && score > max_estimate && moves_to_mate(score) <= *limits_.mate;
}

bool UciSearch::is_interrupted() {
  while (!is_stopped_ && !is_input_closed_ && manager_.is_ready())
    handle_command(manager_.receive(std::nullopt));
  if (is_stopped_) return true;
  if (waits_to_be_stopped()) return is_input_closed_;
  return limits_.hard_time_limit &&
         clock_() - clock_began_ >= static_cast<double>(*limits_.hard_time_limit);
}

/// A script may send all its commands at once and close the pipe. A search with a limit then still
/// runs to that limit.
void UciSearch::handle_command(const Expected<std::string>& line) {
  const auto words = line ? split(*line, whitespace) : std::vector<std::string_view>{};
  const std::string_view command = words.empty() ? "" : words.front();
  if (command == "isready") return manager_.send("readyok");
  if (command == "ponderhit") {
    limits_.ponders = false;
    clock_began_ = clock_();
    return;
  }
  is_stopped_ = command == "stop" || command == "quit";
  is_input_closed_ = !line;
  if (line && command != "stop") postponed_.push_back(*line);
}

void UciSearch::report(std::span<const Variation> best, const Bot& bot) const {
  const auto elapsed = static_cast<std::int64_t>(clock_() - began_);
  const std::int64_t nodes = budget_.used() + bot.helper_nodes();
  int number = 0;
  for (const auto& [searched, score, depth] : best) {
    std::vector<BoardMove> moves = searched;
    std::string value = score_text(score);
    // A mate whose line cannot be shown to its end is given as a bound.
    if (is_forced(score) && !complete_mate_line(moves, root_, score, bot.table()))
      value += score > 0 ? " lowerbound" : " upperbound";
    if (options_.shows_wdl) value += ' ' + wdl_text(score);
    std::string line =
        "info depth " + std::to_string(depth) + " multipv " + std::to_string(++number) + " score " +
        value + " nodes " + std::to_string(nodes) + " nps " +
        std::to_string(1'000 * nodes / (elapsed + 1)) + " time " + std::to_string(elapsed) + " pv";
    for (const BoardMove move : moves) line += ' ' + coordinate_text(move, options_.variant);
    manager_.send(line);
  }
}

}  // namespace ply::chess
