#pragma once

#include <array>

#include "engine/search/network.hpp"
#include "games/chess/board/position.hpp"

// The network learns what the hand-written terms miss. Each side has its own perspective, in which
// it plays up the board and its king is on the right. Each piece on its square is one input
// feature.

namespace ply::chess {

inline constexpr int bias_feature = 2 * piece_kinds * square_count;

/// The network has three output heads, chosen by the number of pieces. The perspective of the side
/// to move comes first.
using Net = Network<bias_feature + 1, 64, 3, 2>;

inline int head_for(const Position& position) {
  return (count(position.occupied()) - 1) / 11;
}

/// The board as one side sees it.
struct Perspective {
  Colour side;
  bool is_mirrored;

  static Perspective of(const Position& position, Colour side) {
    return {side, file_of(position.king_of(side)) < 4};
  }

  int feature(Colour colour, Piece piece, Square square) const {
    const int piece_kind = (colour == side ? 0 : piece_kinds) + piece;
    return piece_kind * square_count + (relative_square(side, square) ^ (is_mirrored ? 7 : 0));
  }
};

/// Evaluates one position after another. Positions in a search are similar, so it keeps the
/// accumulators of the last one, and updates them for the pieces that differ.
class NetworkEvaluator {
 public:
  explicit NetworkEvaluator(const Net& network) : network_(network) {
    for (auto& by_mirror : accumulators_) {
      for (Accumulator& accumulator : by_mirror) accumulator.sums = network[bias_feature];
    }
  }

  /// The network's output for the side to move.
  int logit(const Position& position) {
    return network_.logit(head_for(position), {&sums_for(position, position.to_move()),
                                               &sums_for(position, position.opponent())});
  }

 private:
  struct Accumulator {
    Net::Sums sums{};
    Position previous{};
  };

  const Net::Sums& sums_for(const Position& position, Colour side) {
    const Perspective perspective = Perspective::of(position, side);
    Accumulator& accumulator = accumulators_[side][perspective.is_mirrored ? 1 : 0];
    const Position& previous = accumulator.previous;
    Bitboard changed = previous.pieces(white) ^ position.pieces(white);
    for (int piece = pawn; piece < piece_kinds; ++piece)
      changed |=
          previous.pieces(static_cast<Piece>(piece)) ^ position.pieces(static_cast<Piece>(piece));

    const auto row_of = [&](const Position& at, Square square) -> const Net::Sums& {
      return network_[perspective.feature(at.colour_at(square), at.at(square), square)];
    };
    Net::Sums sums = accumulator.sums;
    for (const Square square : Squares(changed & previous.occupied()))
      sums -= row_of(previous, square);
    for (const Square square : Squares(changed & position.occupied()))
      sums += row_of(position, square);
    accumulator = {sums, position};
    return accumulator.sums;
  }

  const Net& network_;
  /// Indexed by side, and by whether the board is mirrored.
  std::array<std::array<Accumulator, 2>, 2> accumulators_{};
};

}  // namespace ply::chess
