#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/chance.hpp"
#include "engine/core/error.hpp"
#include "engine/core/options.hpp"
#include "engine/core/seat.hpp"

namespace ply {

/// The version of the record format that this build writes. It reads every earlier one.
inline constexpr int record_version = 1;

inline constexpr std::size_t max_entries = 100'000;
inline constexpr std::size_t max_name_bytes = 1'000;

/// The name of Plyboard's own file format, beside those in a game's `formats`.
inline constexpr std::string_view record_format = "json";

struct Human {
  bool operator==(const Human&) const = default;
};

/// The game's own bot.
struct BotPlayer {
  /// From 1. Empty means the top level, which a match replaces with its number.
  std::optional<int> level{};

  bool operator==(const BotPlayer&) const = default;
};

/// Who chooses a seat's moves.
using Player = std::variant<Human, BotPlayer>;

/// A seat's player, with a name if one is known.
struct Participant {
  static constexpr std::string_view optional_members = "name";

  Player player{};
  std::string name{};

  /// Null for a person.
  const BotPlayer* bot() const { return std::get_if<BotPlayer>(&player); }
  bool is_bot() const { return !std::holds_alternative<Human>(player); }
  bool operator==(const Participant&) const = default;
};

/// Reads "human", "bot:N" or "bot:max".
Expected<Player> parse_player(std::string_view text);
std::string player_text(const Player& player);

/// A seed that a server replaced in the middle of a game, because it may have become known.
struct EarlierSeed {
  RandomBits seed{};
  std::string commitment{};
  int until = 0;  ///< The number of the first draw that was made with a later seed.

  bool operator==(const EarlierSeed&) const = default;
};

/// The key from which a host makes a match's random draws, and with which anyone can check them.
struct DiceKey {
  static constexpr std::string_view optional_members = "commitment earlier";
  static constexpr std::string_view defaulted_members = "entropy";

  RandomBits seed{};
  std::string entropy{};
  /// The SHA-256 of the seed in hexadecimal, where a server published that before the game.
  std::string commitment{};
  std::vector<EarlierSeed> earlier{};  ///< The oldest is first. Later draws use `seed`.

  bool operator==(const DiceKey&) const = default;
};

/// The clock that every seat gets.
struct TimeControl {
  static constexpr std::string_view defaulted_members = "increment_ms";
  /// Two weeks.
  static constexpr int max_ms = 14 * 24 * 3'600'000;

  int start_ms = 0;
  int increment_ms = 0;

  bool is_valid() const {
    return start_ms >= 1'000 && start_ms <= max_ms && increment_ms >= 0 &&
           increment_ms <= max_ms / 14;
  }
  bool operator==(const TimeControl&) const = default;
};

/// Reads "5+3" or "0.5": minutes for the game, and seconds for each turn.
Expected<TimeControl> parse_time_control(std::string_view text);

/// True for a day of the calendar that is written as YYYY-MM-DD.
bool is_date(std::string_view text);

/// Everything that is fixed before the first move. A match resolves what is left open here, so the
/// header that it gives back names its revision, every option and every seat.
struct Header {
  std::string game{};
  std::optional<int> revision{};  ///< Empty means the newest.
  Settings options{};
  std::vector<Participant> seats{};  ///< Empty means the game's usual number of people.
  std::string position{};            ///< Empty means the usual start.
  std::optional<DiceKey> dice{};
  std::optional<TimeControl> clock{};
  Settings tags{};     ///< Other details from another program's file, such as the event.
  std::string date{};  ///< The day on which the game began, as YYYY-MM-DD. Empty if unknown.

  bool operator==(const Header&) const = default;
};

struct Timing {
  int spent_ms = 0;  ///< The time since the entry before.
  int left_ms = 0;   ///< The actor's time afterwards. A match works it out itself.

  bool operator==(const Timing&) const = default;
};

struct Entry {
  Actor actor = 0;
  std::string move{};
  bool by_hand = false;            ///< True for real dice, which no draw selected.
  std::optional<Timing> timing{};  ///< Only for a seat's entry in a match with a clock.

  bool operator==(const Entry&) const = default;
};

struct Record {
  Header header{};
  std::vector<Entry> entries{};

  bool operator==(const Record&) const = default;
};

}  // namespace ply
