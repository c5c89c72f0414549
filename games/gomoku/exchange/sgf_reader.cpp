#include "games/gomoku/exchange/sgf_reader.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::gomoku {
namespace {

bool is_small(char letter) {
  return letter >= 'a' && letter <= 'z';
}

bool is_letter(char letter) {
  return is_small(letter) || (letter >= 'A' && letter <= 'Z');
}

/// Old files spell a name out, as in "AddBlack", where only the capitals count.
std::string in_capitals(std::string name) {
  if (name.size() > 2 && !std::ranges::all_of(name, is_small)) std::erase_if(name, is_small);
  for (char& letter : name) {
    if (is_small(letter)) letter = static_cast<char>(letter - 'a' + 'A');
  }
  return name;
}

}  // namespace

char SgfReader::take() {
  const char taken = rest_.front();
  rest_.remove_prefix(1);
  const bool is_before_feed = rest_.starts_with('\n') || rest_.starts_with("\r\n");
  if (taken == '\n' || (taken == '\r' && !is_before_feed)) ++line_;
  return taken;
}

void SgfReader::skip_space() {
  constexpr std::string_view no_break_space = "\u00A0";
  while (!rest_.empty()) {
    if (rest_.starts_with(no_break_space)) {
      rest_.remove_prefix(no_break_space.size());
    } else if (whitespace.contains(rest_.front())) {
      take();
    } else {
      return;
    }
  }
}

bool SgfReader::find_game() {
  while (!rest_.empty()) {
    if (take() != '(') continue;
    skip_space();
    if (rest_.starts_with(';')) return true;
  }
  return false;
}

Expected<std::vector<SgfProperty>> SgfReader::read_game() {
  std::vector<SgfProperty> properties;
  // The main line takes the first branch each time, so it ends where a bracket first closes.
  bool is_main_line = true;
  for (int depth = 1; depth > 0;) {
    skip_space();
    if (rest_.empty()) return fail("cut_off");
    if (is_letter(rest_.front())) {
      auto property = read_property();
      if (!property) return failure(property);
      if (is_main_line) properties.push_back(std::move(*property));
      continue;
    }
    const char mark = take();
    if (mark == '(') ++depth;
    if (mark == ')') --depth;
    is_main_line &= mark != ')';
    if (!std::string_view("();").contains(mark)) return fail("sgf_syntax");
  }
  return properties;
}

Expected<SgfProperty> SgfReader::read_property() {
  SgfProperty property{.line = line_};
  while (!rest_.empty() && is_letter(rest_.front())) property.name += take();
  property.name = in_capitals(std::move(property.name));
  for (skip_space(); rest_.starts_with('['); skip_space()) {
    auto value = read_value();
    if (!value) return fail("cut_off");
    property.values.push_back(std::move(*value));
  }
  if (property.values.empty()) return fail(rest_.empty() ? "cut_off" : "sgf_syntax");
  return property;
}

std::optional<std::string> SgfReader::read_value() {
  take();
  std::string value;
  while (!rest_.empty()) {
    const char next = take();
    if (next == ']') return value;
    value += next == '\\' && !rest_.empty() ? take() : next;
  }
  return std::nullopt;
}

}  // namespace ply::gomoku
