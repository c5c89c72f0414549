#include "games/chess/board/attacks.hpp"

namespace ply::chess {
namespace {

constexpr Square stepped(Square square, int across, int up) {
  const int file = file_of(square) + across;
  const int rank = rank_of(square) + up;
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? no_square : square_at(file, rank);
}

/// The squares reached in both directions along a line, up to and including the first occupied one.
constexpr Bitboard slide(Square from, int across, int up, Bitboard occupied) {
  Bitboard reached = 0;
  for (const int way : {1, -1}) {
    Square square = from;
    while ((square = stepped(square, way * across, way * up)) != no_square) {
      reached |= square_bit(square);
      if (contains(occupied, square)) break;
    }
  }
  return reached;
}

void fill_square(AttackTables& tables, Square from) {
  AttackTables::Lines& lines = tables.from[from];
  lines.diagonal = slide(from, 1, 1, 0);
  lines.antidiagonal = slide(from, 1, -1, 0);
  for (int across = -2; across <= 2; ++across) {
    for (int up = -2; up <= 2; ++up) {
      Square to = stepped(from, across, up);
      if (to == no_square) continue;
      if (across * up == 2 || across * up == -2) lines.knight |= square_bit(to);
      if (distance(from, to) != 1) continue;
      lines.king |= square_bit(to);
      for (Bitboard passed = 0; to != no_square; to = stepped(to, across, up)) {
        tables.between[from][to] = passed;
        passed |= square_bit(to);
      }
    }
  }
}

AttackTables make_tables() noexcept {
  AttackTables tables{};
  for (Square square = 0; square < square_count; ++square) fill_square(tables, square);
  for (int place = 0; place < 8; ++place) {
    for (Bitboard inner = 0; inner < 64; ++inner) {
      tables.along_ranks[place][inner] = slide(place, 1, 0, inner << 1) * file_a;
      Bitboard on_file = 0;
      for (const int bit : Squares(inner)) on_file |= square_bit(square_at(0, bit + 1));
      tables.along_file_a[place][AttackTables::index_up(on_file)] =
          slide(square_at(0, place), 0, 1, on_file);
    }
  }
  return tables;
}

}  // namespace

const AttackTables attack_tables = make_tables();

}  // namespace ply::chess
