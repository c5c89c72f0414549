#include <gmock/gmock.h>

#include "games/chess/tests/playing.hpp"

namespace ply::chess {
namespace {

/// The FEN as it is written again, or the code with which it is refused.
std::string rewritten(std::string_view fen, Variant variant = Variant::standard) {
  const auto position = parse_fen(fen, variant);
  return position ? fen_of(*position) : position.error().code;
}

TEST(Fen, NamesAnEnPassantSquareOnlyWhereTheCaptureIsLegal) {
  EXPECT_EQ(rewritten("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2");
  EXPECT_EQ(rewritten("4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2"), "4k3/8/8/3p4/8/8/8/4K3 w - - 0 2");
  EXPECT_EQ(rewritten("4k3/8/8/4P3/8/8/8/4K3 w - d6 0 2"), "4k3/8/8/4P3/8/8/8/4K3 w - - 0 2");
  EXPECT_EQ(rewritten("8/8/8/K2pP2r/8/8/8/7k w - d6 0 1"), "8/8/8/K2pP2r/8/8/8/7k w - - 0 1");
}

TEST(Fen, DropsRightsWhoseKingOrRookIsMissing) {
  EXPECT_EQ(rewritten("7k/5K2/4R3/8/8/8/8/8 w KQkq - 0 1"), "7k/5K2/4R3/8/8/8/8/8 w - - 0 1");
  EXPECT_EQ(rewritten("r2k3r/8/8/8/8/8/8/R3K1R1 w KQkq - 0 1"),
            "r2k3r/8/8/8/8/8/8/R3K1R1 w Q - 0 1");
}

TEST(Fen, TakesMissingCountersExtraSpacesAndEpd) {
  for (const char* fen : {"  4k3/8/8/8/8/8/8/R3K3   w  ", "4k3/8/8/8/8/8/8/R3K3\u00A0W – — 0 0",
                          "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id \"one\";"}) {
    EXPECT_EQ(rewritten(fen), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1") << fen;
  }
}

TEST(Fen, ReadsChess960RightsInEitherFormAndWritesAFileOnlyWhereNeeded) {
  for (const char* rights : {"KQk", "GBg"}) {
    EXPECT_EQ(rewritten(std::string("3k2r1/8/8/8/8/8/8/1R1K2R1 w ") + rights, Variant::chess960),
              "3k2r1/8/8/8/8/8/8/1R1K2R1 w KQk - 0 1");
  }
  EXPECT_EQ(rewritten("3k4/8/8/8/8/8/8/3K1R1R w F", Variant::chess960),
            "3k4/8/8/8/8/8/8/3K1R1R w F - 0 1");
}

TEST(Fen, ABadOneNamesItsCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"8/8/8/8/8/8/8/4K3 w", "fen_no_king_black"},
      {"4k3/8/8/8/8/8/8/3KK3 w", "fen_two_kings_white"},
      {"P3k3/8/8/8/8/8/8/4K3 w", "fen_pawn_rank"},
      {"4k3/8/8/8/8/8/8/p3K3 w", "fen_pawn_rank"},
      {"4k3/4R3/8/8/8/8/8/4K3 w", "fen_idle_check_black"},
      {"8/8/8/8/8/8/4k3/4K3 b", "fen_idle_check_white"},
      {"4k3/8/8/8/8/8/4K3 w", "fen_ranks"},
      {"", "fen_ranks"},
      {"4k4/8/8/8/8/8/8/4K3 w", "fen_rank_length"},
      {"4x3/8/8/8/8/8/8/4K3 w", "fen_letter"},
      {"4k3/8/8/8/NNNNNNNN/NNNNNNNN/8/4K3 w", "fen_too_many_men"},
      {"4k3/8/8/8/8/8/8/4K3 x", "fen_side"},
      {"4k3/8/8/8/8/8/8/4K3 w Z", "fen_castling"},
      {"4k3/8/8/8/8/8/8/4K3 w - e4", "fen_en_passant"},
      {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "fen_counter"},
      {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "fen_counter"}};
  for (const auto& [fen, cause] : cases) EXPECT_EQ(rewritten(fen), cause) << fen;
}

TEST(San, DisambiguatesNoMoreThanNeeded) {
  const auto san = [](std::string_view fen, std::string_view text) {
    const Position position = state_of(Rules(), fen).position;
    return san_of(position, must(parse_board_move(position, text)));
  };
  constexpr std::string_view queens = "7k/8/8/Q7/8/8/8/Q3Q2K b";
  EXPECT_EQ(san("1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1"), "Qh4e1");
  EXPECT_EQ(san("7k/8/8/R7/8/8/8/R5K1 w", "a1a3"), "R1a3");
  EXPECT_EQ(san("7k/8/8/8/8/8/8/R4RK1 w", "a1c1"), "Rac1");
  EXPECT_EQ(san(queens, "h8h7"), "Kh7");
  // The other knight is pinned.
  EXPECT_EQ(san("4r2k/8/8/8/8/8/4N3/1N2K3 w", "b1c3"), "Nc3");
  EXPECT_EQ(san("3r3k/4P1pp/8/8/8/8/8/K7 w", "e7d8q"), "exd8=Q#");
  EXPECT_EQ(san("5k2/8/8/8/8/8/8/4K2R w K", "e1h1"), "O-O+");
}

TEST(San, EveryMoveOfRandomGamesReadsBackInBothNotations) {
  Random random(1);
  for (int game = 0; game < 12; ++game) {
    const Variant variant = game % 2 == 0 ? Variant::standard : Variant::chess960;
    Position position = start_position(game % 2 == 0 ? standard_start : random.below(start_count));
    for (int ply = 0; ply < 120 && count_legal_moves(position) > 0; ++ply) {
      for (const BoardMove move : legal_moves(position)) {
        ASSERT_EQ(must(parse_board_move(position, san_of(position, move))), move);
        ASSERT_EQ(must(parse_board_move(position, coordinate_text(move, variant))), move);
      }
      position.play(random.pick(legal_moves(position)));
      ASSERT_EQ(must(parse_fen(fen_of(position), variant)).key(), position.key())
          << fen_of(position);
    }
  }
}

TEST(ChessMoves, AreReadAsPeopleWriteThem) {
  for (const char* text : {"Nf3", "nf3", "NF3", "Ngf3", "Ng1f3", "Ng1-f3", "g1f3", "G1–F3", "♘f3",
                           "♞\uFE0Ff3", "Nf3!?", "Nf3+/="}) {
    EXPECT_EQ(reading("", text), "g1f3") << text;
  }
  for (const char* text : {"e8Q", "e8=Q", "e8(Q)", "e7e8q", "e8=♕+"}) {
    EXPECT_EQ(reading("k7/4P3/8/8/8/8/8/K7 w", text), "e7e8q") << text;
  }
  for (const char* text : {"O-O", "0-0", "o-o", "O‑O", "OO", "e1h1", "Kg1"}) {
    EXPECT_EQ(reading("4k3/8/8/8/8/8/8/4K2R w K", text), "e1g1") << text;
  }
  for (const char* text : {"exd6", "ed6", "e×d6", "e5:d6", "exd6e.p.", "♙xd6"}) {
    EXPECT_EQ(reading("4k3/8/8/3pP3/8/8/8/4K3 w - d6", text), "e5d6") << text;
  }
}

TEST(ChessMoves, TheCaseOfABDecidesOnlyWhereBothCouldMove) {
  constexpr std::string_view both = "4k3/8/8/8/8/2p5/1P1B4/4K3 w";
  EXPECT_EQ(reading(both, "bxc3"), "b2c3");
  EXPECT_EQ(reading(both, "Bxc3"), "d2c3");
  EXPECT_EQ(reading(both, "BXC3"), "ambiguous_move");
  EXPECT_EQ(reading(both, "bf4"), "d2f4");
  EXPECT_EQ(reading(both, "B4"), "b2b4");
}

TEST(ChessMoves, AnIllegalMoveIsNeverTakenForAnotherPieces) {
  EXPECT_EQ(reading("4k3/8/8/8/8/8/8/1N2KB2 w", "b1c4"), "illegal_move");
  EXPECT_EQ(reading("4k3/8/8/8/8/8/8/4KB2 w", "b1c4"), "illegal_move");
  EXPECT_EQ(reading("4k3/8/8/8/8/8/8/4KB2 w", "B1c4"), "f1c4");
  for (const char* text : {"Bb4", "BB4", "bb4"})
    EXPECT_EQ(reading("", text), "illegal_move") << text;
  EXPECT_EQ(reading("4k3/8/8/8/8/2p5/1P6/4K3 w", "Bxc3"), "illegal_move");
}

TEST(ChessMoves, ABadOneNamesItsCause) {
  EXPECT_EQ(reading("", "hello"), "not_a_move");
  EXPECT_EQ(reading("", "e5"), "illegal_move");
  EXPECT_EQ(reading("4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2"), "ambiguous_move");
  EXPECT_EQ(reading("k7/4P3/8/8/8/8/8/K7 w", "e8"), "promotion_needed");
  EXPECT_EQ(reading("k7/4P3/8/8/8/8/8/K7 w", "e8=K"), "bad_promotion");
  EXPECT_EQ(reading("4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3"), "pinned");
  EXPECT_EQ(reading("3r3k/8/8/8/8/8/8/4K3 w", "Kd1"), "into_check");
  EXPECT_EQ(reading("4r2k/8/8/8/8/8/P7/4K3 w", "a3"), "still_in_check");
}

}  // namespace
}  // namespace ply::chess
