#include "games/four-in-a-row/bot/book.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int width = 7;
constexpr int height = 6;
constexpr std::string_view no_moves = "-";

/// A byte for each column: the discs of the side to move, and a bit on top of the pile.
std::uint64_t oriented_key(const State& state, bool is_mirrored) {
  std::uint64_t key = 0;
  for (int index = 0; index < width; ++index) {
    const int column = is_mirrored ? width - 1 - index : index;
    const unsigned top = state.taken().in_column(column) + 1;
    key = (key << 8U) | top | state.discs[state.to_move].in_column(column);
  }
  return key;
}

/// Mirrors a proof's move if the book stores the mirror image of `state`.
Proof oriented(Proof proof, const State& state) {
  if (oriented_key(state, false) != Book::key(state)) {
    proof.move.column = width - 1 - proof.move.column;
  }
  return proof;
}

bool has_room(const State& state, int column) {
  return column >= 0 && column < width && state.landing(column).row < height;
}

std::optional<State> state_after(std::string_view moves) {
  State state;
  for (const char digit : moves == no_moves ? "" : moves) {
    if (!has_room(state, digit - '1')) return std::nullopt;
    state.discs[state.to_move].add(state.landing(digit - '1'));
    state.to_move = opponent(state.to_move);
  }
  return state;
}

}  // namespace

const Book& Book::shipped() {
  constexpr std::string_view text =
#include "games/four-in-a-row/data/book.txt.inc"
      ;
  static const Book book = parse(text).value();
  return book;
}

const Book& Book::scores() {
  constexpr std::string_view text =
#include "games/four-in-a-row/data/scores.txt.inc"
      ;
  static const Book book = parse(text).value();
  return book;
}

std::optional<Book> Book::parse(std::string_view text) {
  Book book;
  for (const std::string_view line : split(text, "\r\n")) {
    const auto words = split(line, " ");
    if (words.size() != 4) return std::nullopt;
    const auto state = state_after(words[0]);
    const int column = parse_int(words[1]).value_or(0) - 1;
    const auto at_least = parse_int(words[2]);
    const auto at_most = parse_int(words[3]);
    if (!state || !has_room(*state, column) || !at_least || !at_most) return std::nullopt;
    book.entries_.push_back({key(*state), oriented({*at_least, *at_most, {column}}, *state)});
  }
  std::ranges::sort(book.entries_, {}, &Entry::key);
  return book;
}

std::string Book::line(std::string_view moves, const Proof& proof) {
  return std::string(moves.empty() ? no_moves : moves) + ' ' +
         std::to_string(proof.move.column + 1) + ' ' + std::to_string(proof.at_least) + ' ' +
         std::to_string(proof.at_most) + '\n';
}

std::uint64_t Book::key(const State& state) {
  return std::min(oriented_key(state, false), oriented_key(state, true));
}

std::optional<Proof> Book::find(const State& state) const {
  const auto found = std::ranges::lower_bound(entries_, key(state), {}, &Entry::key);
  if (found == entries_.end() || found->key != key(state)) return std::nullopt;
  return oriented(found->proof, state);
}

}  // namespace ply::four_in_a_row
