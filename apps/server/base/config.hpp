#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ply::server {

/// The operator's settings. `number_flags` describes each number.
struct Config {
  static constexpr int day = 24 * 3'600;

  std::string host = "127.0.0.1";
  int port = 8080;
  std::string database = "plyboard.db";
  std::string base_path{};
  std::string public_url{};
  std::string trusted_proxies{};
  std::string metrics_clients{};
  /// True if public and quick tables show the names and documents that people type.
  bool shows_typed_names = false;

  int message_bytes = 4'096;
  int message_rate = 50;
  int backlog_bytes = 256 * 1'024;
  int connections = 20'000;
  int tables = 50'000;
  int watchers = 500;
  int address_connections = 1'000;
  int address_tables = 300;
  int address_rate = 50;
  int address_kilobytes = 1'000;

  int silence_seconds = 30;
  int away_seconds = 30;
  int long_away_seconds = 3 * day;
  int aside_seconds = 120;
  int lobby_seconds = day;
  int idle_seconds = 30 * day;
  int keep_seconds = 30 * day;

  int bot_threads = 0;
  int bot_pause_ms = 600;
};

/// A command-line flag that sets a number in `Config`. An environment variable can set it too.
struct NumberFlag {
  std::string_view flag{};
  int Config::* member = nullptr;
  int min = 1;
  int max = 1'000'000'000;
  std::string_view about{};
};

std::span<const NumberFlag> number_flags();

/// Returns "PLYBOARD_BOT_THREADS" for "--bot-threads".
std::string environment_variable_of(std::string_view flag);

}  // namespace ply::server
