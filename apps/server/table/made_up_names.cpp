#include "apps/server/table/made_up_names.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace ply::server {
namespace {

constexpr auto animals = std::to_array<std::string_view>(
    {"Beaver",  "Cheetah",  "Deer",     "Dolphin", "Eagle",    "Falcon",  "Flamingo", "Gazelle",
     "Giraffe", "Hedgehog", "Kangaroo", "Koala",   "Lion",     "Octopus", "Otter",    "Panda",
     "Peacock", "Penguin",  "Rabbit",   "Robin",   "Squirrel", "Swan",    "Tiger",    "Wolf"});
static_assert(animals.size() > max_seats);

/// The result must be the same on every node and in every release.
std::size_t animal_index(std::string_view random_text) {
  return std::accumulate(random_text.begin(), random_text.end(), std::size_t{0}) % animals.size();
}

}  // namespace

std::span<const std::string_view> made_up_names() {
  return animals;
}

bool has_made_up_names(const TableConfig& table_config, const Config& config) {
  return table_config.access != Access::by_link && !config.shows_typed_names;
}

std::string_view new_made_up_name(const Table& table, std::string_view token) {
  const auto is_taken = [&](std::string_view name) {
    for (Seat seat = 0; seat < table.seat_count(); ++seat) {
      const std::string& stored = table.seats()[seat].player.name;
      if (public_name(stored, table.config().id, seat) == name) return true;
    }
    return false;
  };
  std::size_t place = animal_index(token);
  while (is_taken(animals[place])) place = (place + 1) % animals.size();
  return animals[place];
}

std::string_view public_name(std::string_view name, std::string_view table_id, Seat seat) {
  if (name.empty() || std::ranges::count(animals, name) > 0) return name;
  return animals[(animal_index(table_id) + seat) % animals.size()];
}

std::string_view shown_name(const Table& table, Seat seat, const Config& config) {
  const std::string& name = table.seats()[seat].player.name;
  if (!has_made_up_names(table.config(), config)) return name;
  return public_name(name, table.config().id, seat);
}

Expected<void> check_public_table(Games games, const TableConfig& table_config,
                                  const Config& config) {
  if (table_config.access != Access::listed || config.shows_typed_names) return {};
  const auto match = AnyMatch::open(games, table_config.header);
  if (!match) return failure(match);
  for (const auto& [key, value] : match->options().values()) {
    const auto* document = std::get_if<Document>(&value);
    if (document != nullptr && document->name.empty()) {
      return fail("public_document", {{"option", key}});
    }
  }
  return {};
}

}  // namespace ply::server
