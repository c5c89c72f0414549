#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/config.hpp"
#include "apps/server/table/protocol.hpp"
#include "apps/server/table/table.hpp"

// `POST /api/status`, by which a client follows all its tables without a socket for each.

namespace ply::server {

inline constexpr int max_status_tables = 50;

struct StatusQuery {
  static constexpr std::string_view optional_members = "version";

  std::string id{};
  std::string token{};
  std::string version{};  ///< From an earlier reply.
};
BOOST_DESCRIBE_STRUCT(StatusQuery, (), (id, token, version))

struct StatusRequest {
  std::vector<StatusQuery> tables{};
};
BOOST_DESCRIBE_STRUCT(StatusRequest, (), (tables))

/// A table as one of its players, or its host, sees it in a list.
struct OwnTableJson {
  static constexpr std::string_view optional_members = "deadline";

  std::optional<Seat> seat{};
  bool host = false;
  TableMessage table{};
  MatchSetupJson setup{};
  PositionJson position{};
  std::optional<Moment> deadline{};  ///< When the time of the seat that must act runs out.
};
BOOST_DESCRIBE_STRUCT(OwnTableJson, (), (seat, host, table, setup, position, deadline))

BOOST_DEFINE_FIXED_ENUM_CLASS(StatusKind, std::uint8_t, own, not_own, unchanged, gone, unavailable)

struct TableStatusJson {
  static constexpr std::string_view optional_members = "version own";

  std::string id{};
  StatusKind status = StatusKind::gone;
  std::string version{};
  std::optional<OwnTableJson> own{};
};
BOOST_DESCRIBE_STRUCT(TableStatusJson, (), (id, status, version, own))

struct StatusReply {
  Moment now = 0;
  std::vector<TableStatusJson> tables{};
};
BOOST_DESCRIBE_STRUCT(StatusReply, (), (now, tables))

Expected<StatusRequest> parse_status_request(std::string_view body);

/// Returns nothing unless the token holds a seat, has one kept for it, or is the host's. A token
/// whose seat the host has freed is answered too, so that its person is told, unless the table has
/// ended without a game.
std::optional<OwnTableJson> own_table(const Table& table, std::string_view token,
                                      const Config& config);

}  // namespace ply::server
