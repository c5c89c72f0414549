#include "apps/host/texts.hpp"
#include "engine/coach/reviewer.hpp"
#include "games/chess/board/generator.hpp"
#include "games/chess/bot/known_endings.hpp"
#include "games/chess/tests/coach/hint_claim.hpp"

namespace ply::chess {
namespace {

/// A reason for a mistake. Its moves are played from their algebraic notation.
struct FaultClaim : HintClaim {
  explicit FaultClaim(const testing::Claim<Rules>& claim) : HintClaim{claim} {}

  State after_line(State state, const char* name) const {
    const std::string line = text(name);
    for (const std::string_view san : split(line, " "))
      state = played(state, seat_of(state.position.to_move()), std::string(san));
    return state;
  }
  State after_reply() const { return after_line(after, "reply"); }
  Square named_square() const { return parse_square(text("square")).value(); }

  bool has_fewer(const State& later, Colour colour, const char* name) const {
    return count(later.position.pieces(colour, piece(name))) <
           count(before.position.pieces(colour, piece(name)));
  }

  /// True if the line that a player can watch loses material at some point, and that piece.
  bool line_loses(const char* name) const {
    State state = before;
    for (const std::string& next : advice.assessment.line) {
      state = played(state, seat_of(state.position.to_move()), next);
      if (lead(state) < lead(before) && (has_fewer(state, own(), name) || text(name) == "queen"))
        return true;
    }
    return false;
  }

  bool reply_takes_named() const {
    return contains(after.position.pieces(own(), piece("piece_word")), named_square()) &&
           after_reply().last.to() == named_square() && line_loses("piece_word");
  }

  bool reply_attacks(Square target) const {
    const State next = after_reply();
    return in_the_way(next.position, destination_of(next.last), target) == 0;
  }

  /// True if a line gives check or ends with a threat of mate.
  bool is_attack(const State& start) const {
    const std::string line = text("line");
    const Seat attacker = seat_of(start.position.to_move());
    const State again = passed(played(start, attacker, std::string(split(line, " ").front())));
    after_line(start, "line");
    return line.find_first_of("+#") != std::string::npos ||
           std::ranges::any_of(moves(again, attacker), [&](const Move& one) {
             return has_won(played(again, attacker, one), attacker);
           });
  }
};

void check_faults(int mistakes) {
  using It = const FaultClaim&;
  const auto loses_in_line = [](It it) {
    return it.lead(it.after_line(it.after, "line")) < it.lead(it.before) &&
           it.line_loses("piece_word");
  };
  const auto gains_in_line = [](It it) { return it.quoted_line_takes("piece_word", 1); };
  const auto loses_to_tactic = [](It it) {
    return it.line_loses("lost_word") && it.reply_attacks(it.marked(0));
  };
  const auto loses_to_discovery = [](It it) {
    return it.line_loses("lost_word") &&
           FaultClaim::in_the_way(it.after_reply().position, it.marked(0), it.marked(1)) == 0 &&
           FaultClaim::in_the_way(it.after.position, it.marked(0), it.marked(1)) > 0;
  };
  const testing::Checks<FaultClaim> checks{
      {"ignores_mate", [](It it) { return it.allows_mate(); }},
      {"stalemates",
       [](It it) { return it.after.ending && it.after.ending->reason == "stalemate"; }},
      {"ends_in_draw", [](It it) { return it.after.ending && !it.after.ending->winner; }},
      {"allows_stalemate",
       [](It it) { return it.after_line(it.after, "line").ending.value().reason == "stalemate"; }},
      {"allows_checks", [](It it) { return it.is_attack(it.after); }},
      {"reaches_known_draw", [](It it) { return it.advice.assessment.score == 0; }},
      {"hangs_piece", [](It it) { return it.reply_takes_named() && it.named_square() == it.to(); }},
      {"bad_capture",
       [](It it) {
         return it.reply_takes_named() && it.has_fewer(it.after, opposite(it.own()), "other_word");
       }},
      {"ignores_threat",
       [](It it) {
         return it.reply_takes_named() &&
                it.is_in_danger(FaultClaim::passed(it.before), it.named_square());
       }},
      {"leaves_undefended",
       [](It it) {
         return it.reply_takes_named() &&
                it.captures(it.after_reply(), it.named_square()).empty() &&
                FaultClaim::in_the_way(it.before.position, it.from(), it.named_square()) == 0;
       }},
      {"opens_line",
       [](It it) {
         return it.reply_takes_named() &&
                FaultClaim::in_the_way(it.before.position, it.marked(0), it.named_square()) == 1;
       }},
      {"leaves_attacked", [](It it) { return it.reply_takes_named(); }},
      {"loses_piece", loses_in_line},
      {"loses_exchange", loses_in_line},
      {"allows_promotion",
       [](It it) {
         return it.text("line").contains('=') &&
                it.lead(it.after_line(it.after, "line")) < it.lead(it.before);
       }},
      {"allows_fork",
       [](It it) {
         return it.line_loses("lost_word") && it.reply_attacks(it.marked(0)) &&
                it.reply_attacks(it.marked(1));
       }},
      {"allows_pin", loses_to_tactic},
      {"allows_skewer", loses_to_tactic},
      {"allows_attack_on_pinned", loses_to_tactic},
      {"allows_discovered_attack", loses_to_discovery},
      {"allows_discovered_check", loses_to_discovery},
      {"allows_trap",
       [](It it) {
         return it.line_loses("piece_word") &&
                it.is_in_danger(FaultClaim::passed(it.after_reply()), it.named_square());
       }},
      {"allows_threat",
       [](It it) {
         return it.after.position.at(it.named_square()) == it.piece("piece_word") &&
                it.reply_attacks(it.named_square());
       }},
      {"allows_capture",
       [](It it) {
         return it.after.position.at(it.named_square()) == it.piece("piece_word") &&
                it.after_reply().last.to() == it.named_square() &&
                it.captures(it.after_reply(), it.named_square()).empty();
       }},
      {"allows_passed_pawn",
       [](It it) {
         const State next = it.after_reply();
         const Bitboard pushed = square_bit(next.last.to());
         return it.after.position.at(next.last.from()) == pawn &&
                (front_span(opposite(it.own()), pushed | beside(pushed)) &
                 next.position.pieces(it.own(), pawn)) == 0;
       }},
      {"misses_threat",
       [](It it) {
         return it.is_in_danger(FaultClaim::passed(it.after_line(it.before, "better")),
                                it.named_square());
       }},
      {"allows_attack", [](It it) { return it.is_attack(it.after); }},
      {"opens_king", [](It it) { return it.mover() == pawn && it.is_attack(it.after); }},
      {"misses_attack", [](It it) { return it.is_attack(it.before); }},
      {"misses_capture",
       [](It it) { return it.before.position.at(it.named_square()) == it.piece("piece_word"); }},
      {"misses_gain", gains_in_line},
      {"misses_exchange", gains_in_line},
      {"misses_promotion",
       [](It it) {
         return it.text("line").contains('=') &&
                it.lead(it.after_quoted_line()) > it.lead(it.before);
       }},
      {"takes_wrong_way",
       [](It it) { return it.after_line(it.before, "better").last.to() == it.move.on_board.to(); }},
      {"loses_castling",
       [](It it) {
         const Bitboard own = it.before.position.pieces(it.own());
         return (it.before.position.castling_rooks() & own) != 0 &&
                (it.after.position.castling_rooks() & own) == 0;
       }},
      {"loses_time",
       [](It it) { return it.is_in_danger(FaultClaim::passed(it.after_reply()), it.to()); }},
      {"trades_into_pawn_ending",
       [](It it) {
         const Position end = it.after_reply().position;
         return end.occupied() == (end.pieces(pawn) | end.pieces(king));
       }},
  };
  testing::check_mistakes({"chess", {""}, mistakes}, testing::check_by_code(checks));
}

TEST(ChessMistakes, EveryReasonIsTrue) {
  check_faults(120);
}
TEST(SlowChessMistakes, EveryReasonIsTrue) {
  check_faults(4'000);
}

Finding last_move_of(const AnyMatch& match) {
  return review_step(match.line(), match.line().plies() - 1);
}

std::string fault_text(const AnyMatch& match, std::optional<Seat> reader) {
  return Texts(match).reason(last_move_of(match).mistake.value().played, reader);
}

TEST(ChessMistakes, SayWhosePieceIsLostAndHow) {
  const AnyMatch loose =
      testing::match_of("chess", "Nf3", "", "6k1/5ppp/2q5/8/2B5/8/3N1PPP/3R2K1 w - - 0 1");
  const AnyMatch guarded =
      testing::match_of("chess", "Nf3", "", "5rk1/5ppp/2q5/8/2B5/8/3N1PPP/3R2K1 w - - 0 1");
  EXPECT_EQ(fault_text(guarded, 0), "Nf3 leaves your bishop on c4 undefended: Qxc4 wins it.");
  EXPECT_EQ(fault_text(guarded, 1), "Nf3 leaves White’s bishop on c4 undefended: Qxc4 wins it.");
  // Here the back rank is weak, so the bishop cannot be taken.
  EXPECT_FALSE(last_move_of(loose).mistake && fault_text(loose, 0).contains("Qxc4"));

  const AnyMatch missed = testing::match_of("chess", "e4 e5 Nf3 Qg5 a3");
  EXPECT_EQ(fault_text(missed, 0), "a3 misses the chance to take Black’s queen on g5.");
  EXPECT_EQ(fault_text(missed, 1), "a3 misses the chance to take your queen on g5.");
}

TEST(ChessMistakes, NameAPieceThatIsLostAlsoWhereSomethingIsMissed) {
  EXPECT_EQ(fault_text(testing::match_of("chess", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxe5"), 0),
            "Qxe5+ takes a pawn, but gives up your queen on e5: Nxe5 takes back.");
  const Mistake both =
      last_move_of(testing::match_of("chess", "e4 e5 Nf3 Qg5 Nxe5")).mistake.value();
  EXPECT_TRUE(both.reveals_better);
  EXPECT_EQ(both.reply.value().assessment.move(), "g5e5");
  EXPECT_FALSE(
      last_move_of(testing::match_of("chess", "e4 e5 Ba6")).mistake.value().reveals_better);
}

TEST(ChessMistakes, IncludeAStalemateTrickAndNoMoveOfAGameThatWasLostAnyway) {
  const Finding trick = last_move_of(
      testing::match_of("chess", "Kh5", "", "6k1/1r6/5Q2/5PP1/1p4K1/pP6/P5r1/8 w - - 0 1"));
  EXPECT_EQ(trick.grade, Grade::blunder);
  EXPECT_GT(trick.mistake.value().better.assessment.outlook, 800);
  const Finding lost =
      last_move_of(testing::match_of("chess", "Kh5", "", "8/8/8/3K2k1/8/8/3R4/8 b - - 0 1"));
  EXPECT_LE(lost.grade, Grade::good);
}

AnyAssessment value_of(const char* fen) {
  Budget budget(20'000);
  return testing::match_of("chess", "", "", fen).position().coach()->best(budget);
}

TEST(KnownEndings, AHintSaysThatItIsADrawAndGivesNothingAway) {
  const AnyMatch match = testing::match_of("chess", "", "", "7k/8/8/7P/8/3B4/8/6K1 w - - 0 1");
  Budget budget(20'000);
  const Advice hint = explained(match.position(), match.position().coach()->best(budget));
  EXPECT_EQ(hint.reason.code, "known_draw");
  EXPECT_NE(hint.assessment.move(), "d3h7");
}

TEST(KnownEndings, DeadDrawsAreLevel) {
  for (const char* fen : {"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1", "4k3/4p3/8/8/4K3/8/8/8 b - - 0 1",
                          "7k/8/8/7P/8/3B4/8/6K1 w - - 0 1", "k7/8/8/P7/P7/8/8/K7 w - - 0 1",
                          "8/8/4k3/8/8/8/2NN4/4K3 w - - 0 1", "8/7p/4k3/8/8/8/2B5/4K3 b - - 0 1"})
    EXPECT_NEAR(value_of(fen).score, 0, 25) << fen;
  for (const char* fen : {"8/8/3bk3/8/8/8/R7/4K3 w - - 0 1", "8/8/3nk3/8/8/8/R7/4K3 w - - 0 1"})
    EXPECT_NEAR(value_of(fen).score, 0, 50) << fen;
  EXPECT_TRUE(value_of("8/8/8/4k3/8/8/4P3/4K3 w - - 0 1").is_proven);
}

TEST(KnownEndings, WinsStayWins) {
  for (const char* fen : {"4k3/8/4K3/4P3/8/8/8/8 w - - 0 1", "7k/8/8/7P/8/4B3/8/6K1 w - - 0 1",
                          "b3k3/8/8/8/8/8/R7/4K3 w - - 0 1"})
    EXPECT_GT(value_of(fen).score, 400) << fen;
}

TEST(KnownEndings, TheTableHasThePublishedNumberOfWins) {
  std::array<int, 2> wins{};
  for (Square pawn_at = square_at(0, 1); pawn_at < square_at(0, 7); ++pawn_at) {
    for (int kings = 0; kings < square_count * square_count; ++kings) {
      const Square own = kings / square_count;
      const Square lone = kings % square_count;
      if (own == pawn_at || lone == pawn_at || distance(own, lone) < 2) continue;
      for (const Colour to_move : {white, black}) {
        Position position;
        position.put(white, pawn, pawn_at);
        position.put(white, king, own);
        position.put(black, king, lone);
        position.set_status({.to_move = to_move});
        const bool is_legal =
            to_move == black || !contains(pawn_attacks(white, square_bit(pawn_at)), lone);
        wins[to_move] += is_legal && pawn_wins(position) ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(wins, (std::array{124'960, 97'604}));
}

}  // namespace
}  // namespace ply::chess
