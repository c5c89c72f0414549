#include "engine/formats/pgn_date.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"
#include "engine/match/record.hpp"

namespace ply {
namespace {

/// Each part is 0 if it is unknown.
struct DateParts {
  int year = 0;
  int month = 0;
  int day = 0;
};

std::optional<int> month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  for (std::size_t index = 0; index < months.size(); ++index) {
    if (word.size() >= 3 && months[index].starts_with(word)) return static_cast<int>(index) + 1;
  }
  return std::nullopt;
}

std::optional<int> date_part(std::string_view word) {
  if (word.find_first_not_of('?') == std::string_view::npos) return 0;
  for (const std::string_view ordinal : {"st", "nd", "rd", "th"}) {
    if (is_digit(word.front()) && word.ends_with(ordinal)) word.remove_suffix(ordinal.size());
  }
  return is_digit(word.front()) ? parse_int(word) : month_named(word);
}

bool is_year_word(std::string_view word) {
  return word.size() == 4 && (word == "????" || std::ranges::all_of(word, is_digit));
}

/// `words` are the one or two words before the year. In a date with dots, the day comes first.
std::optional<DateParts> month_and_day(const std::vector<std::string_view>& words, bool has_dots) {
  const auto first = date_part(words.front());
  const auto second = date_part(words.back());
  if (!first || !second) return std::nullopt;
  if (words.size() == 1) return DateParts{.month = *first};
  if (month_named(words.front()) || *second > 12) return DateParts{.month = *first, .day = *second};
  if (month_named(words.back()) || *first > 12 || *first == *second || has_dots)
    return DateParts{.month = *second, .day = *first};
  return std::nullopt;
}

std::string padded_date_part(int part, std::size_t width) {
  const std::string digits = part == 0 ? "" : std::to_string(part);
  return std::string(width - std::min(digits.size(), width), part == 0 ? '?' : '0') + digits;
}

std::string date_text(const DateParts& parts, char separator) {
  return padded_date_part(parts.year, 4) + separator + padded_date_part(parts.month, 2) +
         separator + padded_date_part(parts.day, 2);
}

bool is_in_calendar(const DateParts& parts) {
  constexpr int leap_year = 2000;
  return is_date(date_text(
      {parts.year == 0 ? leap_year : parts.year, std::max(parts.month, 1), std::max(parts.day, 1)},
      '-'));
}

}  // namespace

PgnDate parse_pgn_date(std::string_view written) {
  std::string plain = lower_case(without_typography(trimmed(written)));
  if (plain.size() == 8 && std::ranges::all_of(plain, is_digit))
    plain = plain.substr(0, 4) + '.' + plain.substr(4, 2) + '.' + plain.substr(6);
  // A time of day may follow, as in 2024-03-05T19:30.
  const std::size_t colon = plain.find(':');
  const bool has_time = colon != std::string::npos;
  if (has_time) plain.resize(std::min(plain.find_last_of(" t", colon), colon));
  if (plain.find_first_not_of("?.-/ ") == std::string::npos) return {date_text({}, '.'), !has_time};

  std::vector<std::string_view> words = split(plain, ".-/, ");
  const auto year = std::ranges::find_if(words, is_year_word);
  if (year == words.end()) return {date_text({}, '.'), false};
  const int year_number = date_part(*year).value_or(0);
  const bool is_year_first = year == words.begin();
  const bool is_year_last = year + 1 == words.end();
  words.erase(year);

  std::optional<DateParts> parts;
  if (is_year_first && words.size() <= 2) {
    words.resize(2, "?");
    const auto month = date_part(words[0]);
    const auto day = date_part(words[1]);
    if (month && day) parts = DateParts{.month = *month, .day = *day};
  } else if (is_year_last && words.size() <= 2) {
    parts = month_and_day(words, plain.contains('.'));
  }
  if (parts) parts->year = year_number;
  if (!parts || !is_in_calendar(*parts)) return {date_text({.year = year_number}, '.'), false};
  return {date_text(*parts, '.'), true};
}

}  // namespace ply
