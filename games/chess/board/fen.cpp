#include "games/chess/board/fen.hpp"

#include <span>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"

namespace ply::chess {
namespace {

constexpr int max_halfmove_clock = 9'999;
constexpr int max_move_number = 999'999;

constexpr bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

constexpr char in_case_of_colour(Colour colour, char lower_letter) {
  return colour == white ? static_cast<char>(lower_letter - 'a' + 'A') : lower_letter;
}

constexpr char to_lower(char letter) {
  return is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The rook that `K` or `Q` stands for in Chess960. The bitboard is empty if there is none.
Bitboard outermost_rook(const Position& position, Colour colour, bool is_short) {
  const Bitboard below_king = square_bit(position.king_of(colour)) - 1;
  const Bitboard rooks =
      position.pieces(colour, rook) & rank_mask(colour, 0) & (is_short ? ~below_king : below_king);
  if (rooks == 0) return 0;
  return square_bit(is_short ? highest(rooks) : lowest(rooks));
}

Bitboard rook_named(const Position& position, Colour colour, char letter, Variant variant) {
  const Bitboard rooks = position.pieces(colour, rook) & rank_mask(colour, 0);
  if (letter <= 'h') return rooks & file_mask(letter - 'a');
  if (variant == Variant::chess960) return outermost_rook(position, colour, letter == 'k');
  return file_of(position.king_of(colour)) == 4 ? rooks & (letter == 'k' ? file_h : file_a) : 0;
}

std::string castling_text(const Position& position, Variant variant) {
  std::string text;
  for (const Colour colour : {white, black}) {
    for (Bitboard left = position.castling_rooks() & position.pieces(colour); left != 0;) {
      const Square square = highest(left);
      left ^= square_bit(square);
      const bool is_short = square > position.king_of(colour);
      const char side = is_short ? 'k' : 'q';
      const bool is_implied = rook_named(position, colour, side, variant) == square_bit(square);
      text += in_case_of_colour(colour, is_implied ? side : square_name(square).front());
    }
  }
  return text.empty() ? "-" : text;
}

Expected<void> read_rank(Position& position, int rank, std::string_view text) {
  int file = 0;
  for (const char letter : text) {
    const std::size_t piece = piece_letters.find(to_lower(letter));
    if (letter >= '1' && letter <= '8') {
      file += letter - '0';
    } else if (piece == std::string_view::npos) {
      return fail("fen_letter", {{"text", text}, {"rank", rank + 1}});
    } else if (++file <= 8) {
      position.put(is_capital(letter) ? white : black, static_cast<Piece>(piece),
                   square_at(file - 1, rank));
    }
    if (file > 8) break;
  }
  if (file != 8) return fail("fen_rank_length", {{"text", text}, {"rank", rank + 1}});
  return {};
}

Expected<void> check_side(const Position& position, Colour colour) {
  const auto refuse = [&](std::string_view code) {
    return fail(std::string(code) + (colour == white ? "_white" : "_black"));
  };
  if (position.pieces(colour, king) == 0) return refuse("fen_no_king");
  if (has_several(position.pieces(colour, king))) return refuse("fen_two_kings");
  const Bitboard misplaced =
      position.pieces(colour, pawn) & (rank_mask(white, 0) | rank_mask(black, 0));
  if (misplaced != 0) return fail("fen_pawn_rank", {{"square", square_name(lowest(misplaced))}});
  return {};
}

Expected<Position> read_pieces(std::string_view text) {
  const auto ranks = split(text, "/");
  if (ranks.size() != 8) return fail("fen_ranks", {{"count", std::ssize(ranks)}});
  Position position;
  for (int rank = 7; rank >= 0; --rank) {
    if (const auto read = read_rank(position, rank, ranks[7 - rank]); !read) return failure(read);
  }
  for (const Colour colour : {white, black}) {
    if (const auto valid = check_side(position, colour); !valid) return failure(valid);
  }
  for (const Colour colour : {white, black}) {
    if (count(position.pieces(colour)) > max_pieces)
      return fail("fen_too_many_men", {{"limit", max_pieces}});
  }
  return position;
}

Expected<Bitboard> read_castling(const Position& position, std::string_view text, Variant variant) {
  if (text.find_first_not_of("-KQkqABCDEFGHabcdefgh") != std::string_view::npos) {
    return fail("fen_castling", {{"text", text}});
  }
  Bitboard rights = 0;
  for (const char letter : text) {
    const Colour colour = is_capital(letter) ? white : black;
    const Square home = position.king_of(colour);
    if (letter == '-' || !contains(rank_mask(colour, 0), home)) continue;
    const Bitboard named = rook_named(position, colour, to_lower(letter), variant);
    const Bitboard same_side =
        (named < square_bit(home) ? square_bit(home) - 1 : ~(square_bit(home) - 1)) &
        rank_mask(colour, 0);
    if ((rights & same_side) == 0) rights |= named;
  }
  return rights;
}

Expected<void> read_counters(Position::Status& status, std::span<const std::string_view> words) {
  // An operation of EPD starts with a letter, and ends with a semicolon.
  const bool has_operations =
      !words.empty() &&
      std::ranges::any_of(words, [](std::string_view word) { return word.contains(';'); });
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index].substr(0, words[index].find(';'));
    const auto number = index < 2 ? parse_int(word) : std::nullopt;
    if (!number && has_operations) break;
    if (!number || *number < 0 || *number > (index == 0 ? max_halfmove_clock : max_move_number)) {
      return fail("fen_counter", {{"text", words[index]}});
    }
    if (index == 0) status.halfmove_clock = *number;
    if (index == 1) status.move_number = std::max(*number, 1);
  }
  return {};
}

Expected<Position::Status> read_status(const Position& position,
                                       std::span<const std::string_view> words, Variant variant) {
  const auto field = [&](std::size_t index) {
    return index < words.size() ? words[index].substr(0, words[index].find(';')) : "-";
  };
  Position::Status status;
  const std::string side = words.empty() ? "w" : lower_case(field(0));
  if (side != "w" && side != "b") return fail("fen_side", {{"text", field(0)}});
  status.to_move = side == "w" ? white : black;

  const auto rights = read_castling(position, field(1), variant);
  if (!rights) return failure(rights);
  status.castling_rooks = *rights;

  if (field(2) != "-") {
    const auto passed = parse_square(lower_case(field(2)));
    if (!passed || (rank_of(*passed) != 2 && rank_of(*passed) != 5)) {
      return fail("fen_en_passant", {{"text", field(2)}});
    }
    status.en_passant = *passed;
  }
  if (words.size() > 3 && !words[2].contains(';')) {
    if (const auto read = read_counters(status, words.subspan(3)); !read) return failure(read);
  }
  return status;
}

}  // namespace

std::string plain_fen(std::string_view text) {
  std::string plain = without_typography(text);
  const auto is_of_address = [](char symbol) {
    return symbol == '_' || symbol == '+' || symbol == '%' || symbol == '=' || symbol == ':' ||
           symbol == '.';
  };
  if (std::ranges::none_of(plain, is_of_address)) return plain;
  const std::string_view whole = trimmed(plain);
  std::string_view first = whole.substr(0, whole.find_first_of(whitespace));
  const std::string rest(whole.substr(first.size()));
  const std::size_t query = lower_case(first).find("fen=");
  const bool is_path =
      query == std::string::npos &&
      first.substr(0, first.find('/')).find_first_of(":.") != std::string_view::npos;
  if (query != std::string::npos) first.remove_prefix(query + std::string_view("fen=").size());
  if (is_path || query != std::string::npos) first = first.substr(0, first.find_first_of("?&#"));
  std::string fen = decoded_address(first);
  // The ranks are the last eight parts of a path.
  while (is_path && std::ranges::count(fen, '/') > 7) fen.erase(0, fen.find('/') + 1);
  return fen + rest;
}

Position start_position(int number) {
  std::array<Piece, 8> row{};
  row.fill(no_piece);
  const auto place = [&](Piece piece, int free_files_before) {
    for (Piece& on_file : row) {
      if (on_file == no_piece && free_files_before-- == 0) on_file = piece;
    }
  };
  row[number % 4 * 2 + 1] = bishop;
  row[static_cast<std::size_t>(number / 4 % 4) * 2] = bishop;
  place(queen, number / 16 % 6);
  // The ten ways to put two knights on five files, in order.
  int first = 0;
  int way = number / 96;
  for (; way >= 4 - first; ++first) way -= 4 - first;
  place(knight, first);
  place(knight, first + way);
  for (const Piece piece : {rook, king, rook}) place(piece, 0);

  Position position;
  for (const Colour colour : {white, black}) {
    for (int file = 0; file < 8; ++file) {
      position.put(colour, row[file], relative_square(colour, square_at(file, 0)));
      position.put(colour, pawn, relative_square(colour, square_at(file, 1)));
    }
  }
  position.set_status({.castling_rooks = position.pieces(rook)});
  return position;
}

std::string square_name(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
    return std::nullopt;
  }
  return square_at(text[0] - 'a', text[1] - '1');
}

std::string fen_of(const Position& position, Variant variant) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (Square square = square_at(0, rank); square <= square_at(7, rank); ++square) {
      if (position.at(square) != no_piece) {
        text += in_case_of_colour(position.colour_at(square), piece_letters[position.at(square)]);
      } else if (file_of(square) > 0 && position.at(square - 1) == no_piece) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += rank > 0 ? '/' : ' ';
  }
  const Square passed = position.en_passant();
  return text + (position.to_move() == white ? "w " : "b ") + castling_text(position, variant) +
         ' ' + (passed == no_square ? "-" : square_name(passed)) + ' ' +
         std::to_string(position.halfmove_clock()) + ' ' + std::to_string(position.move_number());
}

Expected<Position> parse_fen(std::string_view text, Variant variant) {
  const std::string plain = plain_fen(text);
  const auto words = split(plain, " \t\r\n\"");
  auto position = read_pieces(words.empty() ? "" : words.front());
  if (!position) return position;
  const auto status = read_status(*position, std::span(words).subspan(1), variant);
  if (!status) return failure(status);
  position->set_status(*status);

  const Square opponent_king = position->king_of(position->opponent());
  if ((position->attackers(opponent_king, position->occupied()) &
       position->pieces(position->to_move())) != 0) {
    return fail(position->opponent() == white ? "fen_idle_check_white" : "fen_idle_check_black");
  }
  return position;
}

}  // namespace ply::chess
