#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "engine/match/any_match.hpp"

namespace ply::server {

/// How people come to a table. At the last two they are strangers.
enum class Access : std::uint8_t { by_link, listed, quick };
inline constexpr std::array<std::string_view, 3> access_names{"private", "public", "quick"};

/// How the earlier rounds went, by the seats of this one.
struct Score {
  std::vector<int> wins{};
  int draws = 0;
};

/// Everything about a table that is fixed when it is made. It is page 0 of the table's log.
struct TableConfig {
  std::string id{};
  std::string next_id{};  ///< Of its rematch, so that two nodes cannot make two.
  Moment made_at = 0;
  Header header{};  ///< Resolved, and with the secret seed of the dice.
  int turn_ms = 0;  ///< The limit for each decision, or 0.
  Access access = Access::by_link;
  bool has_chat = true;
  std::string host{};     ///< The digest of the host's token. A quick match has none.
  std::string creator{};  ///< The pseudonym of an address, or empty for one that is not limited.
  /// In a rematch: for each seat, the digest of the token that it is kept for, or nothing.
  std::vector<std::string> kept_for{};
  Score score{};

  bool is_timed() const { return turn_ms > 0 || header.clock.has_value(); }
  /// Whether its clock or its limit is so long that people leave between their moves.
  bool is_slow() const;
  bool is_rematch() const;
};

/// Reads the body of a request for a table. The host, the creator and the time are left open.
Expected<TableConfig> read_new_table(Games games, const Field& request);

/// The same for a quick match: as few seats as the game allows, all for people, and with a clock.
Expected<TableConfig> read_quick_table(Games games, const Field& request);

/// Gives a charter new ids and new dice.
void renew_secrets(TableConfig& table_config);

/// What two people must both want to be paired.
std::string pool_of(const TableConfig& table_config);

std::string table_config_text(Games games, const TableConfig& table_config);

/// Throws if the text is damaged.
TableConfig parse_table_config(std::string_view text);

}  // namespace ply::server
