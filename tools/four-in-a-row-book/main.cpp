// Makes the opening book of four in a row. It walks every game that the perfect level can get into,
// on either side, and writes down the positions that the level could not be sure to solve in play.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <unordered_set>
#include <vector>

#include "apps/host/file_writer.hpp"
#include "games/four-in-a-row/bot/book.hpp"

namespace ply::four_in_a_row {
namespace {

/// A position that is solved within this many nodes stays out of the book, because the bot has four
/// times as many in play. The positions after a quick win are part of its proof, so they are quick
/// too.
constexpr std::int64_t quick_nodes = 1'500'000;

/// A quick draw or loss does not make the positions after the opponent's mistakes quick, so those
/// are explored while there are fewer discs than this.
constexpr std::size_t thorough_discs = 14;

/// A file of the proofs made so far, in the book's format, from which a stopped run resumes.
class Journal {
 public:
  explicit Journal(const std::string& path) {
    std::ostringstream read;
    read << std::ifstream(path).rdbuf();
    // A line that was cut off is dropped.
    const std::string text = read.str().substr(0, read.str().rfind('\n') + 1);
    earlier_ = Book::parse(text);
    if (!earlier_) return;
    file_.open(path, std::ios::in | std::ios::out | std::ios::binary);
    if (!file_.is_open()) file_.open(path, std::ios::out | std::ios::binary);
    file_.seekp(static_cast<std::streamoff>(text.size()));
  }

  bool is_usable() const { return earlier_ && file_.good(); }

  template <class Prove>
  Proof find_or_prove(const std::string& moves, const State& state, const Prove& prove) {
    if (const auto known = earlier_->find(state)) return *known;
    const Proof proof = prove();
    file_ << Book::line(moves, proof) << std::flush;
    return proof;
  }

 private:
  std::optional<Book> earlier_;
  std::fstream file_;
};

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

int make_book(const std::string& journal_prefix, const std::string& book_path) {
  Journal attempts(journal_prefix + ".attempts");
  Journal proofs(journal_prefix + ".proofs");
  if (!attempts.is_usable() || !proofs.is_usable()) {
    std::fprintf(stderr, "%s.* cannot be used as a journal\n", journal_prefix.c_str());
    return 2;
  }
  const Rules rules = *Rules::create({*resolve_options(Rules::info().options, {}, {}, 2)});
  BookBuilder builder(rules, attempts, proofs);
  builder.answer("", rules.start());
  builder.try_every_move("", rules.start());
  if (write_file(book_path, builder.book_text())) return 0;
  std::fprintf(stderr, "%s cannot be written\n", book_path.c_str());
  return 2;
}

}  // namespace
}  // namespace ply::four_in_a_row

int main(int count, char** arguments) {
  if (count == 3) return ply::four_in_a_row::make_book(arguments[1], arguments[2]);
  std::fputs(
      "usage: four-in-a-row-book JOURNAL BOOK\n"
      "Writes BOOK. It keeps its work in JOURNAL.attempts and JOURNAL.proofs, and goes on from\n"
      "those when it is started again.\n",
      stderr);
  return 2;
}
