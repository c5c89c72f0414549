#include "engine/core/json_codec.hpp"

#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "tests/support/rules.hpp"

namespace ply::testing {
namespace codec_test {

enum class Shade : std::uint8_t { light, dark };
BOOST_DESCRIBE_ENUM(Shade, light, dark)

struct Dot {
  static constexpr std::string_view type = "dot";
  std::uint8_t size = 0;
};
BOOST_DESCRIBE_STRUCT(Dot, (), (size))

struct Label {
  static constexpr std::string_view type = "label";
  static constexpr std::string_view optional_members = "shade";
  std::string text{};
  Shade shade = Shade::dark;
};
BOOST_DESCRIBE_STRUCT(Label, (), (text, shade))

struct Titled {
  std::optional<std::string> title{};
};
BOOST_DESCRIBE_STRUCT(Titled, (), (title))

struct Drawing : Titled {
  static constexpr std::string_view optional_members = "zoom";
  static constexpr std::string_view defaulted_members = "default";
  std::vector<std::variant<Dot, Label>> shapes{};
  std::optional<int> zoom{};
  bool default_ = true;
};
BOOST_DESCRIBE_STRUCT(Drawing, (Titled), (shapes, zoom, default_))

/// The JSON that is written after reading `text`, or the error as "CODE at FIELD".
std::string reread(std::string_view text) {
  const auto drawing = from_json<Drawing>(must(parse_json(text)));
  if (drawing) return boost::json::serialize(to_json(*drawing));
  const Error& error = drawing.error();
  return error.code + (error.place.code.empty() ? "" : " at " + error.place.details.at(0).text);
}

TEST(JsonCodec, WritesWhatItRead) {
  const std::string text =
      R"({"title":"a","shapes":[{"type":"dot","size":255},)"
      R"({"type":"label","text":"b","shade":"light"}],"zoom":0,"default":false})";
  EXPECT_EQ(reread(text), text);
}

struct Shaded {
  Shade type = Shade::dark;
  int size = 1;
};
BOOST_DESCRIBE_STRUCT(Shaded, (), (size))

TEST(JsonCodec, WritesAnEnumAsATag) {
  EXPECT_EQ(boost::json::serialize(to_json(Shaded{})), R"({"type":"dark","size":1})");
}

TEST(JsonCodec, FillsInAndLeavesOutOnlyTheMembersThatAreListed) {
  EXPECT_EQ(reread(R"({"shapes": [{"type": "label", "text": "", "shade": null}], "unknown": 1})"),
            R"({"title":null,"shapes":[{"type":"label","text":""}],"default":true})");
}

TEST(JsonCodec, NamesTheBadField) {
  const auto with_shape = [](const std::string& shape) {
    return reread(R"({"shapes": [{"type": "dot", "size": 1}, )" + shape + "]}");
  };
  EXPECT_EQ(reread("[]"), "not_object");
  EXPECT_EQ(reread("{}"), "missing at shapes");
  EXPECT_EQ(reread(R"({"shapes": {}})"), "not_list at shapes");
  EXPECT_EQ(reread(R"({"shapes": [], "title": 1})"), "not_text at title");
  EXPECT_EQ(reread(R"({"shapes": [], "default": 1})"), "not_flag at default");
  EXPECT_EQ(with_shape("7"), "not_object at shapes[1]");
  EXPECT_EQ(with_shape("{}"), "missing at shapes[1].type");
  EXPECT_EQ(with_shape(R"({"type": "arc"})"), "unknown_value at shapes[1].type");
  EXPECT_EQ(with_shape(R"({"type": "label", "text": "", "shade": "dark\u0000"})"),
            "unknown_value at shapes[1].shade");
  for (const std::string size : {"256", "-1", "1.5", "1e99", "\"1\""}) {
    EXPECT_EQ(with_shape(R"({"type": "dot", "size": )" + size + "}"),
              "not_number at shapes[1].size");
  }
}

}  // namespace codec_test
}  // namespace ply::testing
