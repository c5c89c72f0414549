#include "apps/server/table/client_messages.hpp"

#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cctype>
#include <cmath>

#include "apps/server/base/secrets.hpp"
#include "apps/server/base/typed_text.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

constexpr int max_chat_letters = 280;
constexpr int max_entropy_bytes = 128;
constexpr int max_id_bytes = 64;
constexpr std::size_t max_join_name_bytes = 120;

constexpr auto phrase_codes = std::to_array<std::string_view>(
    {"hello", "good_luck", "nice_move", "oops", "thanks", "good_game", "one_more", "bye"});

/// Reads the members of a message, and keeps the first thing that is wrong with them.
class Members {
 public:
  explicit Members(const Json& json) : message_(json) {}

  bool has(std::string_view key) const { return message_[key].is_present(); }

  std::string text(std::string_view key) { return std::string(kept(message_[key].text())); }
  std::string any_text(std::string_view key) { return has(key) ? text(key) : ""; }
  int number(std::string_view key) { return kept(message_[key].number()); }
  std::optional<int> any_number(std::string_view key) {
    return has(key) ? std::optional(number(key)) : std::nullopt;
  }
  bool flag(std::string_view key) { return kept(message_[key].flag()); }

  /// The place of a member among `choices`.
  std::size_t choice(std::string_view key, std::span<const std::string_view> choices) {
    const std::string value = text(key);
    const auto found = std::ranges::find(choices, value);
    if (found != choices.end()) return found - choices.begin();
    refuse(key, {"unknown_choice", {{"value", value}, {"choices", comma_list(choices)}}});
    return 0;
  }

  std::string id() {
    if (!has("id")) return "";
    const Json& id = message_["id"].json();
    // A number such as 1e999 is read as infinity, which JSON cannot write.
    const bool is_finite_number = id.is_double() ? std::isfinite(id.get_double()) : id.is_number();
    if (!is_finite_number && (!id.is_string() || id.get_string().size() > max_id_bytes)) {
      refuse("id", {"bad_id", {{"limit", max_id_bytes}}});
    }
    return boost::json::serialize(id);
  }

  void refuse(std::string_view key, Error error) {
    if (!error_) error_ = message_[key].blame(std::move(error)).error();
  }

  const std::optional<Error>& error() const { return error_; }

 private:
  template <class Value>
  Value kept(const Expected<Value>& read) {
    if (!read && !error_) error_ = read.error();
    return read.value_or(Value{});
  }

  Field message_;
  std::optional<Error> error_;
};

ClientMessage read_join(Members& members) {
  message::Join join{.token = members.any_text("token"),
                     .host_token = members.any_text("host_token"),
                     .name = as_one_line(members.any_text("name")),
                     .entropy = members.any_text("entropy"),
                     .since = std::max(members.any_number("since").value_or(0), 0),
                     .only_watches = members.has("watch") && members.flag("watch"),
                     .seat = members.any_number("seat")};
  join.is_token_new = join.token.size() < min_token_bytes;
  if (join.is_token_new) join.token = new_token();
  if (join.name.size() > max_join_name_bytes) {
    members.refuse("name",
                   {"name_too_long", {{"limit", static_cast<long long>(max_join_name_bytes)}}});
  }
  const auto is_plain = [](unsigned char letter) {
    return std::isgraph(letter) != 0 && letter != ':';
  };
  if (join.entropy.size() > max_entropy_bytes || !std::ranges::all_of(join.entropy, is_plain)) {
    members.refuse("entropy", {"bad_entropy", {{"limit", max_entropy_bytes}}});
  }
  return join;
}

ClientMessage read_move(Members& members) {
  return message::Move{members.number("seq"), members.text("move"), members.id(),
                       members.any_number("ms")};
}

ClientMessage read_chat(Members& members) {
  if (members.has("phrase")) {
    return message::Chat{std::string(phrase_codes[members.choice("phrase", phrase_codes)]), true};
  }
  std::string line = as_one_line(members.text("text"));
  if (line.empty()) members.refuse("text", {"chat_empty"});
  if (letter_count(line) > max_chat_letters) {
    members.refuse("text", {"chat_too_long", {{"limit", max_chat_letters}}});
  }
  return message::Chat{std::move(line)};
}

template <bool IsInFavour>
ClientMessage read_vote(Members& members) {
  return message::Vote{static_cast<OfferKind>(members.choice("kind", offer_names)), IsInFavour};
}

struct Reader {
  std::string_view type;
  ClientMessage (*read)(Members&);
};

constexpr auto readers = std::to_array<Reader>({
    {"move", read_move},
    {"join", read_join},
    {"ping", [](Members&) -> ClientMessage { return message::Ping{}; }},
    {"show", [](Members&) -> ClientMessage { return message::Show{}; }},
    {"offer", read_vote<true>},
    {"decline", read_vote<false>},
    {"chat", read_chat},
    {"switch_chat",
     [](Members& of) -> ClientMessage { return message::SwitchChat{of.flag("on")}; }},
    {"claim", [](Members& of) -> ClientMessage { return message::Claim{of.number("seat")}; }},
    {"cover", [](Members& of) -> ClientMessage { return message::Cover{of.number("seat")}; }},
    {"fill", [](Members& of) -> ClientMessage { return message::Fill{of.any_number("level")}; }},
    {"stand", [](Members& of) -> ClientMessage { return message::Stand{of.any_number("seat")}; }},
});

constexpr auto message_types = [] {
  std::array<std::string_view, readers.size()> types;
  std::ranges::transform(readers, types.begin(), &Reader::type);
  return types;
}();

}  // namespace

Expected<ClientMessage> parse_message(std::string_view text) {
  boost::json::error_code error;
  const Json json = boost::json::parse(text, error);
  if (error || !json.is_object()) return fail("malformed");
  Members members(json);
  ClientMessage message = readers[members.choice("type", message_types)].read(members);
  if (members.error()) return std::unexpected(*members.error());
  return message;
}

}  // namespace ply::server
