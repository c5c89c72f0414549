// PGN from real sources: in other languages, from books and electronic boards, and damaged.

#include <gmock/gmock.h>

#include "games/chess/tests/playing.hpp"
#include "games/chess/tests/reading.hpp"

namespace ply::chess {
namespace {

using testing::game_in;
using ::testing::HasSubstr;

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_moves(const Cases& cases) {
  for (const auto& [text, summary] : cases) EXPECT_EQ(moves_read(text), summary) << text;
}

std::string with_result(std::string_view result, std::string_view moves) {
  return "[Result \"" + std::string(result) + "\"]\n\n" + std::string(moves);
}

std::string exported(const AnyMatch& match) {
  return must(write_game(match, "pgn"));
}

TEST(PgnImport, KeepsNotesAndSaysWhatItLeavesOut) {
  expect_moves({{"1. e4 e5 *", "e2e4 e7e5"},
                {"1. e4 {best} e5 *", "e2e4 e7e5 {best}"},
                {"1. e4 {[%clk\u00A00:01:02.5] [%cal Gd2d4]} *", "e2e4 @d2d4 left:62500"},
                {"1. e4! e5 *", "e2e4 e7e5 $1"},
                {"1. e4 (1. d4) e5 *", "e2e4 e7e5 (1 d2d4)"},
                {"1. e4 * {after}\n\n1. d4 *", "e2e4 {after} | d2d4"},
                {"1. e4 *\n\nThe end", "e2e4 !text_left_out"},
                {"1. e4, e5; 2. Nf3, Nc6", "e2e4 e7e5 {2. Nf3, Nc6} !text_left_out"},
                {"1. e4 e5 3. Nf3 *", "e2e4 e7e5 g1f3 !pgn_move_number"},
                {"1. e4 e5 1-0 2. Nf3 Nc6", "e2e4 e7e5 resign | pgn_no_start"}});
}

TEST(PgnImport, AGameThatIsCutOffIsNotFinished) {
  for (const char* end : {"2.", "2", "2. N", "2. Nf", "1-"}) {
    const std::string kept = end[0] == '(' ? " (2 c7c5)" : "";
    EXPECT_THAT(moves_read(with_result("1-0", "1. e4 e5 ") + end),
                ::testing::StartsWith("e2e4 e7e5" + kept + " !pgn_cut_off"))
        << end;
  }
  expect_moves({{with_result("1-0", "1. e4 e5\n"), "e2e4 e7e5 resign !pgn_may_be_cut_off"},
                {with_result("0-1", "1. f3 e5 2. g4 Qh4#"), "f2f3 e7e5 g2g4 d8h4"}});
}

TEST(PgnImport, AGameMayBeCutOffInsideANote) {
  for (const char* end : {"{", "{[%clk 0:0", "(1... c5 2.", "(1... c5 {sharp"}) {
    const std::string variation = *end == '(' ? " (2 c7c5)" : "";
    EXPECT_THAT(moves_read(with_result("1-0", "1. e4 e5 ") + end),
                ::testing::StartsWith("e2e4 e7e5" + variation + " !pgn_cut_off"))
        << end;
  }
  expect_moves({{with_result("1-0", "1. e4 {best e5 1-0\n"), "pgn_open_comment"}});
  EXPECT_THAT(moves_read(with_result("1-0", "1. e4 (1. d4 e5 1-0\n")),
              ::testing::StartsWith("pgn_open_variation"));
}

TEST(PgnImport, ATruncatedTagOrAnOpenAngleBracketLosesNoOtherGame) {
  const std::string next = "[Event \"b\"]\n\n1. d4 {1 > 0} *";
  for (const char* cut : {"[Whi\n", "[White \"Ad", "[Site x", "1. e4 <e5 *\n\n"}) {
    const auto games = file_games_in("[Event \"a\"]\n" + std::string(cut) + next);
    ASSERT_EQ(games.size(), 2) << cut;
    EXPECT_FALSE(games[0].match) << cut;
    EXPECT_EQ(testing::moves_of(games[1].match.value()), "d2d4") << cut;
  }
}

TEST(PgnImport, ASmileyOrQuotedSgfDoesNotMakeAFileSgf) {
  expect_moves({{"[White \"(;GM[4]\"]\n\n1. e4 *", "e2e4"},
                {"[White \"a\"]\n\n1. e4 {best (; } *", "e2e4 {best (;}"},
                {"1. e4 (; or else\n1. d4) e5", "e2e4 e7e5 {or else} (1 d2d4)"}});
}

TEST(PgnImport, SwappedColumnsAreNamedAndNotTakenForAnotherGame) {
  for (const char* text : {"e5,e4\nd5,d4", "Move,Black,White\n1,e5,e4\n2,Nc6,Nf3\n3,,Bb5"})
    EXPECT_EQ(moves_read(text), "pgn_swapped_columns") << text;
}

TEST(PgnImport, ResultsThatDisagreeAreBothNamed) {
  const auto named = [](const std::string& text) {
    std::string results;
    const auto games = file_games_in(text);
    for (const Detail& detail : games.at(0).warnings.at(0).details)
      results += detail.name + ' ' + detail.text + ' ';
    return results;
  };
  const std::string stalemate = "[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"]";
  EXPECT_EQ(named(with_result("1-0", "1. e4 e5 0-1")), "kept 0-1 other 1-0 ");
  EXPECT_EQ(named(with_result("1-0", "1. e4 e5 *")), "kept 1-0 other * ");
  EXPECT_EQ(named("1. e4 e5 White resigns 1-0"), "kept 1-0 other 0-1 ");
  EXPECT_EQ(named(with_result("1-0", "1. f3 e5 2. g4 Qh4# 1-0")), "stated 1-0 kept 0-1 ");
  EXPECT_EQ(named(with_result("*", "1. f3 e5 2. g4 Qh4# *")), "stated * kept 0-1 ");
  EXPECT_EQ(named(stalemate + with_result("1-0", "1. Qg6 1-0")), "stated 1-0 kept 1/2-1/2 ");
  EXPECT_EQ(moves_read(with_result("1/2-0", "1. e4 ½-0")), "e2e4 !pgn_result_unknown");
  EXPECT_EQ(moves_read(with_result("soon", "1. e4 *")), "e2e4 !pgn_result_unknown");
}

TEST(PgnImport, AnUnfinishedGameStaysSoAtADrawThatCouldBeClaimed) {
  for (const char* text : {"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *",
                           "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 99 80\"] 80. Ra2 *"}) {
    const AnyMatch match = game_in(text, {});
    EXPECT_FALSE(match.result()) << text;
    EXPECT_THAT(exported(match), HasSubstr("[Result \"*\"]"));
  }
}

TEST(PgnImport, ReadsForfeitsAndEndingsInWords) {
  const auto end_of = [](const std::string& text) {
    const auto describe = [](const AnyMatch& match) {
      const Result result = match.result().value_or(Result{});
      return std::to_string(match.entries().size() - 1) + " plies " +
             std::to_string(result.ranks[0]) + std::to_string(result.ranks[1]) + ' ' +
             std::string(result.reason);
    };
    std::string end = summary_by(describe, text, {});
    EXPECT_EQ(summary_by(describe, exported(game_in(text, {})), {}), end) << text;
    return end;
  };
  const Cases forfeits{{"+:-", "12 left"},           {"+/-", "12 left"},
                       {"+--", "12 left"},           {"-:+", "21 left"},
                       {"-/+", "21 left"},           {"0-0", "22 double_forfeit"},
                       {"-:-", "22 double_forfeit"}, {"+ : -", "12 left"}};
  for (const auto& [result, end] : forfeits) {
    EXPECT_EQ(end_of(with_result(result, result)), "0 plies " + end) << result;
    EXPECT_EQ(end_of("[White \"a\"]\n\n" + result), "0 plies " + end) << result;
    EXPECT_EQ(end_of(with_result(result, "1. e4 " + result)), "1 plies " + end) << result;
  }
  const Cases words{{"Black resigns", "12 resigned"},
                    {"and White resigned.", "21 resigned"},
                    {"2. Resigns", "21 resigned"},
                    {"Black lost on time", "12 timed_out"},
                    {"\nDraw agreed", "11 agreed"},
                    {"0,5-0,5", "11 agreed"},
                    {"(1-0)", "12 resigned"},
                    {"(White resigns)", "21 resigned"},
                    {"1 : 0", "12 resigned"},
                    {"1/2-\n1/2", "11 agreed"},
                    {"Schwarz gibt auf", "12 resigned"},
                    {"Las blancas abandonan", "21 resigned"},
                    {"Les Noirs abandonnent", "12 resigned"},
                    {"Чёрные сдались", "12 resigned"}};
  EXPECT_EQ(end_of(with_result("0-1 (forfeit)", "0-1")), "0 plies 21 left");
  for (const auto& [said, end] : words)
    EXPECT_EQ(end_of("1. e4 e5 " + said), "2 plies " + end) << said;
  const std::string lone_king = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 9\"]";
  EXPECT_EQ(end_of(lone_king + "[Termination \"Time forfeit\"] 1/2-1/2"),
            "0 plies 11 timed_out_drawn");
  EXPECT_EQ(end_of(lone_king + "[Termination \"adjudication\"] 1-0"), "0 plies 12 adjudicated");
  EXPECT_EQ(moves_read(with_result("*", "1. e4 +/-")), "e2e4 $16");
  EXPECT_EQ(moves_read("[FEN \"4k2r/8/8/8/8/8/8/4K3 b k\"] 0-0"), "e8g8");
}

TEST(PgnImport, TakesTheOneSetOfPieceLettersUnderWhichAGameIsLegal) {
  const std::string moves = "e2e4 e7e5 g1f3 b8c6 f1b5 d8e7 e1e2 a8b8 !pgn_piece_letters";
  expect_moves({{"1. e4 e5 2. Sf3 Sc6 3. Lb5 De7 4. Ke2 Tb8", moves},
                {"1. e4 e5 2. Cf3 Cc6 3. Ab5 De7 4. Re2 Tb8", moves},
                {"1. e4 e5 2. Cf3 Cc6 3. Fb5 De7 4. Re2 Tb8", moves},
                {"1. e4 e5 2. Cf3 Cc6 3. Bb5 De7 4. Re2 Tb8", moves},
                {"1. e4 e5 2. Pf3 Pc6 3. Lb5 De7 4. Ke2 Tb8", moves},
                {"1. e4 e5 2. Sf3 Sc6 3. Gb5 He7 4. Ke2 Wb8", moves},
                {"1. е4 е5 2. Кf3 Кс6 3. Сb5 Фе7 4. Кре2 Лb8", moves},
                {"1. e4 e5 2. Сf3 Сc6 3. Лb5 Дe7 4. Кe2 Тb8", moves},
                {"1. e4 e5 2. Кf3 Кc6 3. Оb5 Дe7 4. Цe2 Тb8", moves},
                {"1. e4 e5 2. Ιf3 Ιc6 3. Αb5 Βe7 4. Ρe2 Πb8", moves},
                {"1. e4 e5 2. Žf3 Žc6 3. Rb5 Ve7 4. Ke2 Bb8", moves},
                {"1. e4 e5\n马f3 马c6\n象b5 后e7\n王e2 车b8", moves},
                {"1. e4 e5 2. Pf3 Pc6", "e2e4 e7e5 g1f3 b8c6 !pgn_piece_letters"},
                {"1. Pe4 Pe5", "e2e4 e7e5"},
                {"1. E4 d5 2. Exd5 Nf6", "e2e4 d7d5 e4d5 g8f6"},
                {"[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. e8=D+", "e7e8q !pgn_piece_letters"},
                {"[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. Rb2", "a1b2 !pgn_piece_letters"},
                // The queen takes, although a pawn on that file could too.
                {"1. d3 e5 2. Dd2 e4 3. De3 a6 4. Dxe4+",
                 "d2d3 e7e5 d1d2 e5e4 d2e3 a7a6 e3e4 !pgn_piece_letters"},
                {"1. e4 e5 2. Se2", "pgn_letters_ambiguous"},
                {"1. e4 e5 2. Sf3 Sc6 3. Lb6", "illegal_move !pgn_piece_letters"}});
}

TEST(PgnImport, ATypoInEnglishIsNotTakenForAnotherLanguage) {
  for (const char* moves : {"1. e4 e5 2. Re2", "1. e4 e5 2. Kf3", "1. e4 e5 2. Rf3 Rc6"})
    EXPECT_EQ(moves_read(moves), "illegal_move") << moves;
}

TEST(PgnImport, ANullMoveEndsTheLine) {
  for (const char* null : {"--", "Z0", "0000"}) {
    const std::string text = with_result("1-0", "1. d4 " + std::string(null) + " 2. c4 1-0");
    EXPECT_EQ(moves_read(text), "d2d4 {" + std::string(null) + " c4} !pgn_null_move") << null;
    EXPECT_EQ(file_games_in(text)[0].warnings[0].details[0].text, "1..." + std::string(null));
  }
}

TEST(PgnImport, KingsPutInTheCentreAreNoMovesButOtherIllegalOnesAreErrors) {
  const std::string start = "[FEN \"8/7p/4k3/8/8/4K3/7P/8 w - - 0 9\"] 9. Kd4 ";
  expect_moves({{start + "Kd5 1/2-1/2", "e3d4 agree-draw !pgn_kings_in_centre"},
                {start + "Ke5 10. Kd4 0-1", "e3d4 resign !pgn_kings_in_centre"},
                {start + "Kd5 *", "into_check"},
                {start + "Kc5 1-0", "illegal_move"},
                {start + "Kd5 10. h4 1-0", "into_check"}});
  for (const char* rest : {"Kc5 1-0", "{open"})
    EXPECT_EQ(testing::moves_of(file_games_in(start + rest)[0].before_error.value()), "e3d4");
}

TEST(PgnImport, ARepeatedTagDoesNotSplitAGame) {
  const std::string fen = "[FEN \"7k/8/8/8/8/8/P7/K7 w - - 0 1\"]\n";
  expect_moves({{fen + "[SetUp \"1\"]\n" + fen + "\n1. a4 *", "a2a4"},
                {"[Event \"e\"][White \"a\"][White \"b\"] 1. e4 *", "e2e4 !pgn_tag_repeated"},
                {"[Event \"World\nCup\"]\n[White \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n1. d4 *",
                 "e2e4 !pgn_tag_repaired | d2d4"},
                {"[FEN 7k/8/8/8/8/8/P7/K7 w - - 0 1]\n\n1. a4 *", "a2a4 !pgn_tag_repaired"},
                {"1. e4 {From\n[Event \"X\"]\n} e5 *", "e2e4 e7e5 {From\n[Event \"X\"]}"}});
}

TEST(PgnImport, PassesOverWhatPagesAndSpreadsheetsPutRoundAGame) {
  for (const char* text :
       {"[pgn]\n[Event \"e\"]\n\n1. c4 e5 2. g3 *\n[/pgn]\n",
        "[PGN height=400]1. c4 e5 2. g3[/PGN]", "```pgn\n[Event \"e\"]\n1. c4 e5 2. g3 *\n```\n",
        "`1. c4 e5 2. g3`", "**1. c4** e5 **2. g3**", "> [Event \"e\"]\n>\n> 1. c4 e5\n> 2. g3 *",
        "<pre>1.&nbsp;c4 e5<br>2. g3</pre>", "\"[Event \"\"e\"\"]\"\n\"1. c4 e5 2. g3 *\"",
        "1;c4;e5\n2;g3;", "1,c4,e5\n2,g3,", "1) c4 e5 2) g3", "\x1B[1;32m1. c4\x1B[0m e5 2. g3",
        "1-c4 e5 2-g3", "| 1 | c4 | e5 |\n| 2 | g3 | |"}) {
    EXPECT_EQ(moves_read(text), "c2c4 e7e5 g2g3") << text;
  }
}

TEST(PgnImport, ACastlingMayBeBrokenAtItsDash) {
  const std::string start = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\"] 1. ";
  expect_moves({{start + "O-\nO O-O-\nO", "e1g1 e8c8"}, {start + "0-0 -+ Ra7", "e1g1 a8a7 $19"}});
}

TEST(PgnImport, ReadsTheTextOfABook) {
  const std::string moves = "d2d4 e7e5 d4e5 b8c6";
  expect_moves(
      {{"One, A - Two, B [A40]\nOpen, 1999\n\n1.d4 e5 2.de Nc6 0-1",
        moves + " resign !text_left_out"},
       {"(7) One (2100) - Two 0-1\n12.03.1999\n1.d4 e5 2.d:e Nc6", moves + " !text_left_out"},
       {"The d4 gambit: 1.d4 e5 2.dxe5 Nc6", moves + " !text_left_out"},
       {"1.d4 e5\nA bold try.\n2.dxe5 Nc6", moves + " !text_left_out"},
       {"1.d4 e5 [Better is 1...d5 2.c4 (2.e3)] 2.dxe5N Nc6 N",
        moves + " {Better is d5 c4 (e3)} !variation_as_comment"},
       {"1.d4 N e5 2.dxe5 Nc6", moves},
       {"1.d4 e5 2.de [2.d5 c6; 2.e3] Nc6", moves + " (3 d4d5) (4 c7c6) (3 e2e3)"},
       {"1.d4 e5\n\n[White is better]\n2.de Diagram Nc6", moves + " !text_left_out"},
       {"1.d2 - d4 e5 2.d x e5 N c6", moves + ""},
       {"A40 Englund\n1.d4 e5", "d2d4 e7e5 !text_left_out"},
       {"Mine:\n```\n1.d4 e5\n```\nWhat about Nf3?", "d2d4 e7e5 !text_left_out !text_left_out"},
       {"[pgn]1.d4 e5[/pgn] What now?", "d2d4 e7e5 !text_left_out"},
       {"1.d4 e5 Black resigns in view of mate.", "d2d4 e7e5 resign !text_left_out"},
       {"1.d4 e5\nWhite wins a pawn.", "d2d4 e7e5 !text_left_out"},
       {"1.Nc3 N f6", "b1c3 f7f6 !pgn_lone_n"},
       {"1.N c3 N f6", "b1c3 g8f6"},
       {"Game one\n1.d4 e5\n\nGame two\n1.c4", "d2d4 e7e5 !text_left_out | c2c4"},
       {"1.d4 e5\n2.Nfx Nc6", "not_a_move"}});
}

TEST(PgnImport, AnotherGamesFileIsNotChess) {
  const std::string text = "[White \"a\"]\n[GameType \"20,W,10,10,N1,0\"]\n\n1. e4 e5 *";
  const FileFormat& format = *must(find_format(game_in("1. e4", {}).game(), "pgn"));
  EXPECT_FALSE(format.recognises(text));
  EXPECT_FALSE(format.recognises("(;GM[4]C[\n1. e4 e5\n];B[hh])"));
  EXPECT_FALSE(format.recognises("H4\nI5\nJ6\n"));
  EXPECT_EQ(moves_read("1. d4 *\n" + text + "\n[GameType \"0\"] 1. c4 *"),
            "d2d4 | pgn_game_type | c2c4");
}

TEST(PgnImport, StaleCastlingRightsDoNotMakeAGameChess960) {
  const std::string start = "[FEN \"r5k1/8/8/8/8/8/8/R5K1 w Qq - 0 1\"] ";
  EXPECT_EQ(positions_read(start + "*"), "r5k1/8/8/8/8/8/8/R5K1 w - - 0 1 !fen_rights_dropped");
  EXPECT_EQ(game_in(start + "*", {}).options().choice("variant"), "standard");
  EXPECT_EQ(moves_read(start + "1. O-O-O *"), "g1a1 !fen_taken_for_960");
  EXPECT_EQ(moves_read("[Variant \"Chess960\"]" + start + "1. O-O-O *"), "g1a1");
}

TEST(PgnExport, WritesTheDateAsTheStandardSays) {
  const auto with_date = [](const std::string& date) { return "[Date \"" + date + "\"] 1. e4 *"; };
  EXPECT_EQ(game_in(with_date("2024.3.5"), {}).header().date, "2024-03-05");
  EXPECT_THAT(exported(game_in(with_date("2024.3.5"), {})), HasSubstr("[Date \"2024.03.05\"]"));
  EXPECT_THAT(exported(game_in(with_date("1992"), {})), HasSubstr("[Date \"1992.??.??\"]"));
  EXPECT_EQ(moves_read(with_date("3/5/2024")), "e2e4 !pgn_date");
  EXPECT_THAT(
      exported(game_in(with_date("3/5/2024"), {})),
      ::testing::AllOf(HasSubstr("[Date \"2024.??.??\"]"), HasSubstr("[DateText \"3/5/2024\"]")));
  for (const Header& header : {Header{.game = "chess", .date = "2026-01-09"},
                               Header{.game = "chess", .tags = {{"Date", "2026.1.9"}}}}) {
    EXPECT_THAT(exported(must(AnyMatch::open(registered_games(), header))),
                HasSubstr("[Date \"2026.01.09\"]"));
  }
}

TEST(PgnExport, PlayersAndTagsReadBack) {
  const auto again = [](const Participant& player) {
    const Header header{.game = "chess", .seats = {player, {}}, .tags = {{"my-note", player.name}}};
    const std::string text = exported(must(AnyMatch::open(registered_games(), header)));
    EXPECT_EQ(text.find_first_of("\x1B\x9B"), std::string::npos);
    EXPECT_EQ(moves_read(text), "") << text;
    const Header read = game_in(text, {}).header();
    EXPECT_EQ(read.tags.empty() ? "" : read.tags[0].value, read.seats[0].name);
    return read.seats[0];
  };
  std::string long_name;
  for (int letter = 0; letter < 300; ++letter) long_name += "王";
  for (const Participant& player :
       {Participant{BotPlayer{3}}, Participant{BotPlayer{2}, "Robo"},
        Participant{Human{}, long_name}, Participant{Human{}, R"(a”] [B "c\)"},
        Participant{Human{}, "\"quoted\""}}) {
    EXPECT_EQ(again(player), player) << player.name;
  }
  for (const char* line_end : {"\u2028", "\u2029", "\u0085", "\v"})
    EXPECT_EQ(again({Human{}, std::string("A") + line_end + "B"}).name, "A B");
  EXPECT_EQ(again({Human{}, "A\x1B[2J\u009B"}).name, "A\uFFFD[2J\uFFFD");
}

}  // namespace
}  // namespace ply::chess
