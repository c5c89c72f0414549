// The commands on a game that has a document option and unlisted moves, and that may never end.

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

TEST(DocumentOption, IsReadFromAFileAndTravelsInTheRecord) {
  const Scratch scratch;
  const std::string town = scratch.write(
      "town.json", contents_of(PLYBOARD_SOURCE_DIR "/games/estates/tests/traditional.json"));
  const std::string saved = scratch.path("game.json");
  output_of({"play", "estates", "--set", "town=@" + town, "--save", saved}, "quit\n");
  std::filesystem::remove(town);
  EXPECT_EQ(json_of({"show", "--file", saved}).at_pointer("/view/town/money"), "¤");
}

TEST(DocumentOption, AnErrorNamesTheFileAndTheField) {
  const Scratch scratch;
  const std::string town = scratch.write("town.json", R"({"name": 7})");
  expect_refusal(run({"show", "estates", "--set", "town=@" + town}), {town, "field name"});
  expect_refusal(run({"show", "estates", "--set", "town=@" + scratch.path("none")}), {"none"});
}

TEST(DocumentOption, AFileThatIsEmptyOrNotJsonIsCalledThat) {
  const Scratch scratch;
  const auto show = [&](const std::string& text) {
    return run({"show", "estates", "--set", "town=@" + scratch.write("town.json", text)});
  };
  for (const char* text : {"", " \r\n"}) expect_refusal(show(text), {"town.json", "is empty"});
  for (const char* text : {"hello", "puddlewick", "name,price\nEel Lane,60\n"})
    expect_refusal(show(text), {"town.json", "is not JSON"});
}

TEST(Events, GiveSumsWithTheTownsSign) {
  const std::string output =
      output_of({"play", "estates", "--real-dice", "--seat", "human", "--seat", "human"},
                "roll\n2-4\nbuy\nquit\n");
  EXPECT_THAT(output, ::testing::HasSubstr("Teapot buys Herring Steps for ƒ90."));
}

TEST(UnlistedMoves, AreShownByExampleAndCanBeTyped) {
  const std::string output =
      output_of({"play", "estates", "--real-dice", "--seat", "human", "--seat", "bot:1"},
                "roll\n2-4\nbuy\nhelp\noffer:1:6:c80\nquit\n");
  EXPECT_THAT(output, ::testing::HasSubstr("And such as: offer:1:6:c90"));
  EXPECT_THAT(output, ::testing::HasSubstr("offer:SEAT:GIVE:GET"));
  EXPECT_THAT(output, ::testing::HasSubstr("Acorn gets Herring Steps, and Teapot gets ƒ80."));
}

TEST(EndlessGames, AreEndedByTheirOwnLimitAndTheArenaSaysSo) {
  // With this much cash, two players who only go by list prices play past the round limit.
  const Words words{"arena", "estates", "--seat", "bot:1", "--seat",
                    "bot:1", "--games", "2",      "--set", "cash=20000,deal=14"};
  const Json report = json_of(words);
  EXPECT_EQ(report.at("limits").at("rounds"), "200");
  EXPECT_EQ(report.at("unfinished"), 0);
  EXPECT_TRUE(report.at("endings").as_object().contains("net_worth"));
  EXPECT_THAT(output_of(words), ::testing::HasSubstr("Ended by net worth at the round limit"));
}

}  // namespace
}  // namespace ply::testing
