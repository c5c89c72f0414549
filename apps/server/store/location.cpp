#include "apps/server/store/location.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <filesystem>

#include "apps/host/clock.hpp"
#include "apps/host/files.hpp"
#include "apps/server/store/postgres_connection.hpp"

namespace ply::server {
namespace {

/// True for text such as "postgresql:plyboard", "mysql://…", "host=db password=…" or "me:pw@db".
bool resembles_address(const std::string& given) {
  const std::string text = lower_case(trimmed(given));
  if (text.starts_with('/') || text.starts_with('.')) return false;
  if (text.contains("://")) return true;

  const std::string_view start = std::string_view(text).substr(0, text.find('/'));
  const std::size_t colon = start.find(':');
  if (colon != std::string_view::npos) {
    constexpr auto schemes = std::to_array<std::string_view>(
        {"postgresql", "postgres", "pgsql", "psql", "pg", "jdbc", "sqlite", "sqlite3", "file"});
    if (std::ranges::count(schemes, start.substr(0, colon)) > 0) return true;
    if (start.substr(colon).contains('@')) return true;
  }
  const std::size_t after_word = start.find_first_not_of("abcdefghijklmnopqrstuvwxyz_ ");
  return after_word != std::string_view::npos && after_word > 0 && start[after_word] == '=';
}

}  // namespace

Location parse_location(const std::string& text) {
  if (text == ":memory:") return {Location::Kind::memory, text, text};
  if (text.starts_with("postgresql://") || text.starts_with("postgres://")) {
    return {Location::Kind::postgres, text, address_without_password(text)};
  }
  // The message does not repeat the text, since it may hold a password.
  if (resembles_address(text)) {
    throw StoreError::unsuitable(
        "a PostgreSQL address is written postgresql://USER@HOST/DATABASE; if the name of a file "
        "was meant, put ./ before it");
  }
  std::error_code error;
  std::filesystem::path path = std::filesystem::absolute(text, error);
  // A link is followed even if its target is missing, as after the loss of a database. A loop of
  // links is refused by `weakly_canonical`.
  path = link_target(path).value_or(path);
  if (!error) path = std::filesystem::weakly_canonical(path, error);
  if (error) throw StoreError::unsuitable(text + ": " + error.message());
  return {Location::Kind::file, path, path};
}

std::string unused_name_beside(const std::string& path, const std::string& label) {
  const std::string first =
      path + '.' + label + '-' + utc_text(std::time(nullptr), "%Y%m%d-%H%M%S");
  std::string name = first;
  std::error_code ignored;
  for (int number = 2;
       std::filesystem::exists(name, ignored) || std::filesystem::exists(name + "-wal", ignored);
       ++number) {
    name.assign(first).append("-").append(std::to_string(number));
  }
  return name;
}

}  // namespace ply::server
