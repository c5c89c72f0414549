#pragma once

#include <array>

#include "engine/search/network.hpp"
#include "games/chess/board/position.hpp"

// The network learns what the hand-written terms miss. Each side sees the board as White would,
// mirrored so that its own king is on the right, and each man that it sees is a fact.

namespace ply::chess {

inline constexpr int constant_fact = 2 * piece_kinds * square_count;

/// A head for each third of the number of men. The side to move has the first view.
using Net = Network<constant_fact + 1, 64, 3, 2>;

inline int head_for(const Position& position) {
  return (count(position.occupied()) - 1) / 11;
}

/// How one side looks at the board.
struct Viewpoint {
  Colour side;
  bool is_mirrored;

  static Viewpoint of(const Position& position, Colour side) {
    return {side, file_of(position.king_of(side)) < 4};
  }

  int fact(Colour colour, Piece piece, Square square) const {
    const int man = (colour == side ? 0 : piece_kinds) + piece;
    return man * square_count + (seen_by(side, square) ^ (is_mirrored ? 7 : 0));
  }
};

/// Asks a network about one position after another. Those of a search are much alike, so it keeps
/// the sums of the last, and changes them by the men that differ.
class NetworkReader {
 public:
  explicit NetworkReader(const Net& network) : network_(network) {
    for (auto& by_mirror : sights_) {
      for (Sight& sight : by_mirror) sight.sums = network[constant_fact];
    }
  }

  /// To the side to move.
  int logit(const Position& position) {
    return network_.logit(head_for(position), {&sums_for(position, position.to_move()),
                                               &sums_for(position, position.waiting())});
  }

 private:
  struct Sight {
    Net::Sums sums{};
    Position seen{};
  };

  const Net::Sums& sums_for(const Position& position, Colour side) {
    const Viewpoint viewpoint = Viewpoint::of(position, side);
    Sight& sight = sights_[side][viewpoint.is_mirrored ? 1 : 0];
    const Position& seen = sight.seen;
    Bitboard changed = seen.men(white) ^ position.men(white);
    for (int piece = pawn; piece < piece_kinds; ++piece)
      changed |= seen.men(static_cast<Piece>(piece)) ^ position.men(static_cast<Piece>(piece));

    const auto row_of = [&](const Position& at, Square square) -> const Net::Sums& {
      return network_[viewpoint.fact(at.colour_at(square), at.at(square), square)];
    };
    Net::Sums sums = sight.sums;
    for (const Square square : Each(changed & seen.occupied())) sums -= row_of(seen, square);
    for (const Square square : Each(changed & position.occupied()))
      sums += row_of(position, square);
    sight = {sums, position};
    return sight.sums;
  }

  const Net& network_;
  std::array<std::array<Sight, 2>, 2> sights_{};  ///< By side, and by whether it is mirrored.
};

}  // namespace ply::chess
