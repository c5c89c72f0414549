#include "engine/search/search_tree.hpp"

#include <gmock/gmock.h>

#include <string>

namespace ply {
namespace {

/// A position is the word that its moves spell.
struct Letter {
  char letter = 0;
  std::uint16_t child_count = 0;
  std::uint32_t first_child = 0;
};
using WordTree = SearchTree<Letter>;

/// Every word of a and b, up to three letters.
WordTree all_words() {
  WordTree tree;
  for (WordTree::Index parent = 0; parent < 7; ++parent) {
    for (const char letter : {'a', 'b'}) tree.add_child(parent, {letter});
  }
  tree[tree.size() - 1].letter = 'z';
  return tree;
}

bool advance_to(WordTree& tree, const std::string& word) {
  const auto after = [](const std::string& before, Letter node) { return before + node.letter; };
  return tree.advance(std::string(), word, after);
}

std::string letters_below(const WordTree& tree, WordTree::Index parent) {
  std::string letters;
  for (const Letter& child : tree.children(parent)) letters += child.letter;
  return letters;
}

TEST(SearchTree, KeepsWhatIsBelowOneMoveOrTwo) {
  WordTree by_one = all_words();
  ASSERT_TRUE(advance_to(by_one, "b"));
  EXPECT_EQ(by_one.size(), 7);
  EXPECT_EQ(letters_below(by_one, by_one[WordTree::root].first_child + 1), "az");

  WordTree by_two = all_words();
  ASSERT_TRUE(advance_to(by_two, "bb"));
  EXPECT_EQ(by_two.size(), 3);
  EXPECT_EQ(letters_below(by_two, WordTree::root), "az");
}

TEST(SearchTree, DoesNotAdvanceToItsRootALeafOrAnUnrelatedPosition) {
  for (const char* word : {"", "aba", "c"}) {
    WordTree tree = all_words();
    EXPECT_FALSE(advance_to(tree, word)) << word;
    EXPECT_EQ(tree.size(), 15);
  }
}

}  // namespace
}  // namespace ply
