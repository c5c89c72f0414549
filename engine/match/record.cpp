#include "engine/match/record.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply {

Expected<Player> parse_player(std::string_view text) {
  constexpr std::string_view bot_prefix = "bot:";
  const std::string word = lower_case(trimmed(text));
  if (word == "human") return Human{};
  if (word == "bot:max") return BotPlayer{};
  if (word.starts_with(bot_prefix)) {
    const auto level = parse_int(std::string_view(word).substr(bot_prefix.size()));
    if (level && *level >= 1) return BotPlayer{level};
  }
  return fail("unknown_player", {{"player", text}});
}

Expected<TimeControl> parse_time_control(std::string_view text) {
  const auto milliseconds = [](std::string_view figure, std::int64_t unit) -> std::int64_t {
    const std::size_t point = std::min(figure.find('.'), figure.size());
    const std::string thousandths =
        (std::string(figure.substr(std::min(point + 1, figure.size()))) + "000").substr(0, 3);
    const auto scaled = parse_int(std::string(figure.substr(0, point)) + thousandths);
    return scaled && !figure.empty()
               ? std::clamp<std::int64_t>(*scaled * unit / 1'000, -1, TimeControl::max_ms + 1LL)
               : -1;
  };
  const std::size_t plus = text.find('+');
  const std::string_view increment = plus == std::string_view::npos ? "0" : text.substr(plus + 1);
  const TimeControl control{static_cast<int>(milliseconds(trimmed(text.substr(0, plus)), 60'000)),
                            static_cast<int>(milliseconds(trimmed(increment), 1'000))};
  if (!control.is_valid()) return fail("bad_clock");
  return control;
}

bool is_date(std::string_view text) {
  const auto parts = parse_ints(text, "-");
  if (text.size() != 10 || text[4] != '-' || text[7] != '-' || !parts || parts->size() != 3 ||
      std::ranges::count(text, '-') != 2) {
    return false;
  }
  const int year = (*parts)[0];
  const int month = (*parts)[1];
  const int day = (*parts)[2];
  const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const std::array<int, 12> days{31, is_leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month >= 1 && month <= 12 && day >= 1 && day <= days[month - 1];
}

std::string player_text(const Player& player) {
  const auto* bot = std::get_if<BotPlayer>(&player);
  if (bot == nullptr) return "human";
  return bot->level ? "bot:" + std::to_string(*bot->level) : "bot:max";
}

}  // namespace ply
