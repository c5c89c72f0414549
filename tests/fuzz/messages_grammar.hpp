#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/table/table.hpp"

// A grammar of what clients send. The fuzzer's bytes are its choices, and a byte of 0 always makes
// the ordinary one, so most texts are well formed but for one or two odd parts. They are put
// together by hand, because a serialiser would never write the odd ones.

namespace ply::server::fuzz {

/// Makes choices from the fuzzer's bytes, and from zeros once they are used up.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool is_used_up() const { return bytes_.empty(); }

  /// `count` is at most 256.
  std::size_t below(std::size_t count) {
    if (bytes_.empty()) return 0;
    const std::size_t choice = bytes_.front() % count;
    bytes_ = bytes_.subspan(1);
    return choice;
  }

  /// The fuzzer favours the bytes 0 and 255, so neither of them selects a rare choice.
  bool one_in(std::size_t count) { return below(count) == count / 2; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(std::min<std::size_t>(items.size(), 256))];
  }

  std::string raw_bytes(std::size_t most) {
    const std::size_t wanted = below(most + 1);
    const auto taken = bytes_.first(std::min(wanted, bytes_.size()));
    bytes_ = bytes_.subspan(taken.size());
    return {taken.begin(), taken.end()};
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

class Grammar {
 public:
  explicit Grammar(Choices& choices) : choices_(choices) {}

  /// A socket's message from the person in `seat`, who may have none.
  std::string message(const Table& table, std::optional<Seat> seat) {
    const std::string_view type = choices_.pick(types);
    Members members{{"type", quoted(type)}};
    if (type == "move") {
      members.push_back({"seq", std::to_string(table.seq())});
      members.push_back({"move", move(table, seat)});
      maybe_add(members, "id", choices_.one_in(2) ? text() : number());
      maybe_add(members, "ms", number());
    } else if (type == "join") {
      for (const auto* key : {"name", "token", "entropy"}) maybe_add(members, key, text());
      for (const auto* key : {"since", "seat", "picture"}) maybe_add(members, key, number());
      maybe_add(members, "watch", flag());
    } else if (type == "offer" || type == "accept" || type == "decline") {
      add_offer(members, type, table);
    } else if (type == "chat") {
      members.push_back(choices_.one_in(4) ? Member{"phrase", "\"oops\""} : Member{"text", text()});
    } else if (type == "switch_chat") {
      members.push_back({"on", flag()});
    } else if (type == "fill" || type == "stand" || type == "claim" || type == "cover") {
      maybe_add(members, type == "fill" ? "level" : "seat", number());
    }
    return damaged(object(std::move(members)));
  }

  /// The body of a request for a table.
  std::string table_request(const GameInfo& game) {
    Members members;
    add_game(members, game);
    maybe_add(members, "seats", choices_.one_in(2) ? "[" + value() + "]" : "\"human,bot:max\"");
    maybe_add(members, "clock", object({{choices_.pick(clock_keys), number()}}));
    if (choices_.one_in(4)) members.push_back({"position", text()});
    maybe_add(members, "public", flag());
    maybe_add(members, "start", choices_.one_in(4) ? text() : "\"by_host\"");
    return damaged(object(std::move(members)));
  }

 private:
  struct Member {
    std::string_view key;
    std::string value;
  };
  using Members = std::vector<Member>;

  static constexpr auto types = std::to_array<std::string_view>(
      {"move",    "move", "move",        "move",  "join",  "offer", "offer",
       "decline", "chat", "switch_chat", "claim", "cover", "fill",  "stand",
       "ping",    "show", "accept",      "start", "close", "abort"});
  static constexpr auto offer_kinds =
      std::to_array<std::string_view>({"draw", "take_back", "rematch", "other_game"});
  static constexpr auto keys = std::to_array<std::string_view>(
      {"id", "type", "seq", "seat", "host_token", "text", "", "__proto__", "\\u0000", "dice"});
  static constexpr auto clock_keys =
      std::to_array<std::string_view>({"start_ms", "turn_ms", "increment_ms"});
  static constexpr auto reserved_moves = std::to_array<std::string_view>(
      {"resign", "time-out", "leave", "agree-draw", "take-back-to:0", "abort", "1@resign"});
  static constexpr auto odd_numbers = std::to_array<std::string_view>(
      {"-1", "-0", "1.0", "0.1", "60000", "2147483647", "2147483648", "-2147483648",
       "9223372036854775808", "18446744073709551616", "1.7976931348623157e308", "4.9e-324", "NaN",
       "-Infinity", "01", "1."});
  /// These are written as they appear inside a JSON string.
  static constexpr auto odd_characters = std::to_array<std::string_view>(
      {"a",       " ",       "\\\"",       "\\\\",    "\\n",      "\\u0000", "\\u001b",
       "\\u0085", "\\u2028", "\\u202e",    "\\u200b", "\\u0301",  "\\uffff", "\\ud83d\\ude00",
       "\\ud800", "é",       "象",         "\xFF",    "\xC0\x80", "{limit}", ":",
       "-",       "=",       "99999999999"});

  static std::string quoted(std::string_view inside) {
    return std::string("\"").append(inside).append("\"");
  }

  void maybe_add(Members& members, std::string_view key, std::string value) {
    if (choices_.one_in(2)) members.push_back({key, std::move(value)});
  }

  void add_game(Members& members, const GameInfo& game) {
    members.push_back({"game", quoted(game.id)});
    if (!game.options.empty() && choices_.one_in(2)) {
      members.push_back({"options", object({{choices_.pick(game.options).key, value()}})});
    }
  }

  /// An answer mostly names the latest offer of its kind.
  void add_offer(Members& members, std::string_view type, const Table& table) {
    const std::size_t kind = choices_.below(offer_kinds.size());
    members.push_back({"kind", quoted(offer_kinds[kind])});
    if (type == "offer" && offer_kinds[kind] == "other_game") {
      add_game(members, choices_.pick(table.games()).info);
    }
    if (type == "offer") return maybe_add(members, "new", flag());
    const int id = table.offer(static_cast<OfferKind>(kind)).id;
    if (type == "decline" && choices_.one_in(2)) return;
    members.push_back({"offer", choices_.one_in(4) ? number() : std::to_string(id)});
  }

  std::string flag() { return choices_.one_in(2) ? "true" : "false"; }

  std::string number() {
    if (!choices_.one_in(2)) return std::to_string(choices_.below(8));
    if (!choices_.one_in(2)) return std::string(choices_.pick(odd_numbers));
    std::string digits = std::to_string(static_cast<int>(choices_.below(256)) - 100);
    digits += choices_.one_in(4) ? "e-" : "e";
    return digits + std::to_string(choices_.below(256) * 4);
  }

  std::string characters() {
    if (choices_.one_in(4)) return choices_.raw_bytes(12);
    std::string inside(choices_.pick(odd_characters));
    // Long enough to pass the limits on ids, names and chat.
    if (choices_.one_in(16)) return inside.append(choices_.below(256) + 50, 'x').append(inside);
    return inside.append(choices_.pick(odd_characters));
  }

  std::string text() { return choices_.one_in(2) ? quoted(characters()) : "\"Ada\""; }

  std::string value() {
    switch (choices_.below(7)) {
      case 0:
        return number();
      case 1:
        return text();
      case 2:
        return flag();
      case 3:
        return "null";
      case 4:
        return "{\"a\":" + number() + '}';
      case 5:
        return R"("{\"a\":)" + number() + "}\"";
      default:
        const std::size_t depth = choices_.below(40) + 1;
        return std::string(depth, '[') + std::string(depth, ']');
    }
  }

  /// Mostly a legal move, and otherwise a reserved one, or a legal one with a part changed.
  std::string move(const Table& table, std::optional<Seat> seat) {
    if (choices_.one_in(8)) return quoted(choices_.pick(reserved_moves));
    if (!seat || table.phase() != Phase::playing || !table.match().turn().allows(*seat)) {
      return text();
    }
    const AnyPosition& position = table.match().position();
    std::vector<std::string> moves;
    if (choices_.one_in(2))
      moves = choices_.one_in(2) ? position.examples(*seat) : position.moves(*seat);
    std::string chosen = moves.empty() ? position.default_move(*seat) : choices_.pick(moves);
    if (choices_.one_in(4)) {
      const std::size_t at = choices_.below(std::min<std::size_t>(chosen.size() + 1, 256));
      const std::size_t replaced = choices_.below(3);
      chosen.replace(at, replaced, characters());
    }
    return quoted(chosen);
  }

  /// Now and then one member has any value or is missing, or there is one more.
  std::string object(Members members) {
    if (choices_.one_in(8)) {
      const std::size_t at = choices_.below(members.size());
      members[at].value = value();
    }
    if (choices_.one_in(16)) {
      members.erase(members.begin() + static_cast<std::ptrdiff_t>(choices_.below(members.size())));
    }
    if (choices_.one_in(16)) members.push_back({choices_.pick(keys), value()});
    std::string json = "{";
    for (const Member& member : members) {
      json.append(json.size() > 1 ? ",\"" : "\"").append(member.key).append("\":");
      json.append(member.value);
    }
    return json + '}';
  }

  /// Now and then some bytes are overwritten, or the end is cut off.
  std::string damaged(std::string json) {
    if (!choices_.one_in(32)) return json;
    const std::size_t at = choices_.below(std::min<std::size_t>(json.size(), 256));
    const std::string bytes = choices_.raw_bytes(8);
    return json.replace(at, bytes.empty() ? json.size() : bytes.size(), bytes);
  }

  Choices& choices_;
};

}  // namespace ply::server::fuzz
