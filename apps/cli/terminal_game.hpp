#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "apps/cli/game_saver.hpp"
#include "apps/cli/input_lines.hpp"
#include "apps/cli/match_printer.hpp"

namespace ply::cli {

/// A match in the terminal: bots and dice act by themselves, and people are asked.
class TerminalGame {
 public:
  struct Config {
    std::optional<DiceKey> dice{};  ///< If empty, people enter real dice.
    std::uint64_t bot_seed = 0;
    Clock clock = nullptr;
  };

  TerminalGame(AnyMatch& match, Config config, GameSaver& saver, Format format);

  /// Goes on until the game or the input ends, or someone quits. Returns the exit status.
  int play();

 private:
  void play_until_stopped();

  /// The entry of a bot or of the dice, or nothing if the game waits for a person.
  std::optional<Entry> automatic_entry() const;

  /// Reads lines until one changes the match. Returns false if the input ends or someone quits.
  bool ask(Actor actor);

  /// Returns whether the match changed. Throws BadInput to refuse the line.
  bool handle_line(Actor actor, std::string_view line);

  Entry typed_entry(Actor actor, std::string_view text) const;
  /// Enters a time-out instead if a clock has run out meanwhile.
  void enter(const Entry& entry);

  /// Writes the file of --save. A failure is reported, and the game goes on.
  void save_automatically();

  /// Asks what to do if stopping would lose moves. Returns false if the people want to play on.
  bool confirm_stop();
  void save(const std::string& path);

  AnyMatch& match_;
  Config config_;
  GameSaver& saver_;
  double last_saved_ms_ = 0;
  double last_entry_ms_ = 0;
  Format format_;
  MatchPrinter printer_;
  InputLines input_;
};

}  // namespace ply::cli
