// The manager's side of the Gomocup protocol: it asks another engine for its moves.

#include "engine/core/text.hpp"
#include "games/gomoku/formats/replayed_match.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/protocols/gomocup.hpp"

namespace ply::gomoku {
namespace {

constexpr int memory_bytes = 350 << 20;

class GomocupManager {
 public:
  GomocupManager(Channel& engine, Clock clock) : engine_(engine), clock_(clock) {}
  GomocupManager(const GomocupManager&) = delete;
  GomocupManager& operator=(const GomocupManager&) = delete;
  ~GomocupManager() { engine_.send("END"); }

  Expected<std::string> ask(const AnyMatch& match, const MoveTime& move_time) {
    const ReplayedMatch game(match);
    const int size = game.rules.size();
    if (!known_moves_) {
      if (const auto started = start(game); !started) return failure(started);
    }
    engine_.send("INFO timeout_turn " + std::to_string(move_time.milliseconds));
    engine_.send("INFO time_left 2147483647");
    send_position(game);
    known_moves_ = game.end.played.size() + 1;
    const auto reply = next_reply(move_time.deadline(clock_));
    if (!reply) return reply;
    if (game.rules.variant().has_fouls && *reply == "-1,-1") return "pass";
    const auto point = parse_gomocup_point(*reply, size);
    if (!point) return fail("engine_said", {{"text", *reply}});
    return game.rules.point_name(*point);
  }

 private:
  Expected<void> start(const ReplayedMatch& game) {
    engine_.send("START " + std::to_string(game.rules.size()));
    const auto reply = next_reply(clock_() + engine_start_milliseconds);
    if (!reply) return failure(reply);
    if (lower_case(*reply) != "ok") return fail("engine_said", {{"text", *reply}});
    engine_.send("INFO rule " + std::to_string(rule_number(game.rule)));
    engine_.send("INFO timeout_match 0");
    engine_.send("INFO max_memory " + std::to_string(memory_bytes));
    engine_.send("INFO game_type 1");
    return {};
  }

  void send_position(const ReplayedMatch& game) {
    const State& state = game.end;
    const int size = game.rules.size();
    if (state.grid.stone_count() == 0) return engine_.send("BEGIN");
    if (known_moves_ == state.played.size() - 1 && state.played.back() != no_point) {
      return engine_.send("TURN " + gomocup_text(state.played.back(), size));
    }
    engine_.send("BOARD");
    for (const Point point : in_playing_order(game)) {
      const bool is_own = state.grid.at(point) == state.next_colour;
      engine_.send(gomocup_text(point, size) + (is_own ? ",1" : ",2"));
    }
    engine_.send("DONE");
  }

  /// Many engines go by the order alone, so the stones of a given position take turns too.
  static std::vector<Point> in_playing_order(const ReplayedMatch& game) {
    const std::array given{game.start.grid.points_with(black), game.start.grid.points_with(white)};
    std::vector<Point> points;
    for (std::size_t index = 0; index < std::max(given[0].size(), given[1].size()); ++index) {
      for (const auto& stones : given) {
        if (index < stones.size()) points.push_back(stones[index]);
      }
    }
    points.insert(points.end(), game.end.played.begin(), game.end.played.end());
    std::erase(points, no_point);
    return points;
  }

  /// The engine's next line, skipping messages and debugging output.
  Expected<std::string> next_reply(double deadline) {
    while (true) {
      const auto line = engine_.receive(deadline);
      if (!line) return line;
      const std::string_view reply = trimmed(*line);
      const std::string lower = lower_case(reply);
      if (lower.starts_with("suggest ")) {
        engine_.send("PLAY " + std::string(reply.substr(reply.find(' ') + 1)));
      } else if (!reply.empty() && !lower.starts_with("message") && !lower.starts_with("debug")) {
        return std::string(reply);
      }
    }
  }

  Channel& engine_;
  Clock clock_;
  /// The number of moves that the engine knows, including its own last one. It is empty before
  /// START.
  std::optional<std::size_t> known_moves_;
};

}  // namespace

std::string gomocup_text(Point point, int size) {
  return std::to_string(file_of(point)) + ',' + std::to_string(row_of(point, size));
}

std::optional<Point> parse_gomocup_point(std::string_view text, int size) {
  const auto fields = split(text, ", \t");
  if (fields.size() != 2) return std::nullopt;
  const int column = parse_int(fields[0]).value_or(-1);
  const int row = parse_int(fields[1]).value_or(-1);
  if (column < 0 || column >= size || row < 0 || row >= size) return std::nullopt;
  return point_at(column, size - 1 - row);
}

Expected<void> check_for_gomocup(const AnyMatch& match) {
  if (match.options().choice("opening") != "free") return fail("gomocup_opening");
  return {};
}

EngineClient gomocup_client(Channel& engine, Clock clock) {
  return engine_client<GomocupManager>(engine, clock);
}

}  // namespace ply::gomoku
