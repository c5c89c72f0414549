#include "games/chess/formats/pgn_setup.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/core/text.hpp"

namespace ply::chess {
namespace {

/// The side to move, the castling rights and the en passant square of a FEN, as it writes them.
struct WrittenStatus {
  explicit WrittenStatus(std::string_view fen) {
    const std::string plain = plain_fen(fen);
    const auto words = split(std::string_view(plain).substr(0, plain.find(';')), " \t\r\n\"");
    has_side = words.size() > 1;
    if (words.size() > 2) rights = words[2];
    std::erase(rights, '-');
    if (words.size() > 3) en_passant = parse_square(lower_case(words[3]));
  }

  bool has_side = false;
  std::string rights;
  std::optional<Square> en_passant;
};

/// Reads the position as Chess960, if all its castling rights are valid there and at least one is
/// valid only there.
std::optional<Position> as_chess960(std::string_view fen, std::string_view rights) {
  const auto shuffled = parse_fen(fen, Variant::chess960);
  if (!shuffled || count(shuffled->castling_rooks()) != std::ssize(rights)) return std::nullopt;
  const bool needs_chess960 = fen_of(*shuffled, Variant::standard) != fen_of(*shuffled) ||
                              rights.find_first_of("BCDEFGbcdefg") != std::string_view::npos;
  return needs_chess960 ? std::optional(*shuffled) : std::nullopt;
}

/// True if the kings and castling rooks stand as they would only at a Chess960 start.
bool looks_like_chess960_start(const Position& position) {
  const Bitboard rooks = position.castling_rooks();
  const Bitboard home = rooks | position.pieces(king);
  if (count(rooks) == 4 && home == std::byteswap(home) && (rooks & ~file_a & ~file_h) != 0)
    return true;
  // A full back rank behind its pawns has not been rearranged by play.
  const auto is_unmoved = [&](Colour colour) {
    return count(position.pieces(colour) & rank_mask(colour, 0)) == 8 &&
           count(position.pieces(colour, pawn) & rank_mask(colour, 1)) >= 6;
  };
  return is_unmoved(white) || is_unmoved(black);
}

/// The value is empty if no variant is named.
Expected<std::optional<Variant>> variant_named(std::string_view name) {
  const std::string lower = lower_case(name);
  const auto is_named = [&](std::string_view part) { return lower.contains(part); };
  if (lower.empty() || lower == "?") return std::nullopt;
  if (std::ranges::any_of(std::array{"960", "fischer", "frc", "freestyle"}, is_named))
    return Variant::chess960;
  if (lower == "chess" ||
      std::ranges::any_of(std::array{"standard", "normal", "classic", "position", "orthodox"},
                          is_named)) {
    return Variant::standard;
  }
  return fail("pgn_variant", {{"name", name}});
}

/// True if the side that is not to move can just have made a double pawn step over `square`.
bool was_just_passed(const Position& position, Square square) {
  const Colour mover = position.opponent();
  return contains(rank_mask(mover, 2), square) &&
         (advanced(mover, square_bit(square)) & position.pieces(mover, pawn)) != 0;
}

Expected<GameStart> start_at(std::string_view fen, const WrittenStatus& written, Variant variant) {
  const auto position = parse_fen(fen, variant);
  if (!position) return failure(position);
  GameStart start{variant, *position};
  if (!written.has_side) start.warnings.push_back({"fen_no_side"});
  if (count(position->castling_rooks()) < std::ssize(written.rights)) {
    const std::string kept = fen_of(*position, variant);
    start.warnings.push_back(
        {"fen_rights_dropped", {{"rights", written.rights}, {"kept", split(kept, " ")[2]}}});
  }
  if (written.en_passant && !was_just_passed(*position, *written.en_passant)) {
    start.warnings.push_back(
        {"fen_en_passant_dropped", {{"square", square_name(*written.en_passant)}}});
  }
  return start;
}

bool names_files(std::string_view rights) {
  return rights.find_first_not_of("KQkq") != std::string_view::npos;
}

}  // namespace

bool names_standard_chess(std::string_view variant) {
  return variant_named(variant).value_or(std::nullopt) == Variant::standard;
}

bool implies_chess960(std::string_view fen) {
  const std::string rights = WrittenStatus(fen).rights;
  const auto position = as_chess960(fen, rights);
  return position && (names_files(rights) || looks_like_chess960_start(*position));
}

Expected<std::vector<GameStart>> starts_of(const PgnGame& game) {
  const auto named = variant_named(game.tag("variant"));
  if (!named) return failure(named);
  const std::string_view fen = game.tag("fen");
  if (fen.empty() || fen == "?")
    return std::vector<GameStart>{{named->value_or(Variant::standard), start_position()}};

  const WrittenStatus written(fen);
  auto start = start_at(fen, written, named->value_or(Variant::standard));
  if (!start) return failure(start);
  const std::string& rights = written.rights;
  const bool is_standard =
      !names_files(rights) && count(start->position.castling_rooks()) == std::ssize(rights);
  std::vector<GameStart> starts{std::move(*start)};
  if (*named || is_standard || !as_chess960(fen, rights)) return starts;

  if (implies_chess960(fen)) starts.clear();
  starts.push_back(start_at(fen, written, Variant::chess960).value());
  if (!names_files(rights))
    starts.back().warnings.push_back({"fen_taken_for_960", {{"rights", rights}}});
  return starts;
}

}  // namespace ply::chess
