#include "apps/server/base/config.hpp"

#include <array>
#include <cctype>

namespace ply::server {

std::span<const NumberFlag> number_flags() {
  constexpr int most = NumberFlag{}.max;
  static constexpr auto all = std::to_array<NumberFlag>({
      {"--port", &Config::port, 0, 65'535, "The port, or 0 for any that is free"},
      {"--max-message-bytes", &Config::message_bytes, 512, 1 << 20, "The size of a message"},
      {"--max-message-rate", &Config::message_rate, 1, most, "Messages a second on one socket"},
      {"--max-backlog-bytes", &Config::backlog_bytes, 32'768, most, "Unsent bytes for one socket"},
      {"--max-connections", &Config::connections, 1, most, "Connections to this node"},
      {"--max-tables", &Config::tables, 1, most, "Unfinished tables"},
      {"--max-watchers", &Config::watchers, 0, most, "Spectators of a table on this node"},
      {"--max-address-connections", &Config::address_connections, 1, most,
       "Connections from one address"},
      {"--max-address-tables", &Config::address_tables, 1, most,
       "Unfinished tables made from one address in a day"},
      {"--max-address-rate", &Config::address_rate, 1, most,
       "API requests a second from one address"},
      {"--max-address-kilobytes", &Config::address_kilobytes, 1, most,
       "Kilobytes of new tables an hour from one address"},
      {"--silence-seconds", &Config::silence_seconds, 2, most,
       "Drop a socket that neither answers nor reads for this long"},
      {"--away-seconds", &Config::away_seconds, 0, most,
       "An absent seat may be covered or claimed after this long"},
      {"--long-away-seconds", &Config::long_away_seconds, 0, most,
       "With no clock, an absent seat may be claimed after this long"},
      {"--aside-seconds", &Config::aside_seconds, 1, most,
       "With no clock, the time to answer a bid or an offer while others wait"},
      {"--lobby-seconds", &Config::lobby_seconds, 1, most, "Expire an idle table that never began"},
      {"--idle-seconds", &Config::idle_seconds, 1, most, "Expire an idle game"},
      {"--keep-seconds", &Config::keep_seconds, 1, most, "Delete a table this long after its end"},
      {"--bot-threads", &Config::bot_threads, 0, 256,
       "Threads for bots, or 0 for all cores but one"},
      {"--bot-pause-ms", &Config::bot_pause_ms, 0, 60'000, "The least time before a bot's move"},
  });
  return all;
}

std::string environment_variable_of(std::string_view flag) {
  std::string name = "PLYBOARD";
  for (const char letter : flag.substr(1)) {
    name += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

}  // namespace ply::server
