// games/<id>/tests/signature.json has positions whose search ends within its budget, so the count
// of nodes depends on every step of the search. A change that is meant to alter a search alters the
// file too; a refactor must not. tests/wasm checks the modules against the same file.

#include "engine/search/vectors.hpp"
#include "tests/conformance/conformance.hpp"
#include "tests/support/scratch.hpp"

namespace ply::testing {
namespace {

void expect_signature(const AnyGame& game) {
  const std::string path =
      PLYBOARD_GAMES_DIR "/" + std::string(game.info.id) + "/tests/signature.json";
  const Json searches = must(parse_json(contents_of(path)));
  ASSERT_FALSE(searches.as_array().empty());
  for (const Json& search : searches.as_array()) {
    Header header{.game = std::string(game.info.id)};
    header.position = search.at("position").as_string();
    header.options = must(parse_settings(search.at("options").as_string()));
    AnyMatch match = must(AnyMatch::open(registered_games(), header));
    must(match.play_all(search.at("moves").as_string()));
    const BotMove choice = must(match.best(match.turn().must.first(), {.seed = 1}));
    EXPECT_EQ(choice.nodes, search.at("nodes").as_int64()) << search;
    EXPECT_EQ(choice.move, search.at("move").as_string()) << search;
  }
}

TEST_P(Conformance, SearchHasItsSignatureWithAndWithoutWideVectors) {
  expect_signature(game());
  if (!uses_wide_vectors) return;
  uses_wide_vectors = false;
  expect_signature(game());
  uses_wide_vectors = true;
}

}  // namespace
}  // namespace ply::testing
