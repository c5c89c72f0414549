#include "apps/server/net/routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/net/site.hpp"
#include "apps/server/services/status_reader.hpp"
#include "apps/server/table/made_up_names.hpp"

namespace ply::server {
namespace {

constexpr std::string_view socket_pattern = "/api/matches/*/socket";
/// A larger body is read on the background worker.
constexpr std::size_t most_bytes_read_at_once = 2'048;

/// Returns the text that the pattern's "*" stands for, or nothing if the path does not match.
std::optional<std::string_view> match_path(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return pattern == path ? std::optional(std::string_view()) : std::nullopt;
  }
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  path.remove_prefix(star);
  const std::string_view ending = pattern.substr(star + 1);
  if (!path.ends_with(ending)) return std::nullopt;
  return path.substr(0, path.size() - ending.size());
}

/// Empty if the request names no game.
std::string_view requested_game(const Json& request) {
  return from_json<std::string_view>(member_of(request, "game")).value_or("");
}

/// True for a large request, and for a game that parses a document each time that it is opened.
bool is_slow_to_read(Games games, std::string_view body) {
  if (body.size() > most_bytes_read_at_once) return true;
  const auto game = find_game(games, requested_game(parse_json(body).value_or(Json())));
  return game && std::ranges::count((*game)->info.options, OptionSpec::Type::document,
                                    &OptionSpec::type) > 0;
}

}  // namespace

// The first pattern that matches a path decides which methods the path has.
std::span<const Routes::Route> Routes::route_table() {
  static constexpr auto routes = std::to_array<Route>({
      {"GET", "/api/matches", &Routes::get_tables},
      {"POST", "/api/matches", &Routes::post_table},
      {"POST", "/api/quick", &Routes::post_quick_match},
      {"POST", "/api/status", &Routes::post_status},
      {"GET", socket_pattern, &Routes::get_socket},
      {"GET", "/api/matches/*", &Routes::get_record},
      {"GET", "/api/codes/*", &Routes::get_code, /*is_limited_first=*/false},
      {"GET", "/api/server", &Routes::get_server_info},
      {"GET", "/healthz", &Routes::get_health},
      {"GET", "/metrics", &Routes::get_metrics},
      {"GET", "*", &Routes::get_file},
  });
  return routes;
}

std::optional<std::string> table_of_socket(std::string_view path) {
  const auto id = match_path(socket_pattern, path);
  return id ? std::optional<std::string>(*id) : std::nullopt;
}

Routes::Routes(TableService& service, AddressLimiter& limiter, EmbeddedFiles files,
               std::string shared_url)
    : service_(service),
      matchmaker_(service.store_worker(), service.creator()),
      limiter_(limiter),
      files_(files),
      shared_url_(std::move(shared_url)) {}

void Routes::answer(const Request& request, const Respond& respond) {
  const auto routes = route_table();
  const auto matches = [&](const Route& route) {
    return match_path(route.pattern, request.path).has_value();
  };
  const std::string_view pattern = std::ranges::find_if(routes, matches)->pattern;
  const std::string_view method = request.method == "HEAD" ? "GET" : request.method;
  const auto route = std::ranges::find_if(
      routes, [&](const Route& one) { return one.pattern == pattern && one.method == method; });

  if (request.path.starts_with("/api/") && (route == routes.end() || route->is_limited_first)) {
    const auto allowed = limiter_.allow_request(request.address, request.body.size());
    if (!allowed) return respond(refusal(allowed.error()));
  }
  if (route != routes.end()) {
    return (this->*route->handler)({request, *match_path(pattern, request.path), respond});
  }
  std::string methods;
  for (const Route& other : routes) {
    if (other.pattern != pattern) continue;
    methods.append(methods.empty() ? "" : ", ");
    methods.append(other.method == "GET" ? "GET, HEAD" : other.method);
  }
  respond(wrong_method_reply(methods));
}

Reply Routes::refusal(const Error& error, std::string_view game) {
  ++service_.metrics().refusals[error.code];
  return error_reply(error, find_game(service_.games(), game).value_or(nullptr));
}

Callback<SharedText> Routes::respond_with_json(const Respond& respond) {
  return [this, respond](const Expected<SharedText>& text) {
    respond(text ? shared_json_reply(*text) : refusal(text.error()));
  };
}

void Routes::read_table(const Call& call, TableReader reader,
                        std::function<void(TableConfig)> next) {
  // A refusal uses the texts of the game that was asked for.
  const auto game = std::make_shared<std::string>();
  auto read = [games = service_.games(), &config = service_.config(),
               body = std::string(call.request.body), reader, game]() -> Expected<TableConfig> {
    const auto json = parse_json(body);
    if (!json) return std::unexpected(Error{"malformed", {}, json.error().place});
    *game = requested_game(*json);
    auto table_config = reader(games, *json);
    if (!table_config) return table_config;
    const auto allowed = check_public_table(games, *table_config, config);
    if (!allowed) return failure(allowed);
    return table_config;
  };
  auto on_read = [this, respond = call.respond, address = call.request.address, game,
                  next = std::move(next)](Expected<TableConfig> table_config) {
    if (!table_config) return respond(refusal(table_config.error(), *game));
    table_config->made_at = service_.heartbeat().now();
    if (!address.empty()) table_config->creator = pseudonym_of(address);
    next(std::move(*table_config));
  };
  if (!is_slow_to_read(service_.games(), call.request.body)) return on_read(read());
  service_.worker().run<TableConfig>(std::move(read), std::move(on_read));
}

void Routes::post_table(const Call& call) {
  read_table(call, read_new_table, [this, respond = call.respond](TableConfig table_config) {
    const NewTableReply reply{table_config.id, new_token(), code_of_table(table_config.id)};
    table_config.host = digest_of(reply.host_token);
    service_.creator().create_within_limits(
        table_config, [this, respond, reply](const Expected<bool>& is_made) {
          respond(is_made ? json_reply(wire_text(reply)) : refusal(is_made.error()));
        });
  });
}

void Routes::post_quick_match(const Call& call) {
  read_table(call, read_quick_table, [this, respond = call.respond](const TableConfig& wanted) {
    matchmaker_.find_table(wanted, [this, respond](const Expected<std::string>& id) {
      respond(id ? json_reply(wire_text(TableIdReply{*id})) : refusal(id.error()));
    });
  });
}

/// Each table that has to be read counts as a request of its own, as its record would.
void Routes::post_status(const Call& call) {
  auto request = parse_status_request(call.request.body);
  if (!request) return call.respond(refusal(request.error()));
  read_statuses(
      service_, std::move(*request),
      [this, address = call.request.address] {
        return limiter_.allow_request(address).has_value();
      },
      [this, respond = call.respond](const Expected<StatusReply>& reply) {
        respond(reply ? json_reply(wire_text(*reply)) : refusal(reply.error()));
      });
}

void Routes::get_tables(const Call& call) {
  service_.list_tables(respond_with_json(call.respond));
}

void Routes::get_record(const Call& call) {
  if (!is_table_id(call.wildcard)) return call.respond(refusal({"no_such_table"}));
  service_.read_record(std::string(call.wildcard), respond_with_json(call.respond));
}

/// The transport handles WebSocket upgrades itself, so a request that gets here did not ask for
/// one.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the route table needs a member.
void Routes::get_socket(const Call& call) {
  call.respond(plain_reply(426, "This is a WebSocket.\n"));
}

/// Only a code that is found counts as a request, so wrong codes never block other requests.
void Routes::get_code(const Call& call) {
  using FoundId = std::optional<std::string>;
  const auto on_found = [this, respond = call.respond,
                         address = call.request.address](const Expected<FoundId>& id) {
    if (!id) return respond(refusal(id.error()));
    // Other wrong codes may have reached the limit during the search.
    auto allowed = limiter_.allow_code(address);
    if (allowed && *id) allowed = limiter_.allow_request(address);
    if (!allowed) return respond(refusal(allowed.error()));
    if (*id) return respond(json_reply(wire_text(TableIdReply{**id})));
    limiter_.count_wrong_code(address);
    respond(refusal({"no_such_table"}));
  };
  if (const auto allowed = limiter_.allow_code(call.request.address); !allowed) {
    return call.respond(refusal(allowed.error()));
  }
  const auto start = id_start_of(call.wildcard);
  if (!start) return on_found(FoundId());
  service_.store_worker().ask<FoundId>(
      [start](Store& store) { return store.tables.open_starting_with(*start); }, on_found);
}

void Routes::get_server_info(const Call& call) {
  call.respond(json_reply(wire_text(ServerInfoReply{.url = shared_url_})));
}

void Routes::get_health(const Call& call) {
  call.respond(service_.is_healthy() ? plain_reply(200, "ok\n")
                                     : plain_reply(503, "The database is failing.\n"));
}

void Routes::get_metrics(const Call& call) {
  if (call.request.may_read_metrics)
    return call.respond(plain_reply(200, service_.metrics().text()));
  call.respond(plain_reply(403,
                           "Only the server’s own machine and --metrics-clients may read this, and "
                           "not through a proxy.\n"));
}

void Routes::get_file(const Call& call) {
  call.respond(answer_from_site(files_, call.request));
}

}  // namespace ply::server
