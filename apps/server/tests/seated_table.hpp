#pragma once

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/support/simulated_table.hpp"

namespace ply::server {

/// A table with all its people seated. When the test ends, it checks that the stored log gives the
/// same table.
class SeatedTable : public SimulatedTable {
 public:
  explicit SeatedTable(std::string_view request) : SimulatedTable(request) { seat_all(); }
  SeatedTable(const SeatedTable&) = delete;
  SeatedTable& operator=(const SeatedTable&) = delete;
  ~SeatedTable() noexcept(false) { EXPECT_TRUE(reads_back()); }

  /// `claimed_ms` is how long the person says that they thought.
  std::string move(Seat seat, std::string_view text, std::optional<int> claimed_ms = {}) {
    return send(seat, R"({"type":"move","seq":)" + std::to_string(table().seq()) + R"(,"move":")" +
                          std::string(text) + '"' +
                          (claimed_ms ? R"(,"ms":)" + std::to_string(*claimed_ms) : "") + '}');
  }

  /// Plays each move for the seat that must act.
  void play(std::string_view moves) {
    for (const std::string_view text : split(moves, " ")) EXPECT_EQ(move(on_turn(), text), "");
  }

  std::string offer(Seat seat, const std::string& kind) {
    return send(seat, R"({"type":"offer","kind":")" + kind + "\"}");
  }

  /// `type` is "accept" or "decline".
  std::string answer(Seat seat, const std::string& type, const std::string& kind, int id) {
    return send(seat, R"({"type":")" + type + R"(","kind":")" + kind + R"(","offer":)" +
                          std::to_string(id) + '}');
  }

  Seat on_turn() const { return table().match().turn().must.first(); }
  const std::string& last_move() const { return table().match().entries().back().move; }
  int left_ms(Seat seat) const { return table().match().line().clocks()->left_ms(seat); }
};

}  // namespace ply::server
