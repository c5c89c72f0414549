// The engine's side of the Gomocup protocol, and of Yixin-Board's dialect of it.

#include <algorithm>
#include <span>
#include <utility>

#include "engine/core/text.hpp"
#include "games/gomoku/formats/replayed_match.hpp"
#include "games/gomoku/protocols/gomocup.hpp"
#include "games/gomoku/protocols/gomocup_commands.hpp"
#include "games/gomoku/protocols/gomocup_player.hpp"

namespace ply::gomoku {
namespace {

/// The protocol knows stones by owner, not by colour.
struct KnownStone {
  Point point = no_point;
  bool is_own = false;
};
using Stones = std::vector<KnownStone>;

std::string two_digits(int number) {
  return (number < 10 ? "0" : "") + std::to_string(number);
}

class GomocupEngine {
 public:
  GomocupEngine(Channel& manager, Clock clock, std::string_view version)
      : manager_(manager), commands_(manager, clock), player_(clock), version_(version) {}

  void run() {
    while (const auto line = commands_.next()) {
      const std::string_view text = *line;
      const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
      handle(text.substr(0, gap), trimmed(text.substr(gap)));
    }
  }

 private:
  void refuse(std::string_view reason) { manager_.send("ERROR " + std::string(reason)); }

  void handle(std::string_view command, std::string_view argument) {
    if (command == "info") return handle_info(argument);
    if (command == "about") {
      return manager_.send(R"(name="Plyboard", version=")" + version_ +
                           R"(", author="the Plyboard project", country="")");
    }
    if (command == "start" || command == "rectstart") {
      const auto sides = split(argument, ", \t");
      player_.limits.speaks_yixin |= command == "start" && sides.size() == 2;
      return start(sides);
    }
    player_.limits.speaks_yixin |= command.starts_with("yx");
    if (command == "yxhashclear") return player_.clear_table();
    // These need no reply. A search that YXSTOP was meant for has been answered by now.
    if (command == "yxstop" || command == "yxshowinfo") return;
    if (!handle_in_game(command, argument)) {
      manager_.send("UNKNOWN command " + shortened(command, 40));
    }
  }

  /// Returns false for an unknown command.
  bool handle_in_game(std::string_view command, std::string_view argument) {
    constexpr std::array<std::string_view, 9> commands{"restart", "begin",      "turn",
                                                       "play",    "takeback",   "board",
                                                       "yxboard", "swap2board", "yxshowforbid"};
    if (std::ranges::count(commands, command) == 0) return false;
    if (command.ends_with("board")) {
      read_board(command);
    } else if (size_ == 0) {
      refuse("START must come first");
    } else if (command == "restart") {
      clear();
    } else if (command == "begin") {
      answer();
    } else if (command == "yxshowforbid") {
      show_fouls();
    } else {
      handle_at_point(command, argument);
    }
    return true;
  }

  void handle_at_point(std::string_view command, std::string_view argument) {
    const auto point = parse_gomocup_point(argument, size_);
    if (!point) return refuse(shortened(argument, 40) + " is not a point of the board");
    const auto stone = std::ranges::find(stones_, *point, &KnownStone::point);
    if (command == "takeback") {
      if (stone == stones_.end()) return refuse(std::string(argument) + " is empty");
      stones_.erase(stone);
      return manager_.send("OK");
    }
    if (stone != stones_.end()) return refuse(std::string(argument) + " is already taken");
    stones_.push_back({*point, command == "play"});
    if (command == "play") return manager_.send(gomocup_text(*point, size_));
    answer();
  }

  void handle_info(std::string_view argument) {
    const auto words = split(argument, " \t");
    const auto number = words.size() == 2 ? parse_long(words[1]) : std::nullopt;
    if (!number) return;
    const std::int64_t value = *number;
    GomocupLimits& limits = player_.limits;
    if (words[0] == "timeout_turn") limits.turn = std::max<std::int64_t>(value, 0);
    if (words[0] == "timeout_match") limits.match = value;
    if (words[0] == "time_left") {
      limits.left = std::max<std::int64_t>(value, 0);
      is_time_left_new_ = true;
    }
    if (words[0] == "max_memory") limits.memory_bytes = value;
    if (words[0] == "max_node") limits.nodes = value;
    if (words[0] == "max_depth") limits.plies = value;
    if (words[0] == "hash_size") limits.table_kilobytes = value;
    if (words[0] == "rule") {
      limits.rule = static_cast<int>(value % 256);
      is_rule_new_ = true;
    }
  }

  void start(std::span<const std::string_view> sides) {
    const bool is_square = sides.size() == 1 || (sides.size() == 2 && sides[0] == sides[1]);
    const int size = is_square ? parse_int(sides[0]).value_or(0) : 0;
    if (size < min_size || size > max_size) {
      return refuse("the board must be square, from " + std::to_string(min_size) + " to " +
                    std::to_string(max_size));
    }
    size_ = size;
    clear();
  }

  void clear() {
    stones_.clear();
    // Yixin-Board says how much time is left, and then starts anew, before each move.
    if (!is_time_left_new_ || !player_.limits.speaks_yixin) player_.limits.left.reset();
    manager_.send("OK");
  }

  /// Reads up to DONE even after an error, so that the remaining lines are not taken for commands.
  void read_board(std::string_view command) {
    const bool has_owners = command != "swap2board";
    Stones stones;
    std::string error = size_ == 0 ? "START must come first" : "";
    for (auto line = commands_.next(); line != "done"; line = commands_.next()) {
      if (!line) return;
      if (!error.empty()) continue;
      const std::size_t comma = has_owners ? line->rfind(',') : std::string::npos;
      const std::string_view text = *line;
      const auto point = parse_gomocup_point(text.substr(0, comma), size_);
      const int owner = has_owners ? parse_int(trimmed(text.substr(comma + 1))).value_or(0) : 1;
      if (!point || owner < 1 || owner > 3 ||
          std::ranges::count(stones, *point, &KnownStone::point) > 0) {
        error = shortened(text, 40) + " is not a new stone on the board";
      } else {
        stones.push_back({*point, owner == 1});
      }
    }
    if (!error.empty()) return refuse(error);
    if (!has_owners) return answer_swap2(stones);
    stones_ = std::move(stones);
    if (command == "board") answer();
  }

  /// True if the engine plays Black. Black started, and so has at least as many stones as White.
  bool is_black() const {
    const auto own = std::ranges::count(stones_, true, &KnownStone::is_own);
    const auto lead = 2 * own - std::ssize(stones_);
    return stones_.empty() || (lead == 0 ? stones_.front().is_own : lead > 0);
  }

  /// The current position, with the engine to move.
  State position() const {
    State state{.grid = Grid(size_), .next_colour = is_black() ? black : white};
    for (const auto& [point, is_own] : stones_) {
      state.grid.put(point, is_own ? state.next_colour : opposite(state.next_colour));
      state.played.push_back(point);
    }
    return state;
  }

  /// Returns nothing if the manager ends the session during the search.
  std::optional<Move> think(const State& state, int share = 1) {
    // The rule's number depends on the protocol's dialect, which is not known any earlier.
    if (std::exchange(is_rule_new_, false) && player_.limits.asks_for_continuous_game()) {
      manager_.send("MESSAGE the continuous game is not supported");
    }
    is_time_left_new_ = false;
    commands_.begin_search();
    const Move move =
        player_.choose(state, [this] { return commands_.interrupts_search(); }, share);
    if (commands_.has_ended()) return std::nullopt;
    return move;
  }

  void answer() {
    const State state = position();
    if (state.grid.is_full()) return refuse("the board is full");
    const auto move = think(state);
    if (!move) return;
    // The protocol has no pass, so with only fouls left one of them must be played.
    const Point point =
        move->point != no_point ? move->point : state.grid.points_with(no_stone).front();
    stones_.push_back({point, true});
    manager_.send(gomocup_text(point, size_));
  }

  void show_fouls() {
    State state = position();
    const bool is_blacks_turn = stones_.size() % 2 == 0;
    std::string text = "FORBID ";
    if (player_.limits.variant().has_fouls && is_blacks_turn) {
      for (const Point point : state.grid.points_with(no_stone)) {
        if (foul_at(state.grid, point) == Foul::none) continue;
        text += two_digits(file_of(point)) + two_digits(row_of(point, size_));
      }
    }
    manager_.send(text + '.');
  }

  /// `given` are in the order of play.
  void answer_swap2(const Stones& given) {
    const auto count = std::ssize(given);
    if (count != 0 && count != offered_stones && count != offered_stones + added_stones) {
      return refuse("SWAP2BOARD takes 0, 3 or 5 stones");
    }
    const Rules rules(size_, player_.limits.variant(), Opening::swap2);
    State state = rules.start();
    const auto play = [&](Move move) {
      Events<Event> no_events;
      rules.apply(state, rules.turn(state).must.first(), move, no_events);
    };
    for (const KnownStone& stone : given) {
      if (state.stage == Stage::choose) play({Move::Kind::add_two});
      play(Move::stone_on(stone.point));
    }

    const Seat seat = rules.turn(state).must.first();
    std::string reply;
    while (rules.turn(state).allows(seat)) {
      // At most two of the moves in one reply need a search.
      const auto move = think(state, 2);
      if (!move) return;
      if (move->point != no_point)
        reply += (reply.empty() ? "" : " ") + gomocup_text(move->point, size_);
      play(*move);
    }
    // Until colours are settled, the next thing that the manager says is a whole board.
    stones_.clear();
    for (const Point point : state.played) {
      stones_.push_back({point, state.seat_of(state.grid.at(point)) == seat});
    }
    manager_.send(reply.empty() ? "SWAP" : reply);
  }

  Channel& manager_;
  GomocupCommands commands_;
  GomocupPlayer player_;
  std::string version_;
  // These are true if the manager has sent that setting since the last search.
  bool is_rule_new_ = false;
  bool is_time_left_new_ = false;
  int size_ = 0;  ///< It is 0 before START.
  Stones stones_;
};

}  // namespace

void serve_gomocup(Channel& manager, const HostServices& host) {
  GomocupEngine(manager, host.clock, host.version).run();
}

}  // namespace ply::gomoku
