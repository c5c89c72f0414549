#pragma once

#include <span>
#include <string>
#include <string_view>

#include "apps/server/base/config.hpp"
#include "apps/server/table/table.hpp"

// The people at public and quick tables do not know each other. Unless the operator allows it, none
// of them sees any text that another has typed, so the server makes up their names.

namespace ply::server {

/// The names are stored, so they may not change. The app translates each under `ui.made_up.` plus
/// the name in lower case.
std::span<const std::string_view> made_up_names();

bool has_made_up_names(const TableConfig& table_config, const Config& config);

/// Returns a name that nobody at the table has. It depends on the digest of the person's token, so
/// the person keeps it in a rematch.
std::string_view new_made_up_name(const Table& table, std::string_view token);

/// Returns a stored name as others may see it. A name that was typed while the operator allowed
/// that is replaced with a made-up one.
std::string_view public_name(std::string_view name, std::string_view table_id, Seat seat);

/// The name that clients are sent for a seat. It may be empty.
std::string_view shown_name(const Table& table, Seat seat, const Config& config);

/// Refuses a public table that has a custom document, because a document is full of typed text. A
/// quick match may have one, since it pairs only people who bring the same document.
Expected<void> check_public_table(Games games, const TableConfig& table_config,
                                  const Config& config);

}  // namespace ply::server
