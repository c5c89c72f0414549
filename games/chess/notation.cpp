#include "games/chess/notation.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/obstacle.hpp"

namespace ply::chess {
namespace {

constexpr std::string_view capitals = "PNBRQK";
constexpr Bitboard anywhere = ~Bitboard{0};

/// The constraints that the text of a move puts on the move.
struct MovePattern {
  Bitboard origins = anywhere;  ///< The squares that it may start from.
  Square target = no_square;
  Piece promoted = no_piece;
  Square named_origin = no_square;  ///< Set if the text gives two squares and no piece.
};

std::optional<Piece> piece_named(char letter) {
  const std::size_t index = piece_letters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Piece>(index);
}

/// Removes typography, and replaces piece symbols with letters.
std::string plain_move_text(std::string_view text) {
  // The white symbols and then the black ones, which differ only in their last byte.
  constexpr std::string_view symbol_start = "\xE2\x99";
  constexpr int white_king_byte = 0x94;
  constexpr std::string_view letters = "KQRBNPKQRBNP";
  std::string plain = without_typography(text);
  for (std::size_t at = 0; (at = plain.find(symbol_start, at)) != std::string::npos; ++at) {
    const int index = static_cast<unsigned char>(plain[at + 2]) - white_king_byte;
    if (index >= 0 && index < std::ssize(letters)) plain.replace(at, 3, 1, letters[index]);
  }
  return plain;
}

/// Returns the move in lower case, without the characters that do not distinguish one move from
/// another.
std::string bare_form(std::string_view text) {
  std::string bare = lower_case(text);
  std::erase_if(bare, [](char symbol) {
    return symbol == 'x' ||
           (symbol < 'A' && !is_digit(symbol) && std::string_view("+#!?=/()-:. ").contains(symbol));
  });
  if (bare.size() > 4 && bare.ends_with("ep")) bare.resize(bare.size() - 2);
  return bare;
}

/// Reads "[file][rank]square[piece]" as a move of `piece`, or of any piece if the text gives the
/// whole origin square.
std::optional<MovePattern> describe(const Position& position, std::string_view text,
                                    std::optional<Piece> piece) {
  MovePattern move;
  if (const auto promoted = text.size() > 2 ? piece_named(text.back()) : std::nullopt) {
    move.promoted = *promoted;
    text.remove_suffix(1);
  }
  const auto target = text.size() >= 2 ? parse_square(text.substr(text.size() - 2)) : std::nullopt;
  if (!target) return std::nullopt;
  move.target = *target;
  text.remove_suffix(2);

  const bool is_placed_exactly = text.size() == 2;
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'h') {
    move.origins &= file_mask(text.front() - 'a');
    text.remove_prefix(1);
  } else if (piece.value_or(pawn) == pawn) {
    move.origins &= piece && text.empty() ? anywhere : file_mask(file_of(move.target));
  }
  if (!text.empty() && text.front() >= '1' && text.front() <= '8') {
    move.origins &= rank_mask(white, text.front() - '1');
    text.remove_prefix(1);
  }
  if (!text.empty()) return std::nullopt;
  if (!piece && is_placed_exactly) move.named_origin = lowest(move.origins);
  move.origins &= position.pieces(position.to_move());
  if (piece || !is_placed_exactly) move.origins &= position.pieces(piece.value_or(pawn));
  return move;
}

/// The pattern of a move that is written exactly as "e2e4", "e4", "exd5", "Nf3" or "Nbxd7+" is.
std::optional<MovePattern> usual_pattern(const Position& position, std::string_view text) {
  if (text.ends_with('+') || text.ends_with('#')) text.remove_suffix(1);
  if (text.size() < 2) return std::nullopt;
  const auto target = parse_square(text.substr(text.size() - 2));
  if (!target) return std::nullopt;
  text.remove_suffix(2);
  if (const auto from = parse_square(text)) return MovePattern{square_bit(*from), *target};
  if (text.empty())
    return MovePattern{position.pieces(pawn) & file_mask(file_of(*target)), *target};

  const bool captures = text.size() > 1 && text.back() == 'x';
  if (captures) text.remove_suffix(1);
  const auto piece = std::ranges::find(capitals, text.front());
  const bool is_pawn = piece == capitals.end();
  Bitboard origins = position.pieces(is_pawn ? pawn : static_cast<Piece>(piece - capitals.begin()));
  if (!is_pawn) text.remove_prefix(1);
  if (text.size() == 1 && text[0] >= 'a' && text[0] <= 'h') {
    origins &= file_mask(text[0] - 'a');
  } else if (!text.empty()) {
    return std::nullopt;
  }
  if (is_pawn) origins &= ~file_mask(file_of(*target));
  return MovePattern{origins, *target};
}

/// Records and files hold little but plain moves in the usual spellings, so this is tried first.
BoardMove usual_move(const Position& position, std::string_view text) {
  const auto pattern = usual_pattern(position, text);
  const Bitboard movers = pattern ? plain_movers(position, pattern->origins, pattern->target) : 0;
  return movers == 0 || has_several(movers) ? BoardMove{}
                                            : BoardMove{lowest(movers), pattern->target};
}

bool is_castling_text(std::string_view bare) {
  return (bare.size() == 2 || bare.size() == 3) &&
         bare.find_first_not_of("o0") == std::string_view::npos;
}

/// True for a pawn's capture as old books print it, with the two files alone: "ed".
bool is_capture_by_files(std::string_view bare) {
  if (bare.size() == 3 && std::string_view("qrbn").contains(bare.back())) bare.remove_suffix(1);
  return bare.size() == 2 && std::ranges::min(bare) >= 'a' && std::ranges::max(bare) <= 'h' &&
         std::ranges::max(bare) - std::ranges::min(bare) == 1;
}

std::vector<BoardMove> captures_by_files(const Position& position, const MoveList& legal,
                                         std::string_view bare) {
  std::vector<BoardMove> found;
  for (const BoardMove move : legal) {
    const bool fits = position.at(move.from()) == pawn && file_of(move.from()) == bare[0] - 'a' &&
                      file_of(move.to()) == bare[1] - 'a';
    if (fits && (bare.size() == 2 || piece_named(bare[2]) == move.promoted()))
      found.push_back(move);
  }
  return found;
}

/// Castling fits only where no plain move does: in Chess960 the king may just step to its target.
std::vector<BoardMove> moves_like(const MoveList& legal, const MovePattern& wanted) {
  std::vector<BoardMove> plain;
  std::vector<BoardMove> castlings;
  for (const BoardMove move : legal) {
    if (!contains(wanted.origins, move.from())) continue;
    if (move.to() != wanted.target && destination_of(move) != wanted.target) continue;
    if (wanted.promoted != no_piece && move.promoted() != wanted.promoted) continue;
    (move.is_castling() ? castlings : plain).push_back(move);
  }
  const bool is_single_step = !castlings.empty() && castlings[0].to() != wanted.target &&
                              distance(castlings[0].from(), wanted.target) < 2;
  return plain.empty() && !is_single_step ? castlings : plain;
}

std::string_view illegal_move_code(const Position& position, const MovePattern& wanted) {
  for (const Square from : Squares(wanted.origins)) {
    const bool is_king = position.at(from) == king;
    if (contains(reach_of(position, from), wanted.target)) {
      const bool can_promote =
          position.at(from) == pawn && contains(rank_mask(position.to_move(), 7), wanted.target);
      if (wanted.promoted != no_piece &&
          (!can_promote || wanted.promoted == pawn || wanted.promoted == king)) {
        return "bad_promotion";
      }
      if (is_king) return "into_check";
      return position.is_check() ? "still_in_check" : "pinned";
    }
    const bool is_along_home =
        contains(rank_mask(position.to_move(), 0), from) && rank_of(wanted.target) == rank_of(from);
    const bool is_onto_rook = contains(position.pieces(position.to_move(), rook), wanted.target);
    if (is_king && is_along_home && (is_onto_rook || distance(from, wanted.target) == 2))
      return "cannot_castle";
  }
  return "illegal_move";
}

std::unexpected<Error> refuse_pattern(const Position& position, const MovePattern& wanted,
                                      std::string_view text) {
  const std::string_view code = illegal_move_code(position, wanted);
  if (code == "bad_promotion") return fail(code, {{"move", text}});
  const Bitboard origins = wanted.named_origin == no_square
                               ? wanted.origins & ~square_bit(wanted.target)
                               : square_bit(wanted.named_origin);
  Obstacle nearest;
  for (const Square from : Squares(origins)) {
    const Obstacle obstacle = obstacle_to(position, from, wanted.target);
    if (obstacle.why > nearest.why) nearest = obstacle;
  }
  return refuse_move(code, text, position, nearest);
}

Expected<BoardMove> only_move_of(const Position& position, const std::vector<BoardMove>& moves,
                                 std::string_view text) {
  if (moves.size() == 1) return moves.front();
  const auto other =
      std::ranges::find_if(moves, [&](BoardMove move) { return move.from() != moves[0].from(); });
  if (other == moves.end()) return fail("promotion_needed", {{"move", text}});
  return fail(
      "ambiguous_move",
      {{"move", text}, {"one", san_of(position, moves[0])}, {"other", san_of(position, *other)}});
}

/// How the first letter of a move was written. Only b is both a piece and a file.
enum class Initial : std::uint8_t { small, capital, among_capitals };

Initial initial_of(std::string_view text) {
  if (!text.starts_with('B')) return Initial::small;
  return text.find_first_of("abcdefgh") == std::string_view::npos ? Initial::among_capitals
                                                                  : Initial::capital;
}

/// The ways to read a move, the likeliest first.
std::vector<MovePattern> interpretations_of(const Position& position, std::string_view bare,
                                            Initial initial) {
  const auto piece = bare.empty() ? std::nullopt : piece_named(bare.front());
  const auto by_piece = piece ? describe(position, bare.substr(1), piece) : std::nullopt;
  const bool is_on_one_file = bare.size() > 2 && bare[0] == bare[1];
  const auto by_squares = is_on_one_file ? std::nullopt : describe(position, bare, std::nullopt);
  if (!by_squares) return by_piece ? std::vector{*by_piece} : std::vector<MovePattern>{};
  if (!by_piece || (initial == Initial::small && parse_square(bare.substr(0, 2))))
    return {*by_squares};
  if (initial == Initial::capital) return {*by_piece};
  return {*by_squares, *by_piece};
}

void append_square(std::string& text, Square square) {
  text += static_cast<char>('a' + file_of(square));
  text += static_cast<char>('1' + rank_of(square));
}

/// The file, rank or square that distinguishes a move from those of like pieces to the same square.
std::string origin_text(const Position& position, BoardMove move) {
  const Bitboard alike = position.pieces(position.at(move.from())) ^ square_bit(move.from());
  const Bitboard competitors = plain_movers(position, alike, move.to());
  if (competitors == 0) return "";
  std::string name = square_name(move.from());
  if ((competitors & file_mask(file_of(move.from()))) == 0) return name.substr(0, 1);
  return (competitors & rank_mask(white, rank_of(move.from()))) == 0 ? name.substr(1) : name;
}

}  // namespace

std::string coordinate_text(BoardMove move, Variant variant) {
  const bool is_standard = variant == Variant::standard && file_of(move.from()) == 4 &&
                           contains(file_a | file_h, move.to());
  std::string text;
  append_square(text, move.from());
  append_square(text, is_standard ? destination_of(move) : move.to());
  if (move.promoted() != no_piece) text += piece_letters[move.promoted()];
  return text;
}

std::string san_of(const Position& position, BoardMove move) {
  return san_of(position, move, position.after(move));
}

std::string san_of(const Position& position, BoardMove move, const Position& next) {
  const Piece piece = position.at(move.from());
  const bool captures = position.victim(move) != no_piece;
  std::string text;
  if (move.is_castling()) {
    text = move.is_short() ? "O-O" : "O-O-O";
  } else {
    if (piece != pawn) {
      text += capitals[piece];
      text += origin_text(position, move);
    }
    if (piece == pawn && captures) text += square_name(move.from()).front();
    if (captures) text += 'x';
    append_square(text, move.to());
    if (move.promoted() != no_piece) text += {'=', capitals[move.promoted()]};
  }
  if (next.is_check()) text += count_legal_moves(next) == 0 ? '#' : '+';
  return text;
}

bool looks_like_move(std::string_view word) {
  const std::string plain = plain_move_text(word);
  const std::string bare = bare_form(plain);
  if (is_castling_text(bare)) return true;
  if (is_capture_by_files(bare)) return plain.front() >= 'a';
  // One letter of any language may name the piece, and a few may follow the square.
  constexpr std::size_t max_suffix_bytes = 3;
  const std::size_t rank = bare.find_last_of("0123456789");
  if (rank == 0 || rank == std::string::npos || bare.size() - rank > max_suffix_bytes + 1)
    return false;
  std::string_view start = std::string_view(bare).substr(0, rank - 1);
  if (bare[rank - 1] < 'a' || bare[rank - 1] > 'h') return false;
  if (!start.empty() && is_digit(start.front())) return start.size() == 1;
  start.remove_prefix(first_character(start).size());
  return start.size() <= 2 && start.find_first_not_of("abcdefgh12345678") == std::string_view::npos;
}

Expected<BoardMove> parse_board_move(const Position& position, std::string_view text) {
  if (const BoardMove move = usual_move(position, text)) return move;
  const MoveList legal = legal_moves(position);
  const std::string plain = plain_move_text(text);
  const std::string bare = bare_form(plain);
  if (is_castling_text(bare)) {
    for (const BoardMove move : legal) {
      if (move.is_castling() && move.is_short() == (bare.size() == 2)) return move;
    }
    return refuse_move("cannot_castle", text, position,
                       obstacle_to_castling(position, bare.size() == 2));
  }

  const Initial initial = initial_of(trimmed(plain));
  if (initial != Initial::capital && is_capture_by_files(bare)) {
    const auto captures = captures_by_files(position, legal, bare);
    if (captures.empty()) return fail("illegal_move", {{"move", text}});
    return only_move_of(position, captures, text);
  }
  const auto interpretations = interpretations_of(position, bare, initial);
  if (interpretations.empty()) return fail("not_a_move", {{"move", text}});
  std::vector<BoardMove> found;
  for (const MovePattern& reading : interpretations) {
    if (!found.empty() && initial != Initial::among_capitals) break;
    for (const BoardMove move : moves_like(legal, reading)) {
      if (std::ranges::count(found, move) == 0) found.push_back(move);
    }
  }
  if (found.empty()) return refuse_pattern(position, interpretations.front(), text);
  return only_move_of(position, found, text);
}

}  // namespace ply::chess
