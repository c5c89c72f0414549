#include <gmock/gmock.h>

#include "engine/match/documents.hpp"
#include "tests/support/rules.hpp"

namespace ply {
namespace {

Expected<Options> normalised_board(std::string text) {
  const std::vector specs{OptionSpec::document("board", "plain", R"({ "size": 8 })")};
  const Settings settings{{"board", std::move(text)}};
  return normalise_documents(specs, testing::must(resolve_options(specs, {}, settings, 2)));
}

Json board_json(std::string text, Documents documents) {
  return option_value_json(testing::must(normalised_board(std::move(text))).values()[0].second,
                           documents);
}

TEST(Document, TheGamesOwnIsKnownByNameOrByContent) {
  for (const char* text : {"Plain", R"({"size":8,})"}) {
    EXPECT_EQ(board_json(text, Documents::by_name), "plain");
    EXPECT_EQ(board_json(text, Documents::in_full), (JsonObject{{"size", 8}}));
  }
}

TEST(Document, AnotherIsAlwaysWrittenInFullAndInOneWay) {
  EXPECT_EQ(board_json(R"({"size": 9})", Documents::by_name), (JsonObject{{"size", 9}}));
  EXPECT_EQ(testing::must(normalised_board("// mine\n{ \"size\": 9 }")).document("board"),
            R"({"size":9})");
}

TEST(Document, MustBeAnObjectWithinTheLimit) {
  EXPECT_EQ(testing::code_of(normalised_board("fancy")), "option_document");
  EXPECT_EQ(testing::code_of(normalised_board("[{}]")), "option_document");
  EXPECT_EQ(testing::code_of(normalised_board("{")), "cut_off");
  const std::string largest = "{" + std::string(max_document_bytes - 2, ' ') + "}";
  EXPECT_EQ(testing::code_of(normalised_board(largest)), "ok");
  EXPECT_EQ(testing::code_of(normalised_board(largest + " ")), "document_too_large");
}

}  // namespace
}  // namespace ply
