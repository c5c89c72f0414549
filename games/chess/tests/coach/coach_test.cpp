#include <algorithm>

#include "games/chess/bot/known_endings.hpp"
#include "games/chess/tests/coach/hint_claim.hpp"

namespace ply::chess {
namespace {

using testing::hint_text;
using testing::match_of;

using It = const HintClaim&;

const testing::Checks<HintClaim>& tactics() {
  static const testing::Checks<HintClaim> checks{
      {"mate", [](It it) { return it.has_won(it.after, it.seat); }},
      {"known_draw", [](It it) { return is_known_draw(it.before.position); }},
      {"mate_in",
       [](It it) { return it.advice.assessment.score == win_in(2 * it.number("moves") - 1); }},
      {"promotes", [](It it) { return it.mover() == pawn && it.names("piece_word", it.to()); }},
      {"takes_hanging",
       [](It it) { return it.takes_named() && it.captures(it.after, it.to()).empty(); }},
      {"wins_exchange",
       [](It it) {
         return it.takes_named() && it.names("own_word", it.to()) &&
                it.lead(it.after) - it.lead(it.before) > piece_points[it.mover()];
       }},
      {"trades",
       [](It it) {
         return it.takes_named() &&
                piece_points[it.piece("piece_word")] == piece_points[it.mover()] &&
                !it.captures(it.after, it.to()).empty();
       }},
      {"takes_and_gains", [](It it) { return it.takes_named() && it.gain_in_line() > 0; }},
      {"stops_mate",
       [](It it) {
         return it.mates(HintClaim::passed(it.before), it.text("mate")) && !it.allows_mate();
       }},
      {"threatens_mate",
       [](It it) { return it.mates(HintClaim::passed(it.after), it.text("mate")); }},
      {"fork",
       [](It it) {
         return it.names_both() && it.attacks(it.to(), it.marked(0)) &&
                it.attacks(it.to(), it.marked(1));
       }},
      {"pin",
       [](It it) {
         return it.names_both() && it.is_lined_up(it.to(), it.marked(0), it.marked(1)) &&
                it.piece("first_word") < it.piece("second_word");
       }},
      {"skewer",
       [](It it) {
         return it.names_both() && it.is_lined_up(it.to(), it.marked(0), it.marked(1)) &&
                it.piece("first_word") > it.piece("second_word");
       }},
      {"wins_pinned",
       [](It it) {
         const Square their_king = it.after.position.king_of(opposite(it.own()));
         bool is_pinned = false;
         for (const Square piece_kind : Squares(it.after.position.minors_and_majors(it.own())))
           is_pinned |= it.is_lined_up(piece_kind, it.marked(0), their_king);
         return is_pinned && it.names("piece_word", it.marked(0)) &&
                it.attacks(it.to(), it.marked(0));
       }},
      {"discovered_check",
       [](It it) {
         return it.names_both() && it.attacks(it.marked(0), it.marked(1)) &&
                it.marked(0) != it.to() && it.piece("second_word") == king;
       }},
      {"discovered_attack",
       [](It it) {
         return it.names_both() && it.attacks(it.marked(0), it.marked(1)) &&
                HintClaim::in_the_way(it.before.position, it.marked(0), it.marked(1)) > 0;
       }},
      {"gains_material", [](It it) { return it.quoted_line_takes("piece_word", 2); }},
      {"gains_exchange", [](It it) { return it.quoted_line_takes("piece_word", 2); }},
      {"leads_to_promotion",
       [](It it) {
         return it.text("line").contains('=') &&
                it.lead(it.after_quoted_line()) >= it.lead(it.before) + 2;
       }},
      {"saves",
       [](It it) {
         return it.marked(0) == it.from() &&
                it.is_in_danger(HintClaim::passed(it.before), it.from()) &&
                !it.is_in_danger(it.after, it.to());
       }},
      {"protects",
       [](It it) {
         return it.is_in_danger(HintClaim::passed(it.before), it.marked(0)) &&
                !it.is_in_danger(it.after, it.marked(0));
       }},
      {"attacks",
       [](It it) {
         return it.names("piece_word", it.marked(0)) &&
                it.is_in_danger(HintClaim::passed(it.after), it.marked(0));
       }},
  };
  return checks;
}

void check_reasons(int positions) {
  testing::Checks<HintClaim> checks{
      {"leaves_check", [](It it) { return it.before.position.is_check() && it.mover() == king; }},
      {"meets_check", [](It it) { return it.before.position.is_check() && it.mover() != king; }},
      {"checks", [](It it) { return it.after.position.is_check(); }},
      {"castles", [](It it) { return it.move.on_board.is_castling(); }},
      {"develops",
       [](It it) {
         return it.names("piece_word", it.to()) &&
                rank_of(relative_square(it.own(), it.from())) == 0;
       }},
      {"takes_centre",
       [](It it) { return it.mover() == pawn && HintClaim::off_centre(it.to()) == 1; }},
      {"frees_bishop",
       [](It it) {
         return it.after.position.at(it.marked(0)) == bishop &&
                it.reach(it.after, it.marked(0)) > it.reach(it.before, it.marked(0));
       }},
      {"passed_pawn", [](It it) { return it.mover() == pawn && it.is_passed(); }},
      {"challenges_pawn",
       [](It it) {
         return it.attacks(it.to(), it.marked(0)) && it.after.position.at(it.marked(0)) == pawn;
       }},
      {"centres_king",
       [](It it) {
         return it.mover() == king &&
                HintClaim::off_centre(it.to()) < HintClaim::off_centre(it.from());
       }},
      {"open_file",
       [](It it) {
         return it.mover() == rook && it.pawns_on_file(white) + it.pawns_on_file(black) == 0;
       }},
      {"half_open_file",
       [](It it) { return it.mover() == rook && it.pawns_on_file(it.own()) == 0; }},
      {"activates",
       [](It it) {
         return it.reach(it.before, it.from()) == it.number("before") &&
                it.reach(it.after, it.to()) == it.number("after");
       }},
  };
  checks.insert(tactics().begin(), tactics().end());
  testing::check_hints(
      {"chess", {"", "", "variant=chess960,start=77", "draws=claimed", "odds=rook"}, positions, 2},
      checks);
}

TEST(ChessCoach, EveryReasonIsTrue) {
  check_reasons(150);
}
TEST(SlowChessCoach, EveryReasonIsTrue) {
  check_reasons(2'000);
}

TEST(ChessCoach, NamesTheTextbookMotifs) {
  const auto at = [](const char* fen) { return hint_text(match_of("chess", "", "", fen)); };
  EXPECT_EQ(at("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"), "Nc7+ forks the king and the rook.");
  EXPECT_EQ(at("8/8/8/q3k3/8/8/8/1K5R w - - 0 1"),
            "Rh5+ is a skewer: when the king moves, the queen behind it can be taken.");
  EXPECT_EQ(at("4k3/7p/3p4/4n3/8/8/5PPP/4R1K1 w - - 0 1"),
            "f4 goes after the knight on e5: it is pinned to its king.");
  EXPECT_EQ(at("r5k1/5ppp/8/8/8/8/3R4/3R2K1 w - - 0 1"), "Rd8+ mates in 2.");
}

TEST(ChessCoach, CallsNoPawnPassedThatCanBeTakenEnPassant) {
  const auto pushed = [](const char* fen) {
    return testing::reason_for(match_of("chess", "", "", fen), "b4");
  };
  EXPECT_EQ(pushed("7k/7p/8/8/8/8/1P6/7K w - - 0 1"), "passed_pawn");
  EXPECT_NE(pushed("7k/8/8/8/2p5/8/1P6/7K w - - 0 1"), "passed_pawn");
}

}  // namespace
}  // namespace ply::chess
