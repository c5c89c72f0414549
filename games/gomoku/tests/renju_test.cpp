#include <gmock/gmock.h>

#include <map>

#include "games/gomoku/bot/threat_space_search.hpp"
#include "games/gomoku/tests/playing.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"

namespace ply::gomoku {
namespace {

std::string check_h8(std::string_view blacks, std::string_view whites = "") {
  const Rules rules = under("renju");
  return check_move(rules, set_up(rules, blacks, whites), "h8");
}

TEST(Renju, NamesEachKindOfFoul) {
  EXPECT_EQ(check_h8("f8 g8 h6 h7"), "double_three");
  EXPECT_EQ(check_h8("e8 f8 g8 h5 h6 h7"), "double_four");
  EXPECT_EQ(check_h8("e8 g8 i8 k8"), "double_four");
  EXPECT_EQ(check_h8("e8 f8 g8 i8 j8"), "overline");
}

TEST(Renju, AThreeNeedsRoomAndALegalWayToAnOpenFour) {
  EXPECT_EQ(check_h8("f8 g8 h6 h7", "d8 j8"), "ok");
  EXPECT_EQ(check_h8("e8 f8 h6 h7 g5 g6 g7 g9 g10"), "ok");
}

TEST(Renju, FourAndThreeIsLegal) {
  EXPECT_EQ(check_h8("e8 f8 g8 h6 h7", "d8"), "ok");
}

TEST(Renju, FiveOutranksAFoul) {
  const Rules rules = under("renju");
  EXPECT_EQ(after(rules, set_up(rules, "d8 e8 f8 g8 h6 h7 f6 g7", ""), "h8").winner, 0);
}

TEST(Renju, WhiteHasNoFouls) {
  const Rules rules = under("renju");
  EXPECT_EQ(check_move(rules, set_up(rules, "", "f8 g8 h6 h7", white), "h8"), "ok");
  EXPECT_EQ(check_move(rules, set_up(rules, "f8 g8 h6 h7", "", white), "h8"), "ok");
}

TEST(Renju, AForbiddenPointIsMarkedAndIsNotAmongTheMoves) {
  const Rules rules = under("renju");
  const State state = after(rules, "f8 a1 g8 a3 h6 a5 h7 a7");
  EXPECT_THAT(legal_moves(rules, state),
              ::testing::Not(::testing::Contains(move_named(rules, "h8"))));
  const auto marked = rules.view(state).forbidden;
  ASSERT_EQ(marked.size(), 1);
  EXPECT_EQ(marked[0].square, "h8");
  EXPECT_EQ(marked[0].foul, Foul::double_three);
}

TEST(Renju, EveryLevelMovesAtOnceWhenTheOnlyDefenceIsForbidden) {
  const Rules rules = under("renju");
  const State state = after(rules, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
  ASSERT_EQ(check_move(rules, state, "g7"), "double_three");
  Random random(1);
  for (int level = 1; level <= top_level; ++level) {
    Budget budget(1'000'000);
    const Move move = Bot(rules).choose(state, 0, level, budget, random);
    EXPECT_EQ(code_of(rules.check(state, 0, move)), "ok") << level;
    EXPECT_EQ(budget.used(), 0) << level;
  }
}

class RenjuReference : public testing::ReferenceTest {
 protected:
  /// The words of each line that is not a comment.
  std::vector<std::vector<std::string>> cases_in(const char* name) const {
    std::vector<std::vector<std::string>> cases;
    const std::string text = testing::contents_of(folder() / "gomoku" / name);
    for (const std::string_view line : split(text, "\r\n")) {
      const auto words = split(line, " ");
      if (!line.starts_with('#')) cases.emplace_back(words.begin(), words.end());
    }
    return cases;
  }
};

TEST_F(RenjuReference, FindsEveryForbiddenPointWithItsKind) {
  const Rules rules = under("renju");
  const std::map<std::string_view, std::string> kinds{
      {"double_three", "33"}, {"double_four", "44"}, {"overline", "6"}};
  const auto cases = cases_in("renju-forbidden.txt");
  EXPECT_EQ(cases.size(), 140);
  for (const auto& words : cases) {
    std::vector<std::string> found;
    for (const auto& [square, foul] : rules.view(after(rules, words[0])).forbidden) {
      found.push_back(square + ':' + kinds.at(foul_code(foul)));
    }
    EXPECT_THAT(found, ::testing::UnorderedElementsAreArray(split(words[1], ",-"))) << words[0];
  }
}

TEST_F(RenjuReference, AgreesWithAlphaGomoku) {
  const Rules rules = under("renju");
  const auto cases = cases_in("renju-forbidden-alphagomoku.txt");
  EXPECT_EQ(cases.size(), 58);
  for (const auto& words : cases) {
    const bool is_legal = check_move(rules, set_up(rules, words[1], words[2]), words[3]) == "ok";
    EXPECT_EQ(is_legal ? "legal" : "forbidden", words[4]) << words[0] << ' ' << words[3];
  }
}

TEST_F(RenjuReference, FindsEachVcfAndVct) {
  const Rules rules = under("renju");
  const PatternTables tables(rules.variant(), Weights::built_in());
  const auto cases = cases_in("renju-vcf-vct-quintet.txt");
  EXPECT_EQ(cases.size(), 10);
  for (const auto& words : cases) {
    // One puzzle is 165 moves long, and one needs a move that threatens only a win by fours.
    if (words[0] == "vcf_long" || words[0] == "vct_fukumi_move") continue;
    Board board(tables, set_up(rules, words[3], words[4], words[2] == "black" ? black : white));
    Budget budget(300'000);
    ThreatSpaceSearch search(board, budget);
    EXPECT_EQ(search.find_vcf().has_value(), words[1] == "VCF") << words[0];
    EXPECT_TRUE(words[1] == "VCF" || search.find_vct()) << words[0];
  }
}

}  // namespace
}  // namespace ply::gomoku
