#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/options.hpp"
#include "engine/core/seat.hpp"

namespace ply {

/// The version of the record format that this build writes. It reads every earlier one.
inline constexpr int record_version = 1;

inline constexpr std::size_t max_entries = 100'000;
inline constexpr std::size_t max_name_bytes = 120;

/// Who sits in a seat.
struct Player {
  /// A level that means the strongest, until a match has resolved it.
  static constexpr int top_level = -1;

  int level = 0;  ///< A bot's level, or 0 for a person.
  std::string name{};

  bool is_bot() const { return level != 0; }
  bool operator==(const Player&) const = default;
};

/// Reads "human", "bot:N" or "bot:max".
Expected<Player> parse_player(std::string_view text);
std::string player_text(const Player& player);

/// What a host needs to make a match's draws, and anyone else to check them.
struct DiceKey {
  std::array<std::uint8_t, 32> seed{};
  std::string entropy{};

  bool operator==(const DiceKey&) const = default;
};

/// Everything that is fixed before the first move. A match resolves what is left open here, so the
/// header that it gives back names its revision, every option and every seat.
struct Header {
  std::string game{};
  std::optional<int> revision{};  ///< The newest, if none.
  Settings options{};
  std::vector<Player> seats{};  ///< The game's usual number of people, if none.
  std::string position{};       ///< The usual start, if empty.
  std::optional<DiceKey> dice{};

  bool operator==(const Header&) const = default;
};

struct Entry {
  Actor actor = 0;
  std::string move{};
  bool by_hand = false;  ///< An outcome of real dice, which no draw stands behind.

  bool operator==(const Entry&) const = default;
};

struct Record {
  Header header{};
  std::vector<Entry> entries{};

  bool operator==(const Record&) const = default;
};

}  // namespace ply
