// The engine's side of UCI, between searches.

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/chess/exchange/uci.hpp"
#include "games/chess/exchange/uci_search.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

using Words = std::span<const std::string_view>;

struct Spin {
  std::string_view name;
  int UciOptions::* value;
  int min;
  int max;
};

constexpr std::array<Spin, 5> spins{{{"Threads", &UciOptions::threads, 1, 256},
                                     {"Hash", &UciOptions::hash_megabytes, 1, 2'048},
                                     {"MultiPV", &UciOptions::variations, 1, 256},
                                     {"Level", &UciOptions::level, 1, Bot::top_level},
                                     {"Move Overhead", &UciOptions::overhead, 0, 5'000}}};

/// The words after `first` and before `last`, or to the end.
std::string words_between(Words words, std::string_view first, std::string_view last) {
  std::string text;
  const auto start = std::ranges::find(words, first);
  if (start == words.end()) return text;
  for (auto word = start + 1; word != words.end() && *word != last; ++word)
    text.append(*word).append(" ");
  return std::string(trimmed(text));
}

class Engine {
 public:
  Engine(Channel& manager, const Host& host)
      : manager_(manager), host_(host), random_(static_cast<std::uint64_t>(host.clock() * 1'000)) {}

  void run() {
    while (const auto line = next_line()) {
      const auto words = split(*line, whitespace);
      // The protocol has an engine pass over words that it does not know.
      Words rest = words;
      while (!rest.empty() && rest.front() != "quit" && !obey(rest.front(), rest.subspan(1)))
        rest = rest.subspan(1);
      if (!rest.empty() && rest.front() == "quit") return;
      if (rest.empty() && !words.empty()) tell("unknown command " + shortened(words.front(), 40));
    }
  }

 private:
  Expected<std::string> next_line() {
    if (postponed_.empty()) return manager_.receive(std::nullopt);
    std::string line = std::move(postponed_.front());
    postponed_.pop_front();
    return line;
  }

  void tell(const std::string& text) { manager_.send("info string " + text); }

  /// False for a word that is no command.
  bool obey(std::string_view command, Words words) {
    if (command == "uci") {
      introduce();
    } else if (command == "isready") {
      manager_.send("readyok");
    } else if (command == "setoption") {
      set_option(words_between(words, "name", "value"),
                 lower_case(words_between(words, "value", "")));
    } else if (command == "ucinewgame") {
      bot_.reset();
    } else if (command == "position") {
      set_position(words);
    } else if (command == "go") {
      go(words);
    } else {
      return command == "stop" || command == "ponderhit" || command == "debug" ||
             command == "register";
    }
    return true;
  }

  void introduce() {
    manager_.send("id name Plyboard " + std::string(host_.version));
    manager_.send("id author the Plyboard project");
    for (const auto& [name, value, min, max] : spins) {
      manager_.send("option name " + std::string(name) + " type spin default " +
                    std::to_string(UciOptions().*value) + " min " + std::to_string(min) + " max " +
                    std::to_string(max));
    }
    manager_.send("option name Ponder type check default false");
    manager_.send("option name UCI_Chess960 type check default false");
    manager_.send("option name Clear Hash type button");
    manager_.send("uciok");
  }

  void set_option(const std::string& name, const std::string& value) {
    const std::string key = lower_case(name);
    if (key == "hash" || key == "clear hash") bot_.reset();
    if (key == "uci_chess960") {
      options_.variant = value == "true" ? Variant::chess960 : Variant::standard;
      return;
    }
    for (const Spin& spin : spins) {
      if (key != lower_case(spin.name)) continue;
      const auto number = parse_int(value);
      if (!number) return tell("option " + name + " takes a whole number");
      options_.*spin.value = std::clamp(*number, spin.min, spin.max);
      return;
    }
    if (key != "clear hash" && key != "ponder") tell("unknown option " + shortened(name, 40));
  }

  /// After a bad one there is no position, so that no move is given for the wrong one.
  void set_position(Words words) {
    state_.reset();
    const bool is_start = std::ranges::count(words, "startpos") > 0;
    const auto position = is_start
                              ? start_position()
                              : parse_fen(words_between(words, "fen", "moves"), options_.variant);
    if (!position) return tell("the position is refused: " + position.error().code);
    State state{*position};
    const std::string moves = words_between(words, "moves", "");
    for (const std::string_view text : split(moves, " ")) {
      const auto move = parse_board_move(state.position, text);
      if (!move)
        return tell("the move " + shortened(text, 40) + " is refused: " + move.error().code);
      state.play(*move);
    }
    state_ = std::move(state);
  }

  void go(Words words) {
    if (!state_) return manager_.send("bestmove 0000");
    UciLimits limits(words, state_->position, options_.overhead);
    if (limits.perft) return divide(*limits.perft);
    if (!bot_) bot_.emplace(rules_, static_cast<std::size_t>(options_.hash_megabytes) << 20U);
    UciSearch(manager_, host_, options_, std::move(limits), postponed_)
        .run(*bot_, *state_, random_.next());
  }

  void divide(int depth) {
    std::uint64_t total = 0;
    for (const BoardMove move : legal_moves(state_->position)) {
      const std::uint64_t leaves = count_leaves(state_->position.after(move), depth - 1);
      manager_.send(coordinate_text(move, options_.variant) + ": " + std::to_string(leaves));
      total += leaves;
    }
    manager_.send("Nodes searched: " + std::to_string(total));
  }

  Channel& manager_;
  Host host_;
  Random random_;
  UciOptions options_;
  Rules rules_;
  std::optional<State> state_ = rules_.start();
  std::optional<Bot> bot_;
  std::deque<std::string> postponed_;
};

}  // namespace

void serve_uci(Channel& manager, const Host& host) {
  Engine(manager, host).run();
}

}  // namespace ply::chess
