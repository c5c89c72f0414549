#include "engine/core/json.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>

#include "engine/core/text.hpp"
#include "engine/core/text_stream.hpp"

namespace ply {
namespace {

std::unexpected<Error> syntax_error(std::string_view code, std::string_view read) {
  const std::size_t line_start = read.rfind('\n') + 1;  // npos + 1 is 0
  const long long line = std::ranges::count(read, '\n') + 1;
  const long long column = static_cast<long long>(read.size() - line_start) + 1;
  return fail_at(Error{std::string(code)}, "line_column", {{"line", line}, {"column", column}});
}

/// Text that was copied from a chat or a web page may stand between Markdown's code fences. The
/// first line's end is kept, so that lines are counted as in the file.
std::string_view without_code_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  const std::string_view whole = trimmed(text);
  const std::size_t first_end = whole.find_first_of("\r\n");
  if (!whole.starts_with(fence) || !whole.ends_with(fence) || first_end == std::string_view::npos)
    return text;
  return whole.substr(first_end, whole.size() - fence.size() - first_end);
}

}  // namespace

Expected<Json> parse_json(std::string_view bytes) {
  if (bytes.size() > max_json_bytes) {
    return fail("too_large", {{"megabytes", static_cast<long long>(max_json_bytes >> 20U)}});
  }
  const std::string_view text = without_code_fence(without_padding(bytes));
  if (trimmed(text).empty()) return fail("empty_file");

  boost::json::parse_options lenient;
  lenient.allow_comments = true;
  lenient.allow_trailing_commas = true;
  boost::json::stream_parser parser({}, lenient);
  boost::json::error_code error;
  const std::size_t read = parser.write(text, error);
  if (error == boost::json::error::too_deep) return syntax_error("too_deep", text.substr(0, read));
  if (error) return syntax_error("not_json", text.substr(0, read));
  parser.finish(error);
  if (error) return syntax_error("cut_off", text);
  return parser.release();
}

std::string json_text(const Json& json) {
  std::string text = boost::json::serialize(json);
  // In UTF-8 the controls U+0080 to U+009F are 0xC2 and then their own number.
  if (!text.contains('\xC2')) return text;
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto next = static_cast<std::uint8_t>(text[at + 1]);
    if (text[at] == '\xC2' && next >= 0x80 && next < 0xA0) {
      escaped += "\\u00" + to_hex({&next, 1});
      ++at;
    } else {
      escaped += text[at];
    }
  }
  return escaped;
}

Field Field::operator[](std::string_view key) const {
  const JsonObject* object = value_ != nullptr ? value_->if_object() : nullptr;
  return {object != nullptr ? object->if_contains(key) : nullptr,
          (path_.empty() ? "" : path_ + ".") + std::string(key)};
}

Expected<std::string_view> Field::text() const {
  if (!is_text()) return mismatch("not_text");
  return std::string_view(value_->get_string());
}

Expected<int> Field::number() const {
  if (!is_present()) return mismatch("not_number");
  boost::json::error_code error;
  const int number = value_->to_number<int>(error);
  if (error) return mismatch("not_number");
  return number;
}

Expected<bool> Field::flag() const {
  if (!is_present() || !value_->is_bool()) return mismatch("not_flag");
  return value_->get_bool();
}

Expected<std::vector<Field>> Field::items() const {
  if (!is_present() || !value_->is_array()) return mismatch("not_list");
  std::vector<Field> items;
  for (const Json& item : value_->get_array()) {
    items.push_back({&item, path_ + "[" + std::to_string(items.size()) + "]"});
  }
  return items;
}

Expected<std::vector<std::string_view>> Field::keys() const {
  if (!is_present() || !value_->is_object()) return mismatch("not_object");
  std::vector<std::string_view> keys;
  for (const auto& member : value_->get_object()) keys.emplace_back(member.key());
  return keys;
}

Expected<std::string_view> Field::text_or(std::string_view fallback) const {
  return is_present() ? text() : fallback;
}

Expected<int> Field::number_or(int fallback) const {
  return is_present() ? number() : fallback;
}

Expected<bool> Field::flag_or(bool fallback) const {
  return is_present() ? flag() : fallback;
}

std::unexpected<Error> Field::blame(Error error) const {
  if (path_.empty()) return std::unexpected(std::move(error));
  return fail_at(std::move(error), "field", {{"field", path_}});
}

std::unexpected<Error> Field::mismatch(std::string_view code) const {
  return blame(Error{std::string(is_present() ? code : "missing")});
}

}  // namespace ply
