#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "games/chess/board/bitboard.hpp"

namespace ply::chess {

/// A tapered value in centipawns: for the opening with all pieces on the board, and for the ending
/// with only kings and pawns.
struct Tapered {
  int opening = 0;
  int ending = 0;
};

/// The weights of the evaluation's hand-written terms. tools/chess-weights fits them to the
/// engine's own games.
struct Weights {
  static constexpr int mobility_steps = 28;
  static constexpr int max_king_attackers = 5;

  // The index at which each group of weights starts. Ranks count from the owner's side.
  static constexpr int material = 0;
  /// Indexed by piece and square, mirrored so that the owner's king is on the right.
  static constexpr int placement = material + piece_kinds;
  /// Indexed by piece, from knight to queen, and by the number of squares that it can move to.
  static constexpr int mobility = placement + piece_kinds * square_count;

  // These groups are indexed by rank.
  static constexpr int pawn_phalanx = mobility + 4 * mobility_steps;
  static constexpr int pawn_supported = pawn_phalanx + 8;
  static constexpr int passer = pawn_supported + 8;
  static constexpr int passer_blocked = passer + 8;
  static constexpr int passer_safe_step = passer_blocked + 8;
  static constexpr int passer_clear_path = passer_safe_step + 8;
  static constexpr int passer_own_king_distance = passer_clear_path + 8;
  static constexpr int passer_enemy_king_distance = passer_own_king_distance + 8;
  /// The nearest pawn on the king's file, and on each file beside it. Rank 0 stands for none.
  static constexpr int shelter = passer_enemy_king_distance + 8;
  static constexpr int storm = shelter + 16;

  // Attacks on the enemy king, indexed by piece from knight to queen.
  static constexpr int ring_attacks = storm + 8;
  static constexpr int safe_checks = ring_attacks + 4;
  /// Indexed by the number of attackers: first for a side without a queen, then for one with a
  /// queen.
  static constexpr int king_attackers = safe_checks + 4;

  // These groups are indexed by the attacked piece.
  static constexpr int pawn_threats = king_attackers + 2 * (max_king_attackers + 1);
  static constexpr int minor_threats = pawn_threats + piece_kinds;
  static constexpr int rook_threats = minor_threats + piece_kinds;
  static constexpr int hanging = rook_threats + piece_kinds;

  static constexpr int push_threats = hanging + piece_kinds;
  static constexpr int weak_ring_squares = push_threats + 1;
  static constexpr int king_exposure = weak_ring_squares + 1;
  static constexpr int pawn_isolated = king_exposure + 1;
  static constexpr int pawn_doubled = pawn_isolated + 1;
  static constexpr int pawn_backward = pawn_doubled + 1;
  static constexpr int pawn_unstoppable = pawn_backward + 1;
  static constexpr int bishop_pair = pawn_unstoppable + 1;
  static constexpr int pawns_on_bishops_colour = bishop_pair + 1;
  static constexpr int minor_behind_pawn = pawns_on_bishops_colour + 1;
  static constexpr int knight_outpost = minor_behind_pawn + 1;
  static constexpr int rook_half_open = knight_outpost + 1;
  static constexpr int rook_open = rook_half_open + 1;
  static constexpr int castling_right = rook_open + 1;
  static constexpr int tempo = castling_right + 1;
  static constexpr int count = tempo + 1;

  std::array<Tapered, count> values{};

  /// The bound on each value, either way. It keeps every sum of weights far from overflow.
  static constexpr int max_value = 5'000;

  /// Returns nothing unless `text` is `count` pairs of whole numbers within `max_value`.
  static std::optional<Weights> parse(std::string_view text);
  std::string text() const;
};

}  // namespace ply::chess
