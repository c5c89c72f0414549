#include "apps/server/table/table_event.hpp"

#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <stdexcept>
#include <utility>

#include "engine/core/json.hpp"

namespace ply::server {
namespace {

// These names are stored. A member that is zero or empty is left out.

constexpr auto kind_names = std::to_array<std::string_view>(
    {"sat", "stood", "filled", "came", "went", "entered", "lapsed", "covered", "offered",
     "declined", "said", "signalled", "muted", "unmuted", "rematched", "expired", "restored"});
static_assert(kind_names.size() == static_cast<std::size_t>(TableEvent::Kind::restored) + 1);

constexpr auto text_members = std::to_array<std::pair<std::string_view, std::string TableEvent::*>>(
    {{"text", &TableEvent::text},
     {"id", &TableEvent::id},
     {"token", &TableEvent::token},
     {"entropy", &TableEvent::entropy},
     {"date", &TableEvent::date}});

constexpr auto number_members = std::to_array<std::pair<std::string_view, int TableEvent::*>>(
    {{"seat", &TableEvent::seat},
     {"level", &TableEvent::level},
     {"node", &TableEvent::node},
     {"ms", &TableEvent::spent_ms},
     {"lag_ms", &TableEvent::lag_ms}});

JsonObject fact_json(const TableEvent& event) {
  JsonObject json(text_members.size() + number_members.size() + 1);
  json["kind"] = kind_names[static_cast<std::size_t>(event.kind)];
  for (const auto& [name, member] : number_members) {
    if (event.*member != 0) json[name] = event.*member;
  }
  for (const auto& [name, member] : text_members) {
    if (!(event.*member).empty()) json[name] = event.*member;
  }
  return json;
}

TableEvent read_fact(const JsonObject& json) {
  const auto kind = std::ranges::find(kind_names, std::string_view(json.at("kind").as_string()));
  if (kind == kind_names.end()) throw std::runtime_error("unknown kind of fact");
  TableEvent event{static_cast<TableEvent::Kind>(kind - kind_names.begin())};
  for (const auto& [name, member] : number_members) {
    if (const Json* value = json.if_contains(name)) event.*member = value->to_number<int>();
  }
  for (const auto& [name, member] : text_members) {
    if (const Json* value = json.if_contains(name)) event.*member = value->as_string();
  }
  return event;
}

}  // namespace

std::string commit_text(const Commit& commit) {
  JsonObject json(3);
  json["at"] = commit.at;
  json["node"] = commit.node;
  if (commit.watchers > 0) json["watchers"] = commit.watchers;
  JsonArray& events = json["facts"].emplace_array();
  for (const TableEvent& event : commit.events) events.emplace_back(fact_json(event));
  return boost::json::serialize(json);
}

Commit parse_commit(std::string_view text) {
  const Json json = boost::json::parse(text);
  Commit commit{json.at("at").to_number<Moment>(), json.at("node").to_number<NodeId>()};
  if (const Json* watchers = json.as_object().if_contains("watchers")) {
    commit.watchers = watchers->to_number<int>();
  }
  for (const Json& event : json.at("facts").as_array()) {
    commit.events.push_back(read_fact(event.as_object()));
  }
  return commit;
}

}  // namespace ply::server
