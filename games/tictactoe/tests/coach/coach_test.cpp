#include "games/tictactoe/rules.hpp"
#include "tests/coach/line_claims.hpp"

namespace ply::tictactoe {
namespace {

using testing::hint_text;
using testing::match_of;

struct HintClaim : testing::LineClaim<Rules> {
  int line_length() const { return rules.grid().line_length(); }
};

void check_reasons(int positions) {
  testing::check_hints({"tictactoe",
                        {"", "preset=4x4", "preset=6x5", "first=1", "preset=4x4,odds=two",
                         "width=7,height=7,line=5"},
                        positions},
                       testing::line_checks<HintClaim>());
}

TEST(TicTacToeCoach, EveryReasonIsTrue) {
  check_reasons(100);
}
TEST(SlowTicTacToeCoach, EveryReasonIsTrue) {
  check_reasons(1'000);
}

TEST(TicTacToeCoach, EveryReasonForAMistakeIsTrue) {
  testing::check_mistakes({"tictactoe", {"", "preset=6x5"}, 60},
                          testing::check_by_code(testing::line_mistake_checks<HintClaim>()));
}

TEST(TicTacToeCoach, SaysWhatAPlayerWould) {
  EXPECT_EQ(hint_text(match_of("tictactoe", "a1 b2 a2")),
            "a3 blocks the line that X was about to complete.");
  EXPECT_EQ(hint_text(match_of("tictactoe", "")), "b2 lies on 4 lines that can still be made.");
}

}  // namespace
}  // namespace ply::tictactoe
