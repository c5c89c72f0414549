#include "apps/server/net/http.hpp"

#include <algorithm>
#include <array>
#include <boost/url/parse.hpp>
#include <boost/url/pct_string_view.hpp>
#include <ctime>

#include "apps/host/clock.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {
namespace {

/// Any other code has status 400.
constexpr auto error_statuses = std::to_array<std::pair<std::string_view, unsigned>>({
    {"no_such_table", 404},
    {"rate_limited", 429},
    {"too_many_connections", 429},
    {"too_many_tables", 429},
    {"too_much_stored", 429},
    {"damaged_table", 500},
    {"internal_error", 500},
    {"server_full", 503},
    {"storage_failed", 503},
});

Reply uncached_reply(unsigned status, std::string_view type, std::string text) {
  return {status,
          {{"Content-Type", std::string(type)}, {"Cache-Control", "no-store"}},
          {},
          std::move(text)};
}

}  // namespace

Reply plain_reply(unsigned status, std::string text) {
  return uncached_reply(status, "text/plain; charset=utf-8", std::move(text));
}

Reply json_reply(std::string text, unsigned status) {
  return uncached_reply(status, "application/json", std::move(text));
}

Reply shared_json_reply(std::shared_ptr<const std::string> text) {
  Reply reply = json_reply("");
  reply.shared_text = std::move(text);
  return reply;
}

Reply error_reply(const Error& error, const AnyGame* game) {
  const auto* const known = std::ranges::find_if(
      error_statuses, [&](const auto& status) { return status.first == error.code; });
  return json_reply(error_text(error, game), known == error_statuses.end() ? 400 : known->second);
}

Reply wrong_method_reply(std::string_view allowed) {
  Reply reply = plain_reply(405, "The methods here are " + std::string(allowed) + ".\n");
  reply.headers.emplace_back("Allow", allowed);
  return reply;
}

const std::string& http_date() {
  static std::time_t written_at = 0;
  static std::string date;
  if (const std::time_t now = std::time(nullptr); now != written_at) {
    date = utc_text(now, "%a, %d %b %Y %T GMT");
    written_at = now;
  }
  return date;
}

// The query is cut off unread, and the path is checked only for its escapes, because browsers leave
// characters such as "[" and "|" in both that the grammar of a URL forbids.
std::optional<std::string> path_of(std::string_view target) {
  target = target.substr(0, target.find('?'));
  // A server must also accept a whole URL, as clients send to proxies (RFC 9112, 3.2.2).
  if (target.starts_with("http://")) {
    const auto url = boost::urls::parse_absolute_uri(target);
    if (!url) return std::nullopt;
    return url->encoded_path().empty() ? "/" : url->path();
  }
  const auto path = boost::urls::make_pct_string_view(target);
  if (!path || !target.starts_with('/')) return std::nullopt;
  return path->decode();
}

}  // namespace ply::server
