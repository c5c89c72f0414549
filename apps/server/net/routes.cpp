#include "apps/server/net/routes.hpp"

#include <boost/json/serialize.hpp>
#include <utility>

#include "apps/host/dice.hpp"
#include "apps/server/net/site.hpp"
#include "apps/server/secrets.hpp"

namespace ply::server {
namespace {

constexpr int tables_listed = 100;
/// Each further try needs another person to have taken the seat in the meantime.
constexpr int pairing_tries = 20;

using FoundId = std::optional<std::string>;

std::optional<std::string_view> after(std::string_view start, std::string_view text) {
  return text.starts_with(start) ? std::optional(text.substr(start.size())) : std::nullopt;
}

std::string id_text(std::string_view id) {
  return boost::json::serialize(JsonObject{{"id", id}});
}

}  // namespace

std::optional<std::string> table_of_socket(std::string_view path) {
  constexpr std::string_view ending = "/socket";
  const auto rest = after("/api/matches/", path);
  if (!rest || !rest->ends_with(ending)) return std::nullopt;
  return std::string(rest->substr(0, rest->size() - ending.size()));
}

Routes::Routes(Hall& hall, Gate& gate, EmbeddedFiles files, std::string shared_url)
    : hall_(hall), gate_(gate), files_(files), shared_url_(std::move(shared_url)) {}

Reply Routes::refusal(const Error& error, std::string_view game) {
  ++hall_.metrics().refusals[error.code];
  return error_reply(error, game);
}

void Routes::answer(const Request& request, const Respond& respond) {
  if (const auto path = after("/api/", request.path)) {
    const auto allowed = gate_.allow_request(request.address);
    return allowed ? answer_api(*path, request, respond) : respond(refusal(allowed.error()));
  }
  if (request.only_reads() && request.path == "/healthz") {
    return respond(hall_.heartbeat().is_steady() ? plain_reply(200, "ok\n")
                                                 : plain_reply(503, "The database is failing.\n"));
  }
  if (request.only_reads() && request.path == "/metrics") {
    return respond(plain_reply(200, hall_.metrics().text()));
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

  const auto found = [this, respond, address = request.address](Expected<std::string> text) {
    if (text) return respond(json_reply(std::move(*text)));
    if (text.error().code == "no_such_table") gate_.note_miss(address);
    respond(refusal(text.error()));
  };
  if (const auto code = after("codes/", path)) return find_code(*code, found);
  if (const auto id = after("matches/", path)) {
    return is_table_id(*id) ? hall_.read_record(std::string(*id), found)
                            : found(fail("no_such_table"));
  }
  respond(plain_reply(404, "There is nothing at this address.\n"));
}

void Routes::post_table(const Request& request, bool is_quick, const Respond& respond) {
  const auto json = parse_json(request.body);
  if (!json) return respond(refusal({"malformed", {}, json.error().place}));
  const Field wanted(*json);
  auto charter = (is_quick ? read_quick_table : read_new_table)(hall_.games(), wanted);
  if (!charter) return respond(refusal(charter.error(), wanted["game"].text().value_or("")));
  charter->made_at = hall_.now();
  if (!request.address.empty()) charter->creator = digest_of(request.address);
  if (is_quick) return pair(*charter, pairing_tries, respond);

  const std::string token = new_token();
  charter->host = digest_of(token);
  const JsonObject made{
      {"id", charter->id}, {"host_token", token}, {"code", code_of_table(charter->id)}};
  create_within_limits(*charter, [this, respond, text = boost::json::serialize(made)](
                                     const Expected<bool>& is_made) {
    respond(is_made ? json_reply(text) : refusal(is_made.error()));
  });
}

/// The pool is a unique key, so two nodes that both find nobody waiting make only one table.
void Routes::pair(const Charter& charter, int tries, const Respond& respond) {
  if (tries == 0) return respond(refusal({"server_full"}));
  const auto on_made = [=, this](const Expected<bool>& is_made) {
    if (!is_made) return respond(refusal(is_made.error()));
    if (*is_made) return respond(json_reply(id_text(charter.id)));
    pair(charter, tries - 1, respond);
  };
  hall_.clerk().ask<FoundId>(
      [pool = pool_of(charter)](Store& store) { return store.waiting_in(pool); },
      [=, this](const Expected<FoundId>& waiting) {
        if (!waiting) return respond(refusal(waiting.error()));
        if (*waiting) return respond(json_reply(id_text(**waiting)));
        create_within_limits(charter, on_made);
      });
}

void Routes::create_within_limits(const Charter& charter, const Done<bool>& done) {
  if (hall_.metrics().open_tables >= hall_.config().tables) return done(fail("server_full"));
  if (charter.creator.empty()) return hall_.create(charter, done);
  hall_.clerk().ask<int>(
      [creator = charter.creator](Store& store) { return store.open_tables_of(creator); },
      [=, this](const Expected<int>& count) {
        const int limit = hall_.config().address_tables;
        if (!count) return done(failure(count));
        if (*count + static_cast<int>(creating_.count(charter.creator)) >= limit) {
          return done(fail("too_many_tables", {{"limit", limit}}));
        }
        hall_.create(charter, [=, this, counted = creating_.insert(charter.creator)](
                                  const Expected<bool>& is_made) {
          creating_.erase(counted);
          done(is_made);
        });
      });
}

void Routes::list_tables(const Respond& respond) {
  using Listings = std::vector<std::string>;
  hall_.clerk().ask<Listings>([](Store& store) { return store.listings(tables_listed); },
                              [this, respond](const Expected<Listings>& listings) {
                                if (!listings) return respond(refusal(listings.error()));
                                std::string tables;
                                for (const std::string& listing : *listings) {
                                  tables += (tables.empty() ? "" : ",") + listing;
                                }
                                respond(json_reply(R"({"tables":[)" + tables + "]}"));
                              });
}

void Routes::find_code(std::string_view code, const Done<std::string>& done) {
  const auto start = id_start_of(code);
  if (!start) return done(fail("no_such_table"));
  hall_.clerk().ask<FoundId>(
      [start](Store& store) { return store.open_starting_with(*start); },
      [done](const Expected<FoundId>& id) {
        if (!id) return done(failure(id));
        done(*id ? Expected<std::string>(id_text(**id)) : fail("no_such_table"));
      });
}

}  // namespace ply::server
