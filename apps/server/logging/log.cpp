#include "apps/server/logging/log.hpp"

#include <poll.h>
#include <unistd.h>

#include <boost/json/serialize.hpp>
#include <ctime>
#include <string>

#include "apps/host/clock.hpp"

namespace ply::server {
namespace {

void write_line(std::string_view level, std::string_view event, const JsonObject& fields) {
  JsonObject line{
      {"time", utc_text(std::time(nullptr), "%FT%TZ")}, {"level", level}, {"event", event}};
  for (const auto& [name, value] : fields) line[name] = value;
  const std::string text = boost::json::serialize(line) + '\n';
  // Writing to a full pipe would block every game, so the line is dropped instead.
  pollfd output{STDERR_FILENO, POLLOUT, 0};
  if (poll(&output, 1, 0) != 1) return;
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

}  // namespace

void log_info(std::string_view event, const JsonObject& fields) {
  write_line("info", event, fields);
}

void log_error(std::string_view event, const JsonObject& fields) {
  write_line("error", event, fields);
}

std::string_view logged_id(std::string_view id) {
  constexpr std::size_t shown = 6;
  return id.substr(id.size() > shown ? id.size() - shown : 0);
}

}  // namespace ply::server
