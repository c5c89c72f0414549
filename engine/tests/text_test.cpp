#include "engine/core/text.hpp"

#include <gmock/gmock.h>

#include <array>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "tests/support/property.hpp"

namespace ply::testing {
namespace {

std::string utf16_bytes(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

TEST(Text, NumberMustBeTheWholeText) {
  EXPECT_EQ(parse_int("-12"), -12);
  EXPECT_EQ(parse_int("010"), 10);
  for (const char* text : {"", " 1", "1 ", "1.5", "0x1", "-", "2147483648"}) {
    EXPECT_EQ(parse_int(text), std::nullopt) << text;
  }
}

TEST(Text, SplittingDropsEmptyPieces) {
  EXPECT_THAT(split(", a,,b c ", ", "), ::testing::ElementsAre("a", "b", "c"));
  EXPECT_THAT(split(" ", " "), ::testing::IsEmpty());
  EXPECT_EQ(trimmed("\t a b\r\n"), "a b");
  EXPECT_EQ(lower_case("A1É"), "a1É");
}

TEST(Text, ShorteningCutsBetweenCharacters) {
  EXPECT_EQ(shortened("aé", 3), "aé");
  EXPECT_EQ(shortened("aéb", 2), "a…");
  EXPECT_LT(Detail("move", std::string(100'000, 'x')).text.size(), 300);
}

TEST(Text, HexRoundTrips) {
  check_property(50, [](const std::vector<std::uint8_t>& bytes) {
    std::vector<std::uint8_t> read(bytes.size());
    RC_ASSERT(parse_hex(to_hex(bytes), read));
    RC_ASSERT(read == bytes);
  });
  std::array<std::uint8_t, 1> byte{};
  for (const char* text : {"", "f", "fff", "fg", "-1", " 1"}) {
    EXPECT_FALSE(parse_hex(text, byte)) << text;
  }
}

TEST(Encoding, Utf8LosesOnlyItsByteOrderMark) {
  EXPECT_EQ(decode_text("{é🎲"), "{é🎲");
  EXPECT_EQ(decode_text("\uFEFF{é🎲"), "{é🎲");
}

TEST(Encoding, Utf16IsReadInEitherOrderWithOrWithoutAMark) {
  for (const bool is_big_endian : {false, true}) {
    EXPECT_EQ(decode_text(utf16_bytes(u"\uFEFF{é€🎲", is_big_endian)), "{é€🎲");
    EXPECT_EQ(decode_text(utf16_bytes(u"{é€🎲", is_big_endian)), "{é€🎲");
    EXPECT_EQ(decode_text(utf16_bytes(u"{\xD800}", is_big_endian)), "{\uFFFD}");
  }
}

TEST(Encoding, OtherBytesAreWindows1252) {
  EXPECT_EQ(decode_text("Zo\xEB \x80 \x93x\x94"), "Zoë € “x”");
}

}  // namespace
}  // namespace ply::testing
