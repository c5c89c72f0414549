// The engine's side of UCI, between searches.

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/protocols/uci.hpp"
#include "games/chess/protocols/uci_search.hpp"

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

class UciEngine {
 public:
  UciEngine(Channel& manager, const HostServices& host)
      : manager_(manager), host_(host), random_(static_cast<std::uint64_t>(host.clock() * 1'000)) {}

  void run() {
    // The weights are parsed on first use, which must not happen while a clock runs.
    EvalModel::built_in();
    while (const auto line = next_line()) {
      const auto words = split(*line, whitespace);
      // The protocol tells an engine to skip words that it does not know.
      Words rest = words;
      while (!rest.empty() && rest.front() != "quit" && !handle(rest.front(), rest.subspan(1)))
        rest = rest.subspan(1);
      if (!rest.empty() && rest.front() == "quit") return;
      if (rest.empty() && !words.empty())
        send_info("unknown command " + shortened(words.front(), 40));
    }
  }

 private:
  Expected<std::string> next_line() {
    if (postponed_.empty()) return manager_.receive(std::nullopt);
    std::string line = std::move(postponed_.front());
    postponed_.pop_front();
    return line;
  }

  void send_info(const std::string& text) { manager_.send("info string " + plain_text(text)); }

  Bot& bot() {
    if (!bot_) bot_.emplace(rules_, static_cast<std::size_t>(options_.hash_megabytes) << 20U);
    return *bot_;
  }

  /// Runs `work`, and tells the manager if the system gave a smaller table than was asked for.
  template <class Work>
  void warn_if_table_shrinks(const Work& work) {
    const std::size_t wanted = bot().table().max_bytes();
    work();
    if (const std::size_t got = bot().table().max_bytes(); got < wanted)
      send_info("there is too little memory: Hash is " + std::to_string(got >> 20U) + " MB");
  }

  /// Slow preparation is done here, while no clock runs.
  void get_ready() {
    if (options_.level == Bot::top_level)
      warn_if_table_shrinks([&] { bot().reserve(options_.threads); });
  }

  /// Returns false for a word that is not a command.
  bool handle(std::string_view command, Words words) {
    if (command == "uci") {
      send_id_and_options();
    } else if (command == "isready") {
      get_ready();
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

  void send_id_and_options() {
    manager_.send("id name Plyboard " + std::string(host_.version));
    manager_.send("id author the Plyboard project");
    for (const auto& [name, value, min, max] : spins) {
      manager_.send("option name " + std::string(name) + " type spin default " +
                    std::to_string(UciOptions().*value) + " min " + std::to_string(min) + " max " +
                    std::to_string(max));
    }
    manager_.send("option name Ponder type check default false");
    manager_.send("option name UCI_Chess960 type check default false");
    manager_.send("option name UCI_ShowWDL type check default false");
    manager_.send("option name Clear Hash type button");
    manager_.send("uciok");
  }

  void set_option(const std::string& name, const std::string& value) {
    const std::string key = lower_case(name);
    const auto spin =
        std::ranges::find_if(spins, [&](const Spin& each) { return lower_case(each.name) == key; });
    if (spin != spins.end()) return set_spin(*spin, value);
    if (key == "clear hash") return bot_.reset();
    if (key == "syzygypath")
      return send_info("SyzygyPath is ignored: this engine reads no tablebases");
    if (key != "uci_chess960" && key != "uci_showwdl" && key != "ponder")
      return send_info("unknown option " + shortened(name, 40));
    const bool is_on = value == "true" || value == "1";
    if (!is_on && value != "false" && value != "0")
      return send_info("option " + name + " takes true or false");
    if (key == "uci_chess960") options_.variant = is_on ? Variant::chess960 : Variant::standard;
    if (key == "uci_showwdl") options_.shows_wdl = is_on;
  }

  void set_spin(const Spin& spin, const std::string& value) {
    const std::string name(spin.name);
    const auto number = parse_uci_number(value);
    if (!number) return send_info("option " + name + " takes a whole number");
    const auto allowed = static_cast<int>(std::clamp<std::int64_t>(*number, spin.min, spin.max));
    if (allowed != *number)
      send_info("option " + name + " is set to its limit, " + std::to_string(allowed));
    options_.*spin.value = allowed;
    if (spin.value == &UciOptions::hash_megabytes) bot_.reset();
  }

  /// A bad command leaves no position, so that `go` cannot give a move for the wrong one.
  void set_position(Words words) {
    state_.reset();
    const bool is_start = std::ranges::count(words, "startpos") > 0;
    const auto position = is_start
                              ? start_position()
                              : parse_fen(words_between(words, "fen", "moves"), options_.variant);
    if (!position) return send_info("the position is refused: " + position.error().code);
    State state{*position};
    const std::string moves = words_between(words, "moves", "");
    for (const std::string_view text : split(moves, " ")) {
      const auto move = parse_board_move(state.position, text);
      if (!move)
        return send_info("the move " + shortened(text, 40) + " is refused: " + move.error().code);
      state.play(*move);
    }
    state_ = std::move(state);
  }

  void go(Words words) {
    if (!state_) return manager_.send("bestmove 0000");
    UciLimits limits(words, state_->position, options_.overhead);
    if (limits.perft) return divide(*limits.perft);
    if (limits.uses_fallback)
      send_info("go sets no limit for the side to move, so the search takes a second at most");
    UciSearch search(manager_, host_, options_, std::move(limits), postponed_);
    warn_if_table_shrinks([&] { search.run(bot(), *state_, random_.next()); });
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
  HostServices host_;
  Random random_;
  UciOptions options_;
  Rules rules_;
  std::optional<State> state_ = rules_.start();
  std::optional<Bot> bot_;
  std::deque<std::string> postponed_;
};

}  // namespace

void serve_uci(Channel& manager, const HostServices& host) {
  UciEngine(manager, host).run();
}

}  // namespace ply::chess
