#include "apps/server/table/client_messages.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <cctype>

#include "apps/server/base/secrets.hpp"
#include "apps/server/base/typed_text.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

constexpr int max_chat_letters = 280;
constexpr int max_entropy_bytes = 128;
constexpr int max_join_name_bytes = 120;
constexpr int max_picture = 99;

template <class Enum>
std::vector<std::string_view> enum_names() {
  std::vector<std::string_view> names;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto value) { names.emplace_back(value.name); });
  return names;
}

template <class... Messages>
std::vector<std::string_view> type_names(std::type_identity<std::variant<Messages...>> /*all*/) {
  return {Messages::type...};
}

std::vector<std::string_view> choices_for(std::string_view field) {
  if (field == "kind") return enum_names<OfferKind>();
  if (field == "phrase") return enum_names<ChatPhrase>();
  return type_names(std::type_identity<ClientMessage>());
}

/// The protocol reports an unknown name as `unknown_choice`, with the names that are allowed.
Error with_choices(Error error) {
  if (error.code != "unknown_value") return error;
  error.code = "unknown_choice";
  error.details.push_back({"choices", comma_list(choices_for(error.place.details.front().text))});
  return error;
}

Expected<void> check_and_clean(JoinRequest& join) {
  join.name = as_one_line(join.name);
  join.since = std::max(join.since, 0);
  join.is_token_new = join.token.size() < min_token_bytes;
  if (join.is_token_new) join.token = new_token();
  if (join.name.size() > max_join_name_bytes) {
    return in_field({"name_too_long", {{"limit", max_join_name_bytes}}}, "name");
  }
  if (join.picture < 0 || join.picture > max_picture) {
    return in_field({"bad_picture", {{"max", max_picture}}}, "picture");
  }
  const auto is_plain = [](unsigned char letter) {
    return std::isgraph(letter) != 0 && letter != ':';
  };
  if (join.entropy.size() > max_entropy_bytes || !std::ranges::all_of(join.entropy, is_plain)) {
    return in_field({"bad_entropy", {{"limit", max_entropy_bytes}}}, "entropy");
  }
  return {};
}

Expected<void> check_and_clean(ChatRequest& chat) {
  if (chat.phrase) return {};
  if (!chat.text) return in_field({"missing"}, "text");
  chat.text = as_one_line(*chat.text);
  if (chat.text->empty()) return in_field({"chat_empty"}, "text");
  if (letter_count(*chat.text) > max_chat_letters) {
    return in_field({"chat_too_long", {{"limit", max_chat_letters}}}, "text");
  }
  return {};
}

}  // namespace

Expected<ClientMessage> parse_message(std::string_view text) {
  boost::json::error_code error;
  const Json json = boost::json::parse(text, error);
  if (error || !json.is_object()) return fail("malformed");
  auto message = from_json<ClientMessage>(json);
  if (!message) return std::unexpected(with_choices(std::move(message.error())));

  Expected<void> checked;
  if (auto* move = std::get_if<MoveRequest>(&*message)) {
    if (move->id) move->id_text = boost::json::serialize(move->id->value);
  } else if (auto* join = std::get_if<JoinRequest>(&*message)) {
    checked = check_and_clean(*join);
  } else if (auto* chat = std::get_if<ChatRequest>(&*message)) {
    checked = check_and_clean(*chat);
  }
  if (!checked) return failure(checked);
  return message;
}

}  // namespace ply::server
