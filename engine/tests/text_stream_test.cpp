#include "engine/core/text_stream.hpp"

#include <gmock/gmock.h>

namespace ply {
namespace {

using namespace std::string_view_literals;

/// The bytes arrive one at a time, so that every character and line end is cut somewhere.
std::vector<std::string> pieces_of(std::string_view bytes) {
  TextStream text([&] {
    const std::string_view next = bytes.substr(0, 1);
    bytes.remove_prefix(next.size());
    return next;
  });
  std::vector<std::string> pieces;
  for (std::string_view piece; !(piece = text.next_piece()).empty();) pieces.emplace_back(piece);
  return pieces;
}

TEST(TextStream, EveryLineEndBecomesALineFeed) {
  EXPECT_THAT(pieces_of("a\r\nb\rc\n\nd\r\r\ne\u2028f"),
              ::testing::ElementsAre("a\n", "b\n", "c\n", "\n", "d\n", "e\n", "f"));
}

TEST(TextStream, ReadsEveryUnicodeEncoding) {
  for (const std::string_view bytes :
       {"\xEF\xBB\xBF\xF0\x9F\x98\x80\n"sv, "\xFF\xFE\x3D\xD8\x00\xDE\n\0"sv,
        "\xFE\xFF\xD8\x3D\xDE\x00\0\n"sv, "\xFF\xFE\0\0\x00\xF6\x01\0\n\0\0\0"sv,
        "\0\0\xFE\xFF\0\x01\xF6\x00\0\0\0\n"sv}) {
    EXPECT_THAT(pieces_of(bytes), ::testing::ElementsAre("\U0001F600\n"));
  }
}

TEST(TextStream, LinesMayDifferInTheirEncodings) {
  EXPECT_THAT(pieces_of("Zo\xEB\nZo\xC3\xAB\n"), ::testing::ElementsAre("Zoë\n", "Zoë\n"));
}

TEST(TextStream, CutsALongLineBetweenWordsAndLosesNothing) {
  std::string wide = "\xFF\xFE";
  std::string expected;
  for (int word = 0; word < 40'000; ++word) {
    wide += "\x3D\xD8\x00\xDE \0"sv;
    expected += "\U0001F600 ";
  }
  std::string joined;
  for (const std::string& piece : pieces_of(wide)) {
    EXPECT_LE(piece.size(), TextStream::max_piece_bytes);
    EXPECT_TRUE(piece.ends_with(' '));
    joined += piece;
  }
  EXPECT_EQ(joined, expected);
}

}  // namespace
}  // namespace ply
