// What people type, and what clients are told of it.

#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "apps/server/base/secrets.hpp"
#include "apps/server/base/typed_text.hpp"
#include "apps/server/table/made_up_names.hpp"
#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr auto private_table = R"({"game":"gomoku","seats":"human,human"})";
constexpr auto public_table = R"({"game":"gomoku","seats":"human,human","public":true})";

/// All that a stranger can read of a table.
std::string all_sent_about(const SimulatedTable& simulated) {
  return table_text(simulated.table(), simulated.config) +
         table_record_text(simulated.table(), simulated.config) +
         public_list_of(std::array{listing_of(simulated.table())}, simulated.config).text;
}

TEST(MoveId, MustBeAFiniteNumberAndComesBackExactly) {
  SeatedTable game(private_table);
  const auto move_with = [&](const std::string& id) {
    return game.send(0, R"({"type":"move","seq":0,"move":"h8","id":)" + id + '}');
  };
  for (const char* id : {"1e999", "-1e999", "2e308"}) EXPECT_EQ(move_with(id), "bad_id") << id;
  EXPECT_EQ(move_with("0.5"), "");
  EXPECT_EQ(boost::json::parse(entry_message_text(game.table(), 1)).at("id"), 0.5);
  EXPECT_THAT(error_text({"stale"}, nullptr, "1.7976931348623157E308"),
              ::testing::HasSubstr("1.7976931348623157E308"));
}

TEST(MoveId, ThatWasStoredAndIsNotJsonIsLeftOut) {
  SeatedTable game(private_table);
  game.add({.seat = 0, .text = "h8", .id = "Infinity"});
  EXPECT_EQ(entry_message_text(game.table(), 1),
            R"({"type":"entry","seq":1,"actor":0,"move":"h8"})");
}

TEST(ErrorMessage, IsUtf8WhateverItQuotes) {
  const Json error = boost::json::parse(error_text({"not_a_move", {{"move", "a\xC3"}}}));
  EXPECT_EQ(error.at("values").at("move"), "a\uFFFD");
}

TEST(PublicList, LeavesOutADamagedLine) {
  const std::vector<std::string> lines{"{", "7", R"({"id":"a","seats":[],"turn_ms":1e999})",
                                       R"({"id":"b","seats":[]})"};
  EXPECT_EQ(public_list_of(lines, {.shows_typed_names = true}).text,
            R"({"tables":[{"id":"b","seats":[]}]})");
}

TEST(MadeUpNames, SeeMadeUpNamesThatDifferAndNoTypedOneIsStored) {
  SimulatedTable simulated(R"({"game":"ludo","seats":"human,human,human,human","public":true})");
  std::set<std::string> names;
  for (int person = 0; person < 4; ++person) {
    simulated.send(person, R"({"type":"join","name":"add me: 555"})");
    names.insert(simulated.table().seats()[person].player.name);
  }
  EXPECT_EQ(names.size(), 4U);
  EXPECT_THAT(names, ::testing::IsSubsetOf(made_up_names().begin(), made_up_names().end()));
  EXPECT_THAT(names, ::testing::Not(::testing::Contains(std::string(new_made_up_name(
                         simulated.table(), simulated.table().seats()[0].token)))));
  simulated.config.shows_typed_names = true;
  EXPECT_FALSE(all_sent_about(simulated).contains("555"));
}

TEST(MadeUpNames, SeeATypedNameOnlyWhileTheOperatorAllowsIt) {
  SimulatedTable simulated(public_table);
  simulated.config.shows_typed_names = true;
  for (const int person : {0, 1}) simulated.send(person, R"({"type":"join","name":"add me"})");
  EXPECT_TRUE(all_sent_about(simulated).contains("add me"));
  simulated.config.shows_typed_names = false;
  EXPECT_FALSE(all_sent_about(simulated).contains("add me"));
  EXPECT_NE(shown_name(simulated.table(), 0, simulated.config),
            shown_name(simulated.table(), 1, simulated.config));
}

TEST(MadeUpNames, AreNotThoseWhoComeByALink) {
  SimulatedTable simulated(private_table);
  simulated.send(0, R"({"type":"join","name":"Ada"})");
  EXPECT_EQ(shown_name(simulated.table(), 0, simulated.config), "Ada");
}

TEST(MadeUpNames, HaveNamesThatTheAppCanTranslate) {
  std::ifstream file(PLYBOARD_SOURCE_DIR "/web/texts/en.json");
  const Json texts = boost::json::parse(file);
  for (const std::string_view name : made_up_names()) {
    EXPECT_EQ(texts.at("ui.made_up." + lower_case(name)), Json(name));
  }
}

TEST(TypedLine, IsEmptyIfNothingInItCanBeSeen) {
  for (const char* unseen : {"\u200B\u200D", "\u200E", "\u3164", "\u2800", "\u00A0\u3000",
                             "\u0301\u0301", "\uFE0F", "\uFEFF", "\U000E0041", "\u00AD\t"}) {
    EXPECT_EQ(as_one_line(unseen), "");
  }
  for (const char* seen : {"e\u0301", "\U0001F469\u200D\U0001F680", "मी\u200Cना", "."}) {
    EXPECT_EQ(as_one_line(seen), seen);
  }
  EXPECT_EQ(as_one_line(" a\u2028b\u0085c\n"), "a b c");
}

TEST(TableCode, IsFoundHoweverItWasTypedOrPasted) {
  for (const char* typed : {"7K3M-Q9X0.", "“7k3m q9xo”", "(7K3M\u2013Q9X0)!", "7K3M\u00A0Q9X0\n",
                            "７Ｋ３Ｍ－Ｑ９Ｘ０。", "\u200F٧K٣M-Q٩X٠"}) {
    EXPECT_EQ(id_start_of(typed), "7k3mq9x0") << typed;
  }
  for (const char* wrong : {"7K3M-Q9X", "7K3M-Q9X00", "7K3M-Q9Xé0", "..."}) {
    EXPECT_EQ(id_start_of(wrong), std::nullopt) << wrong;
  }
}

}  // namespace
}  // namespace ply::server
