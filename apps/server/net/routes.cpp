#include "apps/server/net/routes.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/net/site.hpp"
#include "apps/server/table/made_up_names.hpp"

namespace ply::server {
namespace {

constexpr int tables_listed = 100;
/// Each further try needs another person to have taken the seat in the meantime.
constexpr int pairing_tries = 20;
constexpr std::size_t most_bytes_read_at_once = 2'048;

using FoundId = std::optional<std::string>;

std::optional<std::string_view> after(std::string_view start, std::string_view text) {
  return text.starts_with(start) ? std::optional(text.substr(start.size())) : std::nullopt;
}

std::string id_text(std::string_view id) {
  return boost::json::serialize(JsonObject{{"id", id}});
}

/// True for a large request, and for a game that reads a document each time that it is opened.
bool is_slow_to_read(Games games, std::string_view body) {
  if (body.size() > most_bytes_read_at_once) return true;
  const Json json = parse_json(body).value_or(Json());
  const auto game = find_game(games, Field(json)["game"].text().value_or(""));
  return game && std::ranges::count((*game)->info.options, OptionSpec::Type::document,
                                    &OptionSpec::type) > 0;
}

/// Any thread may call it. `game` is set to the game that was asked for.
Expected<TableConfig> read_table_request(Games games, const Config& config, std::string_view body,
                                         bool is_quick, std::string& game) {
  const auto json = parse_json(body);
  if (!json) return std::unexpected(Error{"malformed", {}, json.error().place});
  const Field wanted(*json);
  game = wanted["game"].text().value_or("");
  auto table_config = (is_quick ? read_quick_table : read_new_table)(games, wanted);
  if (!table_config) return table_config;
  if (const auto allowed = check_public_table(games, *table_config, config); !allowed) {
    return failure(allowed);
  }
  return table_config;
}

}  // namespace

std::optional<std::string> table_of_socket(std::string_view path) {
  constexpr std::string_view ending = "/socket";
  const auto rest = after("/api/matches/", path);
  if (!rest || !rest->ends_with(ending)) return std::nullopt;
  return std::string(rest->substr(0, rest->size() - ending.size()));
}

Routes::Routes(TableService& service, AddressLimiter& limiter, EmbeddedFiles files,
               std::string shared_url)
    : service_(service), limiter_(limiter), files_(files), shared_url_(std::move(shared_url)) {}

Reply Routes::refusal(const Error& error, std::string_view game) {
  ++service_.metrics().refusals[error.code];
  return error_reply(error, find_game(service_.games(), game).value_or(nullptr));
}

void Routes::answer(const Request& request, const Respond& respond) {
  if (const auto code = after("/api/codes/", request.path); code && request.only_reads()) {
    return find_code(*code, request, respond);
  }
  if (const auto path = after("/api/", request.path)) {
    const auto allowed = limiter_.allow_request(request.address, request.body.size());
    return allowed ? answer_api(*path, request, respond) : respond(refusal(allowed.error()));
  }
  if (request.only_reads() && request.path == "/healthz") {
    return respond(service_.is_healthy() ? plain_reply(200, "ok\n")
                                         : plain_reply(503, "The database is failing.\n"));
  }
  if (request.only_reads() && request.path == "/metrics") {
    return respond(request.may_read_metrics
                       ? plain_reply(200, service_.metrics().text())
                       : plain_reply(403,
                                     "Only the server’s own machine and --metrics-clients may read "
                                     "this, and not through a proxy.\n"));
  }
  respond(answer_from_site(files_, request));
}

void Routes::answer_api(std::string_view path, const Request& request, const Respond& respond) {
  if (request.method == "POST" && (path == "matches" || path == "quick")) {
    return post_table(request, path == "quick", respond);
  }
  if (path == "quick") return respond(wrong_method_reply("POST"));
  if (!request.only_reads()) {
    return respond(wrong_method_reply(path == "matches" ? "GET, HEAD, POST" : "GET, HEAD"));
  }
  if (path == "matches") return list_tables(respond);
  if (path == "server") {
    return respond(
        json_reply(boost::json::serialize(JsonObject{{"protocol", 1}, {"url", shared_url_}})));
  }
  if (table_of_socket(request.path)) return respond(plain_reply(426, "This is a WebSocket.\n"));
  if (const auto id = after("matches/", path)) return read_record(*id, respond);
  respond(plain_reply(404, "There is nothing at this address.\n"));
}

void Routes::post_table(const Request& request, bool is_quick, const Respond& respond) {
  const auto game = std::make_shared<std::string>();
  auto read = [games = service_.games(), &config = service_.config(),
               body = std::string(request.body), is_quick,
               game] { return read_table_request(games, config, body, is_quick, *game); };
  auto on_read = [this, respond, game,
                  address = request.address](Expected<TableConfig> table_config) {
    if (!table_config) return respond(refusal(table_config.error(), *game));
    make_table(std::move(*table_config), address, respond);
  };
  if (!is_slow_to_read(service_.games(), request.body)) return on_read(read());
  service_.worker().run<TableConfig>(std::move(read), std::move(on_read));
}

void Routes::make_table(TableConfig table_config, const std::string& address,
                        const Respond& respond) {
  table_config.made_at = service_.now();
  if (!address.empty()) table_config.creator = pseudonym_of(address);
  if (table_config.access == Access::quick) return pair(table_config, pairing_tries, respond);

  const std::string token = new_token();
  table_config.host = digest_of(token);
  const JsonObject made{
      {"id", table_config.id}, {"host_token", token}, {"code", code_of_table(table_config.id)}};
  create_within_limits(table_config, [this, respond, text = boost::json::serialize(made)](
                                         const Expected<bool>& is_made) {
    respond(is_made ? json_reply(text) : refusal(is_made.error()));
  });
}

/// The pool is a unique key, so two nodes that both find nobody waiting make only one table.
void Routes::pair(const TableConfig& table_config, int tries, const Respond& respond) {
  if (tries == 0) return respond(refusal({"server_full"}));
  const auto on_made = [=, this](const Expected<bool>& is_made) {
    if (!is_made) return respond(refusal(is_made.error()));
    if (*is_made) return respond(json_reply(id_text(table_config.id)));
    pair(table_config, tries - 1, respond);
  };
  service_.store_worker().ask<FoundId>(
      [pool = pool_of(table_config)](Store& store) { return store.tables.waiting_in(pool); },
      [=, this](const Expected<FoundId>& waiting) {
        if (!waiting) return respond(refusal(waiting.error()));
        if (*waiting) return respond(json_reply(id_text(**waiting)));
        create_within_limits(table_config, on_made);
      });
}

void Routes::create_within_limits(const TableConfig& table_config, const Callback<bool>& done) {
  if (service_.metrics().open_tables >= service_.config().tables) return done(fail("server_full"));
  if (table_config.creator.empty()) return service_.create(table_config, done);
  service_.store_worker().ask<int>(
      [creator = table_config.creator](Store& store) {
        return store.tables.open_tables_of(creator);
      },
      [=, this](const Expected<int>& count) {
        const int limit = service_.config().address_tables;
        if (!count) return done(failure(count));
        if (*count + static_cast<int>(creating_.count(table_config.creator)) >= limit) {
          return done(fail("too_many_tables", {{"limit", limit}}));
        }
        const auto allowed =
            service_.quota().allow_table(table_config.creator, steady_milliseconds());
        if (!allowed) return done(failure(allowed));
        service_.create(table_config, [=, this, counted = creating_.insert(table_config.creator)](
                                          const Expected<bool>& is_made) {
          creating_.erase(counted);
          done(is_made);
        });
      });
}

void Routes::list_tables(const Respond& respond) {
  using Listings = std::vector<std::string>;
  service_.store_worker().ask<Listings>(
      [](Store& store) { return store.tables.listings(tables_listed); },
      [this, respond](const Expected<Listings>& listings) {
        if (!listings) return respond(refusal(listings.error()));
        if (!list_text_ || *listings != listings_) rewrite_list(*listings);
        respond(shared_json_reply(list_text_));
      });
}

/// A table that is new to the list is read, so that a damaged one soon leaves it.
void Routes::rewrite_list(const std::vector<std::string>& listings) {
  PublicList list = public_list_of(listings, service_.config());
  for (const std::string& id : list.ids) {
    if (!listed_ids_.contains(id)) service_.process_table(id);
  }
  list_text_ = std::make_shared<const std::string>(std::move(list.text));
  listed_ids_ = std::move(list.ids);
  listings_ = listings;
}

void Routes::read_record(std::string_view id, const Respond& respond) {
  if (!is_table_id(id)) return respond(refusal({"no_such_table"}));
  service_.read_record(std::string(id), [this, respond](const Expected<SharedText>& text) {
    respond(text ? shared_json_reply(*text) : refusal(text.error()));
  });
}

/// Only a code that is found counts as a request, so wrong ones limit nothing but codes.
void Routes::find_code(std::string_view code, const Request& request, const Respond& respond) {
  const auto on_found = [this, respond, address = request.address](const Expected<FoundId>& id) {
    if (!id) return respond(refusal(id.error()));
    // Other guesses may have been answered meanwhile.
    auto allowed = limiter_.allow_code(address);
    if (allowed && *id) allowed = limiter_.allow_request(address);
    if (!allowed) return respond(refusal(allowed.error()));
    if (*id) return respond(json_reply(id_text(**id)));
    limiter_.count_wrong_code(address);
    respond(refusal({"no_such_table"}));
  };
  if (const auto allowed = limiter_.allow_code(request.address); !allowed) {
    return respond(refusal(allowed.error()));
  }
  const auto start = id_start_of(code);
  if (!start) return on_found(FoundId());
  service_.store_worker().ask<FoundId>(
      [start](Store& store) { return store.tables.open_starting_with(*start); }, on_found);
}

}  // namespace ply::server
