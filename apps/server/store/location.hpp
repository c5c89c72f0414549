#pragma once

#include <cstdint>
#include <string>

namespace ply::server {

/// Where a database is.
struct Location {
  enum class Kind : std::uint8_t { file, memory, postgres };

  Kind kind = Kind::file;
  std::string address{};  ///< An absolute path with no links in it, or a URL with any password.
  std::string name{};     ///< The name to use in messages. It holds no password.
};

/// Parses a file name or an address. Text that looks like an address but is not a PostgreSQL URL is
/// refused rather than taken for the name of a file. Throws `StoreError`.
Location parse_location(const std::string& text);

/// Returns a file name that is not taken, made of `path`, `label` and the time, as in
/// "plyboard.db.before-restore-20270101-120000".
std::string unused_name_beside(const std::string& path, const std::string& label);

}  // namespace ply::server
