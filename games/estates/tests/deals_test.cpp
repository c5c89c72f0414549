// A person in seat 0 of four makes offers to the top level in seat 1.

#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

struct OfferCase {
  const char* kind;
  const char* offer;
  /// The person's deeds, then the bot's, then a third seat's. `m` marks a mortgage.
  const char* deeds;
  int persons_cash = 1000;
  int bots_cash = 1000;
};

Move answer_to(const OfferCase& each) {
  TestGame game("", 4);
  game.cash(0) = each.persons_cash;
  game.cash(1) = each.bots_cash;
  game.give_release(0, 0);
  game.give_release(1, 1);
  Seat seat = 0;
  for (const std::string_view word : split(each.deeds, " ")) {
    if (word == "/") {
      ++seat;
    } else if (word.starts_with('m')) {
      game.give_mortgaged(seat, {*parse_int(word.substr(1))});
    } else {
      game.give(seat, {*parse_int(word)});
    }
  }
  game.play(std::string("offer:1:") + each.offer);
  return game.choice(3);
}

TEST(Tycoon, RefusesTwentyLopsidedDeals) {
  const std::array<OfferCase, 20> cases{{
      {"almost nothing for a street", "c10:24", "/ 24"},
      {"the mortgage value for a street", "c125:24", "/ 24"},
      {"a cheap street for a dear one", "1:39", "1 / 39"},
      {"list price for the last street of a group", "c190:19", "16 17 / 19"},
      {"double the price for the last street of a group", "c500:24", "21 22 / 24", 2000},
      {"a dearer street that completes nothing", "31:19", "16 17 31 / 19"},
      {"odds and ends for the last street", "1+6+13+r0:24", "1 6 13 21 22 / 24"},
      {"the worst group for one of the best", "2+c150:19", "2 16 17 / 1 19", 1500},
      {"a group each, when only the person can build", "14:19", "14 16 17 / 11 12 19", 1500, 0},
      {"a group that costs all the cash to build with", "39:c1000", "39 / 37"},
      {"a mortgaged street at its full price", "34:c340", "m34 /"},
      {"a mortgaged street for a clear one", "32:26", "m32 / 26"},
      {"a heap of mortgages for a station and cash", "1+6+11:5+c100", "m1 m6 m11 / 5"},
      {"a release card for far more than the fine", "r0:c120", "/"},
      {"a coin for a release card", "c1:r1", "/"},
      {"list price and a tip for a whole group", "c600:16+17+19", "/ 16 17 19"},
      {"a good price for one street out of a group", "c400:22", "/ 21 22 24"},
      {"list price for the fourth station", "c200:35", "5 15 25 / 35"},
      {"a utility for one of four stations", "13+c60:5", "13 / 5 15 25 35"},
      {"two groups for one", "9+c300:19+24", "9 16 17 21 22 / 6 8 19 24", 2000},
  }};
  for (const OfferCase& each : cases)
    EXPECT_NE(answer_to(each).action, Action::accept) << each.kind;
}

TEST(Tycoon, SellsNoGroupCheaplyToSomeoneWhoHasOneAlready) {
  const std::array<OfferCase, 3> cases{{
      {"a second group at double the price", "c400:19", "16 17 37 39 / 19", 1500},
      {"a second group at three times the price", "c600:19", "16 17 37 39 / 19", 1500},
      {"two more groups at double the price", "c880:19+24", "16 17 21 22 37 39 / 19 24", 1500},
  }};
  for (const OfferCase& each : cases) {
    EXPECT_NE(answer_to(each).action, Action::accept) << each.kind;
  }
}

TEST(Tycoon, KeepsItsCashWhenHotelsLieAhead) {
  const auto answer = [](int buildings) {
    TestGame game("", 4);
    game.cash(1) = 800;
    game.give_mortgaged(0, {26, 31, 37, 11, 6});
    game.give(2, {16, 17, 19, 21, 22, 24}, buildings);
    game.play("offer:1:6+11+26+31+37:c700");
    return game.choice(3).action;
  };
  EXPECT_EQ(answer(0), Action::accept);
  EXPECT_NE(answer(hotel), Action::accept);
}

TEST(Tycoon, AsksNobodyWhoHasJustRefusedAnother) {
  const auto approaches = [](bool has_refused) {
    TestGame game("", 3);
    game.give(1, {14, 16, 17});
    game.give(2, {11, 12, 19});
    if (has_refused) game.play("offer:2:c300:19 decline");
    game.play("roll 4-6 end roll 4-6");
    const Move move = game.choice(3);
    return move.action == Action::offer && move.deal.partner == 2;
  };
  EXPECT_TRUE(approaches(false));
  EXPECT_FALSE(approaches(true));
}

TEST(Tycoon, TakesTenGoodDeals) {
  const std::array<OfferCase, 10> cases{{
      {"double the price for a lone street", "c260:11", "/ 11 / 12"},
      {"a street at half price", "26:c135", "26 /"},
      {"the last street of a group at list price", "19:c190", "19 / 16 17"},
      {"the last street of a group at double the price", "24:c500", "24 / 21 22", 1000, 1500},
      {"the last street of a group for a lone one", "14:31", "14 / 11 12 31"},
      {"a good group for the worst", "19:2", "1 19 / 2 16 17"},
      {"a group each, on even terms", "19:14", "11 12 19 / 14 16 17"},
      {"the fourth station above list price", "35:c220", "35 / 5 15 25"},
      {"more than the fine for a release card", "c70:r1", "/"},
      {"a mortgaged last street, cheaply", "29:c150", "m29 / 26 28"},
  }};
  for (const OfferCase& each : cases)
    EXPECT_EQ(answer_to(each).action, Action::accept) << each.kind;
}

TEST(Tycoon, CountersAnOfferThatOnlyLacksCash) {
  const Move counter = answer_to({"too little for a third station", "c100:25", "5 15 / 25"});
  ASSERT_EQ(counter.action, Action::offer);
  EXPECT_EQ(counter.deal.gives.deeds, SpaceSet::only(25));
  EXPECT_GT(counter.deal.gets.cash, 180);
}

}  // namespace
}  // namespace ply::estates
