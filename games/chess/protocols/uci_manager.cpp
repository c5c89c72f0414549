// The manager's side of UCI: it asks another engine for its moves.

#include "engine/core/text.hpp"
#include "games/chess/formats/replayed_match.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/protocols/uci.hpp"

namespace ply::chess {
namespace {

/// An engine is told its own clock for both sides.
std::string go_command(const MoveTime& move_time) {
  if (!move_time.clock) return "go movetime " + std::to_string(move_time.milliseconds);
  const std::string left = std::to_string(move_time.clock->start_ms);
  const std::string increment = std::to_string(move_time.clock->increment_ms);
  return "go wtime " + left + " btime " + left + " winc " + increment + " binc " + increment;
}

class UciManager {
 public:
  UciManager(Channel& engine, Clock clock) : engine_(engine), clock_(clock) {}
  UciManager(const UciManager&) = delete;
  UciManager& operator=(const UciManager&) = delete;
  ~UciManager() { engine_.send("quit"); }

  Expected<std::string> ask(const AnyMatch& match, const MoveTime& move_time) {
    const ReplayedMatch game(match);
    if (!has_started_) {
      if (const auto started = start(game.rules.variant()); !started) return failure(started);
      has_started_ = true;
    }
    std::string position =
        "position fen " + fen_of(game.start) + (game.plies.empty() ? "" : " moves");
    for (const auto& ply : game.plies)
      position += ' ' + coordinate_text(ply.move, game.rules.variant());
    engine_.send(position);
    engine_.send(go_command(move_time));
    const auto reply = await("bestmove", move_time.deadline(clock_));
    if (!reply) return reply;
    const auto words = split(*reply, whitespace);
    // Only a move in coordinates is passed on, so that an engine cannot send an entry such as a
    // take-back.
    if (words.size() < 2 || !parse_square(words[1].substr(0, 2)))
      return fail("engine_said", {{"text", *reply}});
    return std::string(words[1]);
  }

 private:
  /// Another engine is given one thread, and neither a book nor the opponent's time.
  Expected<std::string> start(Variant variant) {
    const double deadline = clock_() + engine_start_milliseconds;
    engine_.send("uci");
    if (auto greeted = await("uciok", deadline); !greeted) return greeted;
    for (const std::string_view setting :
         {"Threads value 1", "Ponder value false", "OwnBook value false"}) {
      const std::string name =
          "name " + std::string(setting.substr(0, setting.find(' '))) + " type";
      if (options_.contains(name)) engine_.send("setoption name " + std::string(setting));
    }
    if (variant == Variant::chess960) engine_.send("setoption name UCI_Chess960 value true");
    engine_.send("ucinewgame");
    engine_.send("isready");
    return await("readyok", deadline);
  }

  Expected<std::string> await(std::string_view word, double deadline) {
    constexpr std::size_t max_option_bytes = 100'000;
    while (true) {
      auto line = engine_.receive(deadline);
      if (!line || trimmed(*line).starts_with(word)) return line;
      if (line->starts_with("option") && options_.size() < max_option_bytes) options_ += *line;
    }
  }

  Channel& engine_;
  Clock clock_;
  bool has_started_ = false;
  std::string options_;  ///< The engine's `option` lines.
};

}  // namespace

EngineClient uci_client(Channel& engine, Clock clock) {
  return engine_client<UciManager>(engine, clock);
}

}  // namespace ply::chess
