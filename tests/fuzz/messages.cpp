// A libFuzzer target for all that a table does with its sockets' messages. The first byte picks the
// table. Each line after it is a person, a wait, and a message or a coming or going.

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/text.hpp"
#include "tests/support/dry_table.hpp"

namespace ply::server {
namespace {

constexpr std::array clocks{"\"\"", R"("1+1")", R"({"turn_ms":5000})"};

std::string request_for(std::size_t choice) {
  const Games games = registered_games();
  const GameInfo& game = games[choice % games.size()].info;
  return R"({"game":")" + std::string(game.id) + R"(","seats":"human,human)" +
         (game.max_seats > 2 ? ",bot:1" : "") + R"(","clock":)" +
         clocks[choice / games.size() % clocks.size()] + "}";
}

/// Random bytes are seldom a legal move, so a line may also pick one.
std::string legal_move(const Table& table, Seat seat, std::size_t choice) {
  if (table.phase() != Phase::playing || !table.match().turn().allows(seat)) return "";
  const auto moves = table.match().position().moves(seat);
  if (moves.empty()) return "";
  return R"({"type":"move","seq":)" + std::to_string(table.seq()) + R"(,"move":")" +
         moves[choice % moves.size()] + "\"}";
}

void act(DryTable& dry, std::string_view line) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(line[at]); };
  const int person = byte(0) % 3;
  dry.wait(Moment{1} << (byte(1) % 32U), /*most_chores=*/8);
  if (line.size() == 2) return dry.set_present(person % 2, byte(0) % 2 == 0);
  dry.send(person,
           line.size() == 3 ? legal_move(dry.table(), person % 2, byte(2)) : line.substr(2));
}

void check_news(const DryTable& dry) {
  const Table& table = dry.table();
  std::vector<std::string> news{table_news(table, dry.config), position_news(table)};
  for (int seq = 1; seq <= table.seq(); ++seq) news.push_back(entry_news(table, seq));
  for (const ChatLine& line : table.chat()) news.push_back(chat_news(line));
  for (const std::string& text : news) std::ignore = boost::json::parse(text);
}

}  // namespace
}  // namespace ply::server

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view script(reinterpret_cast<const char*>(data) + 1, size - 1);
  ply::server::DryTable dry(ply::server::request_for(data[0]));
  for (const std::string_view line : ply::split(script, "\n")) {
    if (line.size() >= 2) ply::server::act(dry, line);
  }
  ply::server::check_news(dry);
  if (!dry.reads_back()) std::abort();
  return 0;
}
