#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/chance.hpp"
#include "engine/core/error.hpp"
#include "engine/core/options.hpp"
#include "engine/core/seat.hpp"
#include "engine/match/game_tree.hpp"
#include "engine/match/time_control.hpp"

namespace ply {

/// The newest version of the record format. A record is written in the lowest that can hold it.
inline constexpr int record_version = 2;
inline constexpr int study_version = 1;

inline constexpr std::size_t max_entries = 100'000;
inline constexpr std::size_t max_name_bytes = 1'000;
inline constexpr std::size_t max_id_length = 64;

/// The name of Plyboard's own file format, beside those in a game's `formats`.
inline constexpr std::string_view record_format = "json";
/// The name of its format for several records, which are the chapters of a study.
inline constexpr std::string_view study_format = "study";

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
  static constexpr std::string_view optional_members = "name character helper";

  Player player{};
  std::string name{};
  /// The character that was chosen for a bot, if one was. A match keeps it only if the game's
  /// ladder has it at the bot's level. A bot without a level gets the character's.
  std::string character{};
  bool helper = false;  ///< True if the person wants to be asked before a blunder.

  /// Null for a person.
  const BotPlayer* bot() const { return std::get_if<BotPlayer>(&player); }
  bool is_bot() const { return !std::holds_alternative<Human>(player); }
  bool operator==(const Participant&) const = default;
};

/// Reads "human", "bot:N" or "bot:max".
Expected<Player> parse_player(std::string_view text);
std::string player_text(const Player& player);

/// Reads a player, or a character such as "bot:bram".
Expected<Participant> parse_seat(std::string_view text);
/// The form that `parse_seat` reads. It leaves out the name.
std::string seat_text(const Participant& seat);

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

/// True for a day of the calendar that is written as YYYY-MM-DD.
bool is_date(std::string_view text);

/// True for 1 to `max_id_length` ASCII letters, digits, "_" and "-".
bool is_game_id(std::string_view text);

/// Where a game came from. Only a game that was begun `here` gives its players results.
enum class Origin : std::uint8_t {
  here,      ///< It was played on this host from the usual start.
  position,  ///< It began from a set position, or after moves that were given.
  file,      ///< It was opened from a file, or goes on from such a game.
  retry,     ///< It goes on from a position of an earlier game.
  online,    ///< It was played on a server.
};

/// True for a game that was not played on this host.
constexpr bool is_from_elsewhere(Origin origin) {
  return origin == Origin::file || origin == Origin::online;
}

/// How often a person was helped in a game.
struct Help {
  static constexpr std::string_view optional_members = "helper";
  static constexpr std::string_view defaulted_members = "hints analyses undos";

  int hints = 0;
  int analyses = 0;
  int undos = 0;        ///< A match works this out from its log, and keeps 0 in its header.
  bool helper = false;  ///< True once a move has been checked for a blunder.

  bool operator==(const Help&) const = default;
};

/// Everything about a game but its log. A match resolves what is left open here, so the header that
/// it gives back names its revision, every option, every seat and each seat's clock.
struct Header {
  std::string game{};
  std::optional<int> revision{};  ///< Empty means the newest.
  Settings options{};
  std::vector<Participant> seats{};  ///< Empty means the game's usual number of people.
  std::string position{};            ///< Empty means the usual start.
  std::optional<DiceKey> dice{};
  /// By seat, or one that every seat gets. Empty in a game without a clock.
  std::vector<TimeControl> clocks{};
  Settings tags{};     ///< Other details from another program's file, such as the event.
  std::string date{};  ///< The day on which the game began, as YYYY-MM-DD. Empty if unknown.
  std::string id{};    ///< Made by the host, and the same in every copy of the game. May be empty.
  Origin origin = Origin::here;
  std::vector<Help> help{};  ///< By seat. Empty if nobody had any help but undos.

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
  /// The nodes of the game's `GameTree`. Empty if that is one line without notes.
  std::vector<GameNode> tree{};

  bool operator==(const Record&) const = default;
};

}  // namespace ply
