#include "tools/four-in-a-row-book/scores.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <set>
#include <vector>

#include "apps/host/threads.hpp"

namespace ply::four_in_a_row {
namespace {

/// A thread takes this many neighbouring positions at once, because their proofs overlap.
constexpr std::size_t batch_size = 12;

struct Opening {
  std::string moves{};
  State state{};
  Proof proof{};
};

State after(State state, int column) {
  state.discs[state.to_move].add(state.landing(column));
  state.to_move = opponent(state.to_move);
  return state;
}

/// The distinct positions that one more disc leads to, in the order of their moves.
std::vector<Opening> next_ply(const std::vector<Opening>& openings, int width) {
  std::vector<Opening> next;
  std::set<std::uint64_t> seen;
  for (const Opening& opening : openings) {
    for (int column = 0; column < width; ++column) {
      const State state = after(opening.state, column);
      if (!seen.insert(Book::key(state)).second) continue;
      next.push_back({opening.moves + std::to_string(column + 1), state});
    }
  }
  return next;
}

void solve_all(const Rules& rules, std::vector<Opening>& openings, Journal& journal, int threads) {
  std::atomic<std::size_t> taken = 0;
  run_on_threads(threads, [&](int /*thread*/) {
    Solver solver(rules, 2048 * Solver::megabyte);
    for (std::size_t first = 0; (first = taken.fetch_add(batch_size)) < openings.size();) {
      for (std::size_t index = first; index < std::min(first + batch_size, openings.size());
           ++index) {
        Opening& opening = openings[index];
        opening.proof = journal.find_or_prove(opening.moves, opening.state, [&] {
          Budget budget;
          return solver.prove(opening.state, ProofGoal::score, budget);
        });
      }
    }
  });
}

}  // namespace

std::string exact_scores(const Rules& rules, Journal& journal, int threads) {
  std::array<std::vector<Opening>, scored_discs + 1> plies{{{Opening{}}}};
  for (int discs = 1; discs <= scored_discs; ++discs)
    plies[discs] = next_ply(plies[discs - 1], rules.width());
  solve_all(rules, plies.back(), journal, threads);

  // An earlier position's score follows from those after its moves. Ties go to the centre.
  std::map<std::uint64_t, int> scores;
  std::vector<std::string> lines;
  for (int discs = scored_discs; discs >= 0; --discs) {
    for (Opening& opening : plies[discs]) {
      if (discs < scored_discs) {
        const std::array centre_first{3, 2, 4, 1, 5, 0, 6};
        const auto score_of = [&](int column) {
          return -scores.at(Book::key(after(opening.state, column)));
        };
        const int best = *std::ranges::max_element(centre_first, {}, score_of);
        opening.proof = {score_of(best), score_of(best), {best}};
      }
      scores[Book::key(opening.state)] = opening.proof.at_least;
      lines.push_back(Book::line(opening.moves, opening.proof));
    }
  }
  std::ranges::sort(lines);
  std::string text;
  for (const std::string& line : lines) text += line;
  return text;
}

}  // namespace ply::four_in_a_row
