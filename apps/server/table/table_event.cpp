#include "apps/server/table/table_event.hpp"

#include <boost/json/serialize.hpp>
#include <utility>

#include "apps/server/table/stored_json.hpp"

namespace ply {

/// An event's tag is stored as `kind`, where the codec would write `type`.
template <>
struct JsonCodec<server::TableEvent> {
  static constexpr std::string_view typescript = "unknown";

  static Json write(const server::TableEvent& event) {
    constexpr std::size_t most_members = 7;
    JsonObject object(most_members);
    const auto write_one = [&]<class Event>(const Event& one) {
      object.emplace("kind", Event::kind);
      json_detail::write_members(object, one, json_detail::Bases<Event>(),
                                 json_detail::Members<Event>());
    };
    std::visit(write_one, event);
    return object;
  }

  template <class... Events>
  static Expected<void> read(const Json& json, std::variant<Events...>& event) {
    const auto kind = from_json<std::string_view>(member_of(json, "kind"));
    Expected<void> outcome;
    const bool is_known =
        kind && ((*kind == Events::kind &&
                  (outcome = read_json(json, event.template emplace<Events>()), true)) ||
                 ...);
    return is_known ? outcome : in_field({"unknown_value"}, "kind");
  }
};

namespace server {

/// A `Commit` under the names that the database has.
struct CommitJson {
  static constexpr std::string_view optional_members = "watchers";

  Moment at = 0;
  NodeId node = 0;
  int watchers = 0;
  std::vector<TableEvent> facts{};
};
BOOST_DESCRIBE_STRUCT(CommitJson, (), (at, node, watchers, facts))

std::string commit_text(const Commit& commit) {
  return boost::json::serialize(
      to_json(CommitJson{commit.at, commit.node, commit.watchers, commit.events}));
}

Commit parse_commit(std::string_view text) {
  auto json = parse_stored<CommitJson>(text);
  return {json.at, json.node, std::move(json.facts), json.watchers};
}

}  // namespace server
}  // namespace ply
