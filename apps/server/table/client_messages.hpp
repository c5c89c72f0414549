#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "apps/server/table/table.hpp"

// What a client can send. docs/protocol.md gives the meaning of each.

namespace ply::server::message {

struct Join {
  std::string token{};  ///< The client's own if that is long enough, and else a new one.
  bool is_token_new = false;
  std::string host_token{};
  std::string name{};
  std::string entropy{};
  int since = 0;
  bool only_watches = false;
  std::optional<Seat> seat{};
};

struct Move {
  int seq = 0;
  std::string move{};
  std::string id{};  ///< As JSON, or empty.
  std::optional<int> spent_ms{};
};

struct Vote {
  OfferKind offer = OfferKind::draw;
  bool is_in_favour = true;
};

struct Chat {
  std::string text{};
  bool is_phrase = false;
};

struct SwitchChat {
  bool is_on = true;
};

struct Claim {
  Seat seat = 0;
};

struct Cover {
  Seat seat = 0;
};

struct Fill {
  std::optional<int> level{};
};

struct Stand {
  std::optional<Seat> seat{};
};

struct Ping {};
struct Show {};

}  // namespace ply::server::message

namespace ply::server {

using ClientMessage = std::variant<message::Join, message::Move, message::Vote, message::Chat,
                                   message::SwitchChat, message::Claim, message::Cover,
                                   message::Fill, message::Stand, message::Ping, message::Show>;

/// Checks the form of a message. Whether it is allowed is for the `MessageHandler`.
Expected<ClientMessage> parse_message(std::string_view text);

}  // namespace ply::server
