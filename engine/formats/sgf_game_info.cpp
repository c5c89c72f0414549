#include "engine/formats/sgf_game_info.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"

namespace ply {
namespace {

/// The one property of a game that may have several lines.
constexpr std::string_view sgf_game_comment = "GC";

struct SgfTag {
  std::string_view property;
  std::string_view tag;
};

constexpr std::array<SgfTag, 19> sgf_tags{{{"EV", "Event"},
                                           {"RO", "Round"},
                                           {"PC", "Site"},
                                           {"GN", "GameName"},
                                           {"BR", "BlackRank"},
                                           {"WR", "WhiteRank"},
                                           {"BT", "BlackTeam"},
                                           {"WT", "WhiteTeam"},
                                           {"ON", "Opening"},
                                           {"TM", "TimeLimit"},
                                           {"OT", "Overtime"},
                                           {"AN", "Annotator"},
                                           {"SO", "Source"},
                                           {"US", "EnteredBy"},
                                           {"CP", "Copyright"},
                                           {"GC", "GameComment"},
                                           // SGF lets a program add properties of its own.
                                           {"XT", "Time"},
                                           {"XS", "StudyName"},
                                           {"XC", "ChapterName"}}};

constexpr std::string_view sgf_date_tag = "Date";

/// The day with which a text starts, as YYYY-MM-DD, or empty. Programs also write 2024.4.6,
/// 2024/04/06, 20240406 and 2024年4月6日, and may add the time.
std::string first_sgf_day(std::string_view text) {
  std::array<std::string, 3> parts;
  for (std::string& part : parts) {
    const std::size_t max_digits = &part == &parts.front() ? 4 : 2;
    while (!text.empty() && is_digit(text.front()) && part.size() < max_digits) {
      part += text.front();
      text.remove_prefix(1);
    }
    if (part.size() == 1) part.insert(0, "0");
    for (const std::string_view separator : {"-", ".", "/", "年", "月"}) {
      if (text.starts_with(separator)) text.remove_prefix(separator.size());
    }
  }
  const std::string day = parts[0] + '-' + parts[1] + '-' + parts[2];
  return is_date(day) ? day : "";
}

/// True if a text is a year, a month or a list of dates in SGF's form.
bool is_sgf_period(std::string_view text) {
  const std::string first(text.substr(0, text.find(',')));
  return text.find_first_not_of("0123456789-,") == std::string_view::npos &&
         (is_date(first + "-01-01") || is_date(first + "-01") || (is_date(first) && first != text));
}

/// OT is free text. An increment is written as online-go.com writes it: "3 fischer".
std::string overtime_text(const TimeControl& clock) {
  if (clock.delay_ms > 0) return seconds_text(clock.delay_ms) + " delay";
  return clock.increment_ms > 0 ? seconds_text(clock.increment_ms) + " fischer" : "";
}

/// TM is one time for both players, so unequal clocks are described in OT alone.
Settings clock_tags(const Header& header, Seat black_seat) {
  if (header.clocks.empty()) return {};
  if (const auto clock = shared_clock(header.clocks))
    return {{"TimeLimit", seconds_text(clock->start_ms)}, {"Overtime", overtime_text(*clock)}};
  const auto text_of = [&](Seat seat) {
    const std::string overtime = overtime_text(header.clocks[seat]);
    return seconds_text(header.clocks[seat].start_ms) + (overtime.empty() ? "" : " + " + overtime);
  };
  return {{"TimeLimit", ""},
          {"Overtime", "Black " + text_of(black_seat) + ", White " + text_of(1 - black_seat)}};
}

}  // namespace

bool is_sgf_root_property(std::string_view name) {
  constexpr std::array<std::string_view, 6> names{"GM", "FF", "SZ", "CA", "AP", "ST"};
  return std::ranges::find(names, name) != names.end();
}

bool is_sgf_game_info(std::string_view name) {
  constexpr std::array<std::string_view, 5> names{"PB", "PW", "RE", "RU", "DT"};
  return std::ranges::find(names, name) != names.end() ||
         std::ranges::find(sgf_tags, name, &SgfTag::property) != sgf_tags.end();
}

bool sgf_holds_tag(std::string_view name) {
  return name == sgf_date_tag || std::ranges::find(sgf_tags, name, &SgfTag::tag) != sgf_tags.end();
}

void read_sgf_game_info(std::span<const SgfProperty> properties, Header& header,
                        std::vector<Warning>& warnings) {
  for (const auto& [property, tag] : sgf_tags) {
    std::string text = sgf_simple_text(properties, property);
    if (property == sgf_game_comment && !text.empty())
      text = plain_comment(trimmed(sgf_text(find_sgf_property(properties, property)->value)));
    if (!text.empty()) header.tags.push_back({std::string(tag), std::move(text)});
  }
  const std::string date = sgf_simple_text(properties, "DT");
  header.date = first_sgf_day(date);
  const std::size_t time = date.find_last_of(" T") + 1;
  if (!header.date.empty() && time > 0 && date.find(':', time) != std::string::npos &&
      find_sgf_property(properties, "XT") == nullptr)
    header.tags.push_back({"Time", date.substr(time)});
  if (is_sgf_period(date)) {
    header.tags.push_back({std::string(sgf_date_tag), date});
  } else if (header.date.empty() && std::ranges::any_of(date, is_digit)) {
    warnings.push_back({"sgf_date", {{"date", date}}});
  }
}

void write_sgf_game_info(const Header& header, Seat black_seat, SgfWriter& writer) {
  Settings tags = clock_tags(header, black_seat);
  tags.insert(tags.end(), header.tags.begin(), header.tags.end());
  const auto tag_named = [&](std::string_view name) {
    const auto found = std::ranges::find(tags, name, &Setting::key);
    return found == tags.end() ? "" : found->value;
  };
  const std::string period = plain_text(tag_named(sgf_date_tag));
  const std::string& date = is_sgf_period(period) ? period : header.date;
  if (!date.empty()) writer.add_property("DT", date);
  for (const auto& [property, tag] : sgf_tags) {
    const auto plain = property == sgf_game_comment ? plain_comment : plain_text;
    if (const std::string value = plain(tag_named(tag)); !value.empty())
      writer.add_property(property, value);
  }
}

}  // namespace ply
