#include <gmock/gmock.h>

#include "engine/formats/sgf_game_info.hpp"
#include "engine/formats/sgf_reader.hpp"
#include "engine/formats/sgf_result.hpp"

namespace ply {
namespace {

using ::testing::ElementsAre;

std::vector<SgfGame> sgf_games_in(std::string_view text) {
  TextStream stream(text);
  SgfReader reader(stream);
  std::vector<SgfGame> games;
  while (auto game = reader.next_game()) games.push_back(std::move(*game));
  return games;
}

/// A node and all below it, with each child in parentheses.
std::string sgf_outline(const SgfTree& tree, SgfNode::Index index = 0) {
  std::string text;
  for (const SgfProperty& property : tree.properties_of(tree.nodes[index])) {
    text += property.name + '=' + property.value + ' ';
  }
  for (auto child = tree.nodes[index].first_child; child != SgfNode::none;
       child = tree.nodes[child].next_sibling) {
    text += '(' + sgf_outline(tree, child) + ')';
  }
  return text;
}

/// For each game: the last value of its main line, or else its error and that error's line.
std::vector<std::string> sgf_ends_in(std::string_view text) {
  std::vector<std::string> ends;
  for (const SgfGame& game : sgf_games_in(text)) {
    ends.push_back(game.error ? game.error->cause.code + ' ' + std::to_string(game.error->line)
                              : game.tree.main_line().back().value);
  }
  return ends;
}

TEST(SgfSyntax, KeepsEveryPropertyCommentAndVariation) {
  const auto games = sgf_games_in(
      "(;GM[4]AddBlack[aa] "
      "[bb]XY[a\\:b:c];B[hh]C[one\ntwo](;W[a](;B[b])(;B[c]))(;W[d];B[e])(;W[f]))");
  ASSERT_EQ(games.size(), 1);
  const SgfTree& tree = games[0].tree;
  EXPECT_EQ(sgf_outline(tree),
            "GM=4 AB=aa AB=bb XY=a\\:b:c (B=hh C=one\ntwo (W=a (B=b )(B=c ))(W=d (B=e ))(W=f ))");
  EXPECT_EQ(tree.main_line().back().value, "b");
  EXPECT_EQ(tree.main_line().back().line, 2);
  EXPECT_EQ(sgf_outline(sgf_games_in("(;A[1](;B[2](;C[3])))")[0].tree), "A=1 (B=2 (C=3 ))");
}

TEST(SgfSyntax, TextLosesItsEscapesAndSoftLineBreaks) {
  EXPECT_EQ(sgf_text("a\\]b\\\\c\\\nd\ne"), "a]b\\cd\ne");
  const auto games = sgf_games_in("(;PB[ Ada\\\r\nm\tB\x1B ]C[(;GM\\[4\\]\\\\])");
  ASSERT_EQ(games.size(), 1);
  EXPECT_EQ(sgf_simple_text(games[0].tree.properties, "PB"), "Adam B\uFFFD");
  EXPECT_EQ(sgf_simple_text(games[0].tree.properties, "C"), "(;GM[4]\\");
}

TEST(SgfSyntax, ADeepGameNeedsNoStack) {
  std::string text;
  for (int depth = 0; depth < 200'000; ++depth) text += "(;N[x]";
  const auto games = sgf_games_in(text + std::string(200'000, ')'));
  ASSERT_EQ(games.size(), 1);
  EXPECT_FALSE(games[0].error);
  EXPECT_EQ(games[0].tree.main_line().size(), 200'000);
}

TEST(SgfSyntax, DamageStaysInItsGame) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(;GM[4];B[hh]C[see [1] here];W[ii])", "sgf_syntax 2"},
      {"(;GM[4];B[hh]C[[1] :) x](;W[ii])(;W[jj]))", "sgf_syntax 2"},
      {"(;GM[4];B[hh];W[ii]", "sgf_unclosed 2"},
      {"(;GM[4];B[hh](;W[ii])(;W[jj]", "sgf_unclosed 2"},
      {"(;GM[4];B[hh];W[ii)", "sgf_unclosed 2"},
      {"(;GM[4];B[hh]C[no end)", "sgf_unclosed 2"},
      {"(;GM[4];B[hh]);W[ii])", "sgf_syntax 2"},
      {";GM[4];B[hh])", "sgf_syntax 2"},
      {"(;GM[4];B[hh];W", "sgf_syntax 2"}};
  for (const auto& [damaged, error] : cases) {
    EXPECT_THAT(sgf_ends_in("(;GM[4];B[aa])\n" + damaged + "\n(;GM[4];B[cc])"),
                ElementsAre("aa", error, "cc"))
        << damaged;
  }
  EXPECT_THAT(sgf_ends_in("(;GM[4];B[aa](;C[x]FF[4];B[cc])"), ElementsAre("sgf_unclosed 1", "cc"));
  EXPECT_THAT(sgf_ends_in("(;PB[a];B[aa]\n(;PB[b];B[cc])"), ElementsAre("sgf_unclosed 1", "cc"));
  EXPECT_THAT(sgf_ends_in("(;B[aa]?)(;B[cc])"), ElementsAre("sgf_syntax 1", "cc"));
}

TEST(SgfSyntax, AGameThatIsCutOffKeepsWhatCameBefore) {
  for (const char* tail : {"", ";", ";W", ";W[", ";W[i", "C[a\\"}) {
    const auto games = sgf_games_in(std::string("(;GM[4]\n;B[hh]") + tail);
    ASSERT_EQ(games.size(), 1) << tail;
    EXPECT_EQ(games[0].error.value().cause.code, "cut_off") << tail;
    EXPECT_EQ(games[0].error.value().line, 2) << tail;
    EXPECT_EQ(games[0].tree.main_line().back().value, "hh") << tail;
  }
}

TEST(SgfSyntax, SkipsTheTextRoundItsGames) {
  EXPECT_THAT(
      sgf_ends_in(
          "Dear Ben (hello); look:\n```\n(\u00A0;GM[4]\u3000;B[aa])\n```\n\uFEFF(GM[4];B[bb])\x1A"),
      ElementsAre("aa", "bb"));
  EXPECT_THAT(
      sgf_ends_in("(;GM[4]C[as in\n(;GM[4\\];B[hh\\])];B[aa]\n(;PB[Ada];W[bb])\n(;PB[Ben]))"),
      ElementsAre("bb"));
}

TEST(SgfSyntax, AGamePastTheLimitLosesNoOther) {
  const std::string huge = "(;GM[4]C[" + std::string(SgfReader::max_game_bytes, 'x') + "])";
  EXPECT_THAT(sgf_ends_in(huge + "(;GM[4];B[cc])"), ElementsAre("sgf_too_large 1", "cc"));
}

TEST(SgfSyntax, ReadsNoFurtherThanItMust) {
  int blocks = 0;
  TextStream endless([&] {
    ++blocks;
    return "(;GM[4];B[hh])\n";
  });
  SgfReader reader(endless);
  for (int game = 1; game <= 20'000; ++game) ASSERT_EQ(reader.next_game().value().line, game);
  EXPECT_LT(blocks, 30'000);
}

TEST(SgfSyntax, FindsTheEncodingInRawBytes) {
  EXPECT_EQ(sgf_named_encoding("(;FF[4]CA[gb2312]PB[\xD5\xC5])"), "gb2312");
  EXPECT_EQ(sgf_named_encoding("( ;PB[\x95\x5C]PW[\x83\x5D]\r\nca [ Shift_JIS ])"), "Shift_JIS");
  EXPECT_EQ(sgf_named_encoding("(;PC[AMERICA[1\\]]C[CA[x\\]])"), "");
  EXPECT_EQ(sgf_named_encoding("[Event \"(x)\"]\nCA[big5]"), "");
  EXPECT_EQ(sgf_named_encoding("ca[x]"), "");
}

TEST(SgfWriter, EscapesValuesAndWritesListsAndNodes) {
  SgfWriter writer(6);
  writer.add_property("C", "(;GM[4]\\");
  writer.add_list("AB", std::vector<std::string>{"a", "b"});
  writer.add_list("AW", {});
  writer.add_node();
  writer.add_property("W", "31qtst");
  EXPECT_EQ(writer.text(), "(;FF[4]GM[6]CA[UTF-8]C[(;GM\\[4\\]\\\\]AB[a][b]\n;W[31qtst])\n");
  EXPECT_EQ(sgf_simple_text(sgf_games_in(writer.text()).at(0).tree.properties, "C"), "(;GM[4]\\");
}

TEST(SgfResult, GoesByColourWhicheverSeatIsBlack) {
  for (const Seat black_seat : {0, 1}) {
    const Ending white_times_out = Ending::departure(1 - black_seat, Cause::timed_out);
    EXPECT_EQ(parse_sgf_result("B+T", black_seat), white_times_out);
    EXPECT_EQ(sgf_result_text(white_times_out.default_result(2), black_seat), "B+T");
  }
  EXPECT_EQ(parse_sgf_result("0–1", 0), Ending::departure(0, Cause::resigned));
  EXPECT_EQ(parse_sgf_result("½:½", 0), Ending::agreement());
}

TEST(SgfGameInfo, ADateIsReadInEveryUsualFormAndWrittenInTheStandardOne) {
  const auto rewritten = [](const std::string& date) {
    Header header;
    std::vector<Warning> warnings;
    const std::vector<SgfProperty> properties{{"DT", date}};
    read_sgf_game_info(properties, header, warnings);
    SgfWriter writer(4);
    write_sgf_game_info(header, /*black_seat=*/0, writer);
    const std::string text = writer.text();
    const std::size_t start = std::min(text.find("DT["), text.find(')'));
    return header.date + ' ' + text.substr(start, text.find(')') - start) +
           (warnings.empty() ? "" : warnings[0].code);
  };
  for (const char* date : {"2024-04-06", "2024.4.6", "2024/04/06", "20240406", "2024年4月6日"}) {
    EXPECT_EQ(rewritten(date), "2024-04-06 DT[2024-04-06]") << date;
  }
  EXPECT_EQ(rewritten("2024/04/06 10:30:00"), "2024-04-06 DT[2024-04-06]XT[10:30:00]");
  EXPECT_EQ(rewritten("2024-04-06,07"), "2024-04-06 DT[2024-04-06,07]");
  EXPECT_EQ(rewritten("2024-04"), " DT[2024-04]");
  EXPECT_EQ(rewritten("06/04/2024"), " sgf_date");
  EXPECT_EQ(rewritten("2024-02-30"), " sgf_date");
  EXPECT_EQ(rewritten("?"), " ");
}

}  // namespace
}  // namespace ply
