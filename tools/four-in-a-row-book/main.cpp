// Makes the opening books of four in a row. For the bot's, it walks every game that the perfect
// level can get into, on either side, and writes down the positions that the level could not be
// sure to solve in play. The coach's has the exact score of every position of the first plies.

#include <algorithm>
#include <cstdio>
#include <string>
#include <thread>
#include <unordered_set>
#include <vector>

#include "tools/four-in-a-row-book/scores.hpp"
#include "tools/learning.hpp"

namespace ply::four_in_a_row {
namespace {

/// A position that is solved within this many nodes stays out of the book, because the bot has four
/// times as many in play. The positions after a quick win are part of its proof, so they are quick
/// too.
constexpr std::int64_t quick_nodes = 1'500'000;

/// A quick draw or loss does not make the positions after the opponent's mistakes quick, so those
/// are explored while there are fewer discs than this.
constexpr std::size_t thorough_discs = 14;

class BookBuilder {
 public:
  BookBuilder(const Rules& rules, Journal& attempts, Journal& proofs)
      : rules_(rules), attempts_(attempts), proofs_(proofs) {}

  /// Explores a position in which the bot is to move.
  void answer(const std::string& moves, State state) {
    if (!seen_.insert(Book::key(state)).second) return;
    const Proof attempt = attempts_.find_or_prove(moves, state, [&] {
      Budget budget(quick_nodes);
      return Solver(rules_, Solver::playing_table_bytes).prove(state, ProofGoal::outcome, budget);
    });
    if (attempt.is_won() || (attempt.meets(ProofGoal::outcome) && moves.size() >= thorough_discs))
      return;

    const Proof proof = proofs_.find_or_prove(moves, state, [&] { return prove(state); });
    lines_.push_back(Book::line(moves, proof));
    if (lines_.size() % 100 == 0) {
      std::fprintf(stderr, "%zu of %zu positions kept; now at %s\n", lines_.size(), seen_.size(),
                   moves.c_str());
    }
    if (play(state, proof.move)) try_every_move(moves + rules_.move_text(state, proof.move), state);
  }

  /// Explores a position in which the opponent is to move.
  void try_every_move(const std::string& moves, const State& state) {
    std::vector<Move> choices;
    rules_.moves(state, state.to_move, choices);
    for (const Move move : choices) {
      State next = state;
      if (play(next, move)) answer(moves + rules_.move_text(state, move), next);
    }
  }

  std::string book_text() {
    std::ranges::sort(lines_);
    std::string text;
    for (const std::string& line : lines_) text += line;
    return text;
  }

 private:
  /// A win needs no exact score. A loss does, so that the bot holds out as long as it can.
  Proof prove(const State& state) {
    Budget budget;
    const Proof proof = solver_.prove(state, ProofGoal::outcome, budget);
    return proof.is_lost() ? solver_.prove(state, ProofGoal::score, budget) : proof;
  }

  /// Makes a move, and returns true if the game goes on.
  bool play(State& state, Move move) const {
    Events<Event> no_events;
    rules_.apply(state, state.to_move, move, no_events);
    return !rules_.turn(state).is_over();
  }

  const Rules& rules_;
  Journal& attempts_;
  Journal& proofs_;
  Solver solver_{rules_, 2048 * Solver::megabyte};
  std::unordered_set<std::uint64_t> seen_;
  std::vector<std::string> lines_;
};

Rules usual_rules() {
  return *Rules::create({*resolve_options(Rules::info().options, {}, {}, 2)});
}

int make_book(const std::string& journal_prefix, const std::string& book_path) {
  Journal attempts(journal_prefix + ".attempts");
  Journal proofs(journal_prefix + ".proofs");
  if (!attempts.is_usable() || !proofs.is_usable())
    return refuse(journal_prefix + ".*", "cannot be used as a journal");
  const Rules rules = usual_rules();
  BookBuilder builder(rules, attempts, proofs);
  builder.answer("", rules.start());
  builder.try_every_move("", rules.start());
  return save(book_path, builder.book_text());
}

int make_scores(const std::string& journal_prefix, const std::string& book_path) {
  Journal journal(journal_prefix + ".scores");
  if (!journal.is_usable())
    return refuse(journal_prefix + ".scores", "cannot be used as a journal");
  const auto threads = static_cast<int>(std::thread::hardware_concurrency());
  return save(book_path, exact_scores(usual_rules(), journal, threads));
}

}  // namespace
}  // namespace ply::four_in_a_row

int main(int count, char** arguments) {
  if (count == 3) return ply::four_in_a_row::make_book(arguments[1], arguments[2]);
  if (count == 4 && std::string_view(arguments[1]) == "--scores")
    return ply::four_in_a_row::make_scores(arguments[2], arguments[3]);
  std::fputs(
      "usage: four-in-a-row-book [--scores] JOURNAL BOOK\n"
      "Writes the bot's BOOK, or with --scores the coach's. It keeps its work in files named\n"
      "JOURNAL.*, and goes on from those when it is started again.\n",
      stderr);
  return 2;
}
