#include "apps/server/table/fact.hpp"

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
static_assert(kind_names.size() == static_cast<std::size_t>(Fact::Kind::restored) + 1);

constexpr auto text_members =
    std::to_array<std::pair<std::string_view, std::string Fact::*>>({{"text", &Fact::text},
                                                                     {"id", &Fact::id},
                                                                     {"token", &Fact::token},
                                                                     {"entropy", &Fact::entropy},
                                                                     {"date", &Fact::date}});

constexpr auto number_members =
    std::to_array<std::pair<std::string_view, int Fact::*>>({{"seat", &Fact::seat},
                                                             {"level", &Fact::level},
                                                             {"node", &Fact::node},
                                                             {"ms", &Fact::spent_ms},
                                                             {"lag_ms", &Fact::lag_ms}});

JsonObject fact_json(const Fact& fact) {
  JsonObject json(text_members.size() + number_members.size() + 1);
  json["kind"] = kind_names[static_cast<std::size_t>(fact.kind)];
  for (const auto& [name, member] : number_members) {
    if (fact.*member != 0) json[name] = fact.*member;
  }
  for (const auto& [name, member] : text_members) {
    if (!(fact.*member).empty()) json[name] = fact.*member;
  }
  return json;
}

Fact read_fact(const JsonObject& json) {
  const auto kind = std::ranges::find(kind_names, std::string_view(json.at("kind").as_string()));
  if (kind == kind_names.end()) throw std::runtime_error("unknown kind of fact");
  Fact fact{static_cast<Fact::Kind>(kind - kind_names.begin())};
  for (const auto& [name, member] : number_members) {
    if (const Json* value = json.if_contains(name)) fact.*member = value->to_number<int>();
  }
  for (const auto& [name, member] : text_members) {
    if (const Json* value = json.if_contains(name)) fact.*member = value->as_string();
  }
  return fact;
}

}  // namespace

std::string page_text(const Page& page) {
  JsonObject json(3);
  json["at"] = page.at;
  json["node"] = page.node;
  if (page.watchers > 0) json["watchers"] = page.watchers;
  JsonArray& facts = json["facts"].emplace_array();
  for (const Fact& fact : page.facts) facts.emplace_back(fact_json(fact));
  return boost::json::serialize(json);
}

Page parse_page(std::string_view text) {
  const Json json = boost::json::parse(text);
  Page page{json.at("at").to_number<Moment>(), json.at("node").to_number<NodeId>()};
  if (const Json* watchers = json.as_object().if_contains("watchers")) {
    page.watchers = watchers->to_number<int>();
  }
  for (const Json& fact : json.at("facts").as_array()) {
    page.facts.push_back(read_fact(fact.as_object()));
  }
  return page;
}

}  // namespace ply::server
