#include <gmock/gmock.h>

#include "engine/formats/file_tree.hpp"
#include "engine/formats/pgn_date.hpp"
#include "engine/formats/pgn_reader.hpp"
#include "engine/formats/pgn_writer.hpp"

namespace ply {
namespace {

std::vector<PgnGame> pgn_games_in(std::string_view source, const PgnVocabulary& vocabulary = {}) {
  TextStream text(source);
  PgnReader reader(text, vocabulary);
  std::vector<PgnGame> games;
  while (auto game = reader.next_game()) games.push_back(std::move(*game));
  return games;
}

/// A line and its notes as text, with each variation written as its index.
std::string outline_of(const PgnLine& line) {
  std::string text;
  const auto add_notes = [&](const std::vector<PgnNote>& notes) {
    for (const PgnNote& note : notes) {
      const bool is_variation = note.kind == PgnNote::Kind::variation;
      text += is_variation ? '(' + std::to_string(note.variation) + ") " : '<' + note.text + "> ";
    }
  };
  add_notes(line.notes);
  for (const PgnMove& move : line.moves) {
    text += move.text + ' ';
    add_notes(move.notes);
  }
  return text;
}

/// For each game: its error, or else its moves.
std::vector<std::string> pgn_summary_of(std::string_view source) {
  std::vector<std::string> summary;
  for (const PgnGame& game : pgn_games_in(source)) {
    std::string moves;
    for (const PgnMove& move : game.moves()) moves += move.text;
    summary.push_back(game.error ? game.error->cause.code : moves);
  }
  return summary;
}

TEST(PgnSyntax, KeepsTagsCommentsGlyphsAndVariationsInOrder) {
  const auto games = pgn_games_in(
      "[Event \"A \\\"b\\\"\"]\n{first} 1. a!? $14 {two\nlines} (1. b± [1. c] d) ;rest\n"
      "1... e 1-0 {last}");
  ASSERT_EQ(games.size(), 1);
  const PgnGame& game = games[0];
  EXPECT_EQ(game.tag("event"), "A \"b\"");
  ASSERT_EQ(game.lines.size(), 3);
  EXPECT_EQ(outline_of(game.lines[0]), "<first> a <!?> <$14> <two\nlines> (1) <rest> e <last> ");
  EXPECT_EQ(outline_of(game.lines[1]), "b <±> (2) d ");
  EXPECT_EQ(outline_of(game.lines[2]), "c ");
  EXPECT_EQ(game.moves()[1].line, 4);
  EXPECT_EQ(game.moves()[1].number, 1);
  EXPECT_EQ(game.result, "1-0");
}

TEST(PgnSyntax, TakesTheMovesAndResultsOfOtherGames) {
  constexpr std::array<std::string_view, 1> results{"2-0"};
  const auto games = pgn_games_in("1. 32-28 18x23 2.1-7 2-0 1. h8 white 2. -- j10 0-1",
                                  {.extra_results = results});
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(outline_of(games[0].lines[0]) + games[0].result, "32-28 18x23 1-7 2-0");
  EXPECT_EQ(outline_of(games[1].lines[0]) + games[1].result, "h8 white -- j10 0-1");
}

TEST(PgnSyntax, JoinsOnlyTheMovesThatAGameNames) {
  constexpr std::string_view text = "1. O - O e8(Q) *";
  EXPECT_EQ(outline_of(pgn_games_in(text).at(0).lines[0]), "O <-> O e8 (1) ");
  constexpr std::array<std::string_view, 1> dashed{"O-O"};
  const auto games = pgn_games_in(
      text, {.dashed_moves = dashed, .is_move_suffix = [](std::string_view word, char /*letter*/) {
               return word == "e8";
             }});
  EXPECT_EQ(outline_of(games.at(0).lines[0]), "O-O e8(Q) ");
}

TEST(PgnWriter, WrapsTheMovesOfAnyGameAndReadsBack) {
  PgnWriter writer({.seats = {{.name = "A \"B\""}, {}}, .tags = {{"gametype", "20"}}}, "2-0");
  writer.set_default_tag("GameType", "21");
  GameTree tree;
  for (int ply = 1; ply < 60; ++ply) tree.nodes.push_back({{}, ply, std::nullopt, "32-28"});
  writer.add_moves(tree, 1, /*starts_pair=*/false);
  const std::string text = std::move(writer).text().value();
  EXPECT_THAT(text, ::testing::HasSubstr("[GameType \"20\"]\n\n1... 32-28 2. 32-28 32-28 3."));
  for (const std::string_view line : lines_in(text)) EXPECT_LT(line.size(), 80);

  constexpr std::array<std::string_view, 1> results{"2-0"};
  const PgnGame game = pgn_games_in(text, {.extra_results = results}).at(0);
  EXPECT_EQ(game.tag("white"), "A \"B\"");
  EXPECT_EQ(game.moves().size(), 59);
  EXPECT_EQ(game.result, "2-0");
}

TEST(PgnSyntax, AClosedCommentIsACommentWhateverItQuotes) {
  const std::string far(200'000, '.');
  for (const std::string& comment :
       std::vector<std::string>{"From\n[Event \"X\"]\n", "See\n\n[Event \"X\"]\n\n1. x y 1-0\n",
                                "See\n\n[Event \"X\"]\n\n1. x {good} y {bad} 1-0\n",
                                "a {nested} one", "\n[Event \"X\"]\n" + far}) {
    const auto games = pgn_games_in("1. a {" + comment + "} b *\n\n[Event \"Y\"] 1. c {z} *");
    ASSERT_EQ(games.size(), 2) << comment.substr(0, 60);
    EXPECT_EQ(outline_of(games[0].lines[0]), "a <" + comment + "> b ");
    EXPECT_TRUE(games[0].repairs.empty());
  }
}

TEST(PgnSyntax, DamageEndsWhereTheNextGameStarts) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"1. a {open 1-0", "pgn_open_comment"}, {"[Site \"x\"] {open", "pgn_open_comment"},
      {"1. a (1. b *", "pgn_open_variation"}, {"1. a [1. b *", "pgn_open_variation"},
      {"1. a } b *", "pgn_stray_bracket"},    {"[Site \"x\n[Round \"1\"]\n1. a *", "pgn_tag"}};
  for (const auto& [damaged, error] : cases) {
    for (const char* start : {"\n[White \"w\"]\n", "\n\n"}) {
      const std::string next = start + std::string("1. c {fine} d *");
      EXPECT_THAT(pgn_summary_of((damaged + next).append(next)),
                  ::testing::ElementsAre(error, "cd", "cd"))
          << damaged << start;
    }
  }
}

TEST(PgnSyntax, ACommentThatMayHaveSwallowedMovesIsWarnedOf) {
  const auto games = pgn_games_in("1. a {open b 2. c {fine} d *");
  ASSERT_EQ(games[0].repairs.size(), 1);
  EXPECT_EQ(games[0].repairs[0].cause.code, "pgn_doubtful_comment");
}

TEST(PgnSyntax, ReadsTagsAsTheyAreMistyped) {
  for (const char* tag :
       {"[Event \"World\nCup\"]", "[Event \"World \n  Cup\"]", "[Event World Cup]",
        "[Event 'World Cup']", "[Event \"World Cup]", "[Event World Cup\"]", "[Event \"World Cup\"",
        "[Event: “World Cup”]", "[Event &quot;World Cup&quot;]", "\"[Event \"\"World Cup\"\"]\"",
        "[Event \"World Cup\"]\n[Event \"World Cup\"]"}) {
    const auto games = pgn_games_in(tag + std::string("\n[Site \"s\"]\n\n1. a *\n\n1. b *"));
    ASSERT_EQ(games.size(), 2) << tag;
    EXPECT_EQ(games[0].tags, (Settings{{"Event", "World Cup"}, {"Site", "s"}})) << tag;
    EXPECT_EQ(outline_of(games[0].lines[0]), "a ") << tag;
  }
  EXPECT_EQ(pgn_games_in("[Site \"C:\\games\\\"]\n")[0].tag("site"), "C:\\games\\");
  EXPECT_EQ(pgn_games_in("[Quote \"a=b\"][Año \"9\"]")[0].tags,
            (Settings{{"Quote", "a=b"}, {"Año", "9"}}));
  EXPECT_EQ(pgn_games_in("[White \"a] [Black \"b\"]")[0].tag("black"), "b");
}

TEST(PgnSyntax, HoldsDeepVariationsUpToItsLimits) {
  const auto nested = [](std::size_t depth) {
    std::string text = "1. a ";
    for (std::size_t level = 0; level < depth; ++level) text += "(b ";
    return text + std::string(depth, ')') + " c *\n[Event \"next\"] d *";
  };
  EXPECT_EQ(pgn_games_in(nested(PgnReader::max_nesting))[0].lines.size(), 1'001);
  EXPECT_THAT(pgn_summary_of(nested(100'000)), ::testing::ElementsAre("pgn_too_deep", "d"));
  std::string crowded = "1. a ";
  for (std::size_t note = 0; note <= max_file_notes; ++note) crowded += "{}";
  EXPECT_THAT(pgn_summary_of(crowded + "* b *"), ::testing::ElementsAre("pgn_too_many_notes", "b"));
}

TEST(PgnSyntax, ReadsNoFurtherThanItNeeds) {
  const std::string game = "[Event \"x\"]\n1. a {note} b *\n\n";
  std::size_t given = 0;
  TextStream endless([&] {
    given += game.size();
    return std::string_view(game);
  });
  PgnReader reader(endless);
  for (int count = 0; count < 3; ++count) EXPECT_EQ(reader.next_game().value().moves().size(), 2);
  EXPECT_LT(given, 1U << 20U);
}

TEST(PgnSyntax, ReadsDatesAsPeopleWriteThem) {
  const auto read = [](std::string_view written) {
    const auto [text, is_unambiguous] = parse_pgn_date(written);
    return is_unambiguous ? text : text + " unclear";
  };
  for (const char* written :
       {"2024.03.05", "2024.3.5", "2024-03-05", "2024/3/5", "20240305", "5.3.2024", "5 March 2024",
        "Mar 5th, 2024", "2024-03-05T19:30:00Z"}) {
    EXPECT_EQ(read(written), "2024.03.05") << written;
  }
  EXPECT_EQ(read("25/3/2024"), "2024.03.25");
  EXPECT_EQ(read("3/25/2024"), "2024.03.25");
  EXPECT_EQ(read("1992"), "1992.??.??");
  EXPECT_EQ(read("1992.11.00"), "1992.11.??");
  EXPECT_EQ(read("????.11.02"), "????.11.02");
  EXPECT_EQ(read(""), "????.??.??");
  EXPECT_EQ(read("3/5/2024"), "2024.??.?? unclear");
  EXPECT_EQ(read("2023.02.29"), "2023.??.?? unclear");
  EXPECT_EQ(read("last spring"), "????.??.?? unclear");
}

}  // namespace
}  // namespace ply
