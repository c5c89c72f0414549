#include <gmock/gmock.h>

#include "games/chess/tests/playing.hpp"
#include "games/chess/tests/reading.hpp"
#include "tests/support/game_files.hpp"

namespace ply::chess {
namespace {

const std::string lone_ranks = "7k/8/8/8/8/8/8/R3K3";
const std::string lone_rook = lone_ranks + " w Q - 4 9";

TEST(FenFile, ReadsAPositionFromAnAddressAPageOrASpreadsheet) {
  for (const std::string& text : std::vector<std::string>{
           lone_ranks + "_w_Q_-_4_9", lone_ranks + "%20w%20Q%20-%204%209",
           "https://example.org/analysis/standard/" + lone_ranks + "_w_Q_-_4_9?color=black",
           "example.org/board?fen=7k%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K3+w+Q+-+4+9&flip=1",
           "# Endings\n\n# Rook\n" + lone_rook, "FEN: " + lone_rook + '.',
           "7k / 8 / 8 / 8 / 8 / 8 / 8 / R3K3 w Q - 4 9", lone_ranks + "/ w Q - 4 9",
           "\x1B[32m" + lone_rook + "\x1B[0m", "1. " + lone_rook, '"' + lone_rook + "\",,\n,,\n",
           lone_ranks + ",w,Q,-,4,9", lone_ranks + ";w;Q;-;4;9", lone_ranks + "\tw\tQ\t-\t4\t9",
           "[fen]" + lone_rook + "[/fen]", "```\n" + lone_rook + "\n```",
           lone_ranks + " w Q - hmvc 4; fmvn 9;"}) {
    EXPECT_EQ(positions_read(text), lone_rook) << text;
  }
  EXPECT_EQ(fen_of(must(parse_fen(lone_ranks + "_w_Q_-_4_9", Variant::standard))), lone_rook);
}

TEST(FenFile, KeepsTheOperationsOfEpdAsATag) {
  const auto games = file_games_in(lone_rook + " bm Ra8+; id \"a_b\";");
  EXPECT_EQ(games.at(0).match->header().tags, (Settings{{"Operations", "bm Ra8+; id \"a_b\";"}}));
}

TEST(FenFile, SaysWhatItGuessesOrLeavesOut) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"My positions\n" + lone_rook, lone_rook + " !text_left_out"},
      {lone_rook + "\nThe end", lone_rook + " !text_left_out"},
      {"a7," + lone_rook, lone_rook + " !text_left_out"},
      {lone_rook + " White wins", lone_rook + " !text_left_out"},
      {lone_rook + " bm Ra8+; id \"a_b\";", lone_rook},
      {lone_ranks + " w KQkq - 4 9", lone_rook + " !fen_rights_dropped"},
      {lone_ranks + " w Q e6 4 9", lone_rook + " !fen_en_passant_dropped"},
      {lone_ranks, lone_ranks + " w - - 0 1 !fen_no_side"},
      {"7k/8/8/8/P7/8/8/4K3 b - a3 0 1", "7k/8/8/8/P7/8/8/4K3 b - - 0 1"},
      {lone_rook + "\n7k/8/8\n" + lone_ranks + " w Q - -4 9\n" + lone_rook,
       lone_rook + " | fen_ranks | fen_counter | " + lone_rook}};
  for (const auto& [text, summary] : cases) EXPECT_EQ(positions_read(text), summary) << text;
}

TEST(FenFile, MovesBelowAPositionArePlayedFromIt) {
  const std::string text = lone_rook + "\n\n9. Ra7\nKg8\n" + lone_rook + "\n9. Ra2 Kh6";
  EXPECT_EQ(moves_read(text), "a1a7 h8g8 | illegal_move");
  EXPECT_THAT(file_games_in(text)[1].match.error().place.details,
              ::testing::Contains(Detail("line", 6)));
}

TEST(FenFile, TheRightsOfAChess960GameReadBack) {
  const std::string fen = "r5k1/8/8/8/8/8/8/R5K1 w Qq - 0 1";
  const AnyMatch match = must(
      AnyMatch::open(registered_games(),
                     {.game = "chess", .options = {{"variant", "chess960"}}, .position = fen}));
  EXPECT_EQ(positions_read(must(write_game(match, "fen"))), fen);
}

TEST(FenFile, KeepsRightsThatOnlyChess960HasWhereThatVariantIsOpenOrNamed) {
  const std::string fen = "r5k1/8/8/8/8/8/8/R5K1 w Qq - 0 1";
  const Settings chess960{{"variant", "chess960"}};
  for (const FileHints& hints : {FileHints{.list_header = {.game = "chess", .options = chess960}},
                                 FileHints{.overrides = chess960}})
    EXPECT_EQ(must(std::move(testing::games_in(fen, hints).front())).position().text(), fen);
}

}  // namespace
}  // namespace ply::chess
