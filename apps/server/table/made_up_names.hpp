#pragma once

#include <span>
#include <string>
#include <string_view>

#include "apps/server/base/config.hpp"
#include "apps/server/table/table.hpp"

// At public and quick tables people are strangers. Unless the operator allows it, none of them sees
// any text that another has typed.

namespace ply::server {

/// These are stored. The app translates each under `ui.made_up.` and the name in lower case.
std::span<const std::string_view> made_up_names();

bool has_made_up_names(const TableConfig& table_config, const Config& config);

/// A name that nobody at the table has. It follows from the digest of the seat's token, so a person
/// keeps it in a rematch.
std::string_view new_made_up_name(const Table& table, std::string_view token);

/// What strangers see of a stored name. One that was typed while that was allowed is replaced.
std::string_view public_name(std::string_view name, std::string_view table_id, Seat seat);

/// The name that clients are given for a seat, or nothing.
std::string_view shown_name(const Table& table, Seat seat, const Config& config);

/// Refuses to list a table with a document of its maker's own, which is full of typed text. A quick
/// match may have one, since it pairs only people who bring the same.
Expected<void> check_public_table(Games games, const TableConfig& table_config,
                                  const Config& config);

}  // namespace ply::server
