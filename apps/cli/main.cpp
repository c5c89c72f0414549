// The command line. This is the only file that includes CLI11, which is slow to compile.

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <cstdio>
#include <functional>
#include <limits>
#include <memory>

#include "apps/cli/commands.hpp"
#include "apps/cli/errors.hpp"
#include "apps/cli/help.hpp"
#include "engine/core/text.hpp"
#include "engine/match/record.hpp"
#include "games/registry.hpp"

namespace ply::cli {
namespace {

/// One command's part of the command line.
class Command {
 public:
  Command(CLI::App& app, Games games) : app_(app), games_(games) {}

  CLI::Option* flag(const std::string& name, bool& target, const std::string& about) {
    return app_.add_flag_callback(name, [&target] { target = true; }, about);
  }

  template <class Target>
  CLI::Option* text(const std::string& name, const std::string& form, Target& target,
                    const std::string& about) {
    return option(name, form, about, [&target](const std::string& text) { target = text; });
  }

  /// Adds an option that takes one of two words. `target` is set to true for the second.
  CLI::Option* choice(const std::string& name, const std::string& usual, const std::string& other,
                      bool& target, const std::string& about) {
    return option(name, usual + '|' + other, about, [=, &target](const std::string& word) {
      if (word != usual && word != other) {
        throw BadInput(fmt::format("{} must be {} or {}, not “{}”", name, usual, other, word));
      }
      target = word == other;
    });
  }

  template <class Target>
  CLI::Option* file(const std::string& name, Target& target, const std::string& about) {
    return option(name, name.starts_with('-') ? "FILE" : "", about,
                  [name, &target](const std::string& path) {
                    if (path.empty()) throw BadInput(name, "the name of the file is empty");
                    target = path;
                  });
  }

  CLI::Option* repeated(const std::string& name, const std::string& form,
                        std::vector<std::string>& target, const std::string& about) {
    return option(name, form, about, [&target](const std::string& text) { target.push_back(text); })
        ->take_all();
  }

  /// Reads decimal numbers only, since CLI11 itself would read 010 as eight.
  template <class Target, class Number>
  CLI::Option* number(const std::string& name, Target& target, Number min, Number max,
                      const std::string& about) {
    return option(name, "N", about, [=, &target](const std::string& text) {
      Number number = 0;
      const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      if (error != std::errc{} || *stop != '\0' || number < min || number > max) {
        throw BadInput(
            fmt::format("{} must be a whole number from {} to {}, not “{}”", name, min, max, text));
      }
      target = number;
    });
  }

  template <class Target>
  void seed(Target& target, const std::string& about) {
    number("--seed", target, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(), about);
  }

  void milliseconds(std::optional<int>& target, const std::string& about) {
    number("--ms", target, 1, std::numeric_limits<int>::max(), about);
  }

  CLI::Option* game_number(std::optional<int>& target) {
    return number("--game", target, 1, std::numeric_limits<int>::max(),
                  "Only this game of the file, counted from 1");
  }

  void encoding(std::string& target) {
    text("--encoding", "NAME", target, "The encoding of the files to read, as windows-1251");
  }

  /// Returns the option for the game's id.
  CLI::Option* game(GameArguments& game) {
    CLI::Option* id = text("GAME", "", game.id, "One of the games below");
    repeated("--set", "KEY=VALUE", game.settings, "An option or a preset; may be repeated");
    text("--position", "TEXT", game.position, "Start from this position");
    text("--moves", "\"M1 M2\"", game.moves, "Play these first; spaces or commas between them");
    number("--players", game.players, 1, max_seats, "The number of seats");
    encoding(game.encoding);
    app_.footer([&game, games = games_, name = app_.get_name()] {
      return examples_text(games, name) + '\n' + games_text(games, game.id);
    });
    return id;
  }

  void exclude(CLI::Option* option, std::initializer_list<const char*> others) {
    for (const char* other : others) option->excludes(app_.get_option(other));
  }

 private:
  CLI::Option* option(const std::string& name, const std::string& form, const std::string& about,
                      const std::function<void(const std::string&)>& take) {
    const CLI::callback_t take_each = [take](const CLI::results_t& texts) {
      for (const std::string& text : texts) take(text);
      return true;
    };
    return app_.add_option(name, take_each, about)->type_name(form)->option_text(form + " ");
  }

  CLI::App& app_;
  Games games_;
};

void declare(Command command, server::Config& config) {
  const auto text = [&](const char* flag, const char* form, std::string& target,
                        const char* about) {
    command.text(flag, form, target, about)->envname(server::environment_variable_of(flag));
  };
  text("--host", "HOST", config.host, "Where to listen; 0.0.0.0 for the home network (127.0.0.1)");
  text("--db", "FILE|URL", config.database, "A SQLite file or postgresql://… (plyboard.db)");
  text("--base-path", "PATH", config.base_path, "The sub-path under which a proxy passes requests");
  text("--public-url", "URL", config.public_url, "The address to print, and to put in invitations");
  text("--trusted-proxies", "IPS", config.trusted_proxies,
       "Proxies on other machines, by address or range");
  text("--metrics-clients", "IPS", config.metrics_clients, "Other machines that may read /metrics");
  command
      .choice("--public-names", "made-up", "typed", config.shows_typed_names,
              "The names that strangers see (made-up)")
      ->envname(server::environment_variable_of("--public-names"));
  for (const server::NumberFlag& number : server::number_flags()) {
    int& target = config.*number.member;
    command
        .number(std::string(number.flag), target, number.min, number.max,
                fmt::format("{} ({})", number.about, target))
        ->envname(server::environment_variable_of(number.flag));
  }
}

void declare(Command command, BackupArguments& backup) {
  command.file("DB", backup.database, "A SQLite file or postgresql://…")->required();
  command.file("FILE", backup.file, "The new file")->required();
}

void declare(Command command, RestoreArguments& restore) {
  command.file("FILE", restore.file, "A backup")->required();
  command.file("DB", restore.database, "A SQLite file or postgresql://…, with no server on it")
      ->required();
}

void declare(Command command, CopyDbArguments& copy) {
  command.file("FROM", copy.from, "A SQLite file or postgresql://…")->required();
  command.file("TO", copy.to, "The same, with no tables in it")->required();
}

void declare(Command /*command*/, GamesArguments& /*arguments*/) {}

constexpr const char* clock_help =
    "Minutes with an increment (5+3) or a delay (5d3) in seconds; 5+3,3+0 for each seat its own";

void declare(Command command, PlayArguments& play) {
  command.game(play.game);
  command.repeated("--seat", "WHO", play.seats,
                   "human, bot:N, bot:max or bot:CHARACTER, once for each seat");
  command.seed(play.seed, "Makes the dice and the bots repeat");
  command.text("--clock", "M+S", play.clock, clock_help);
  command.flag("--real-dice", play.real_dice, "Type in the rolls of real dice");
  command.file("--save", play.save, "Keep the game's record in this file");
  command.exclude(command.file("--load", play.load, "Go on with a saved game"),
                  {"--set", "--position", "--players", "--clock"});
}

void declare(Command command, ShowArguments& show) {
  command.game(show.game);
  command.exclude(command.file("--file", show.file, "Show the end of each game in this file"),
                  {"--position", "--moves", "--players"});
  command.game_number(show.number)->needs("--file");
}

void declare(Command command, ConvertArguments& convert) {
  command.file("FILE", convert.file, "A record, or a file in one of a game's formats")->required();
  command
      .text("--to", "FORMAT", convert.to,
            "json for a record, study for several, or a format that games lists")
      ->required();
  command.file("-o", convert.output, "Write to this file");
  command.game_number(convert.number);
  command.encoding(convert.game.encoding);
  command.repeated("--set", "KEY=VALUE", convert.game.settings, "An option that the file lacks");
}

void declare(Command command, PageArguments& page) {
  command.game(page.game)->required();
  command.file("-o", page.output, "Write to this file");
  command.repeated("--seat", "WHO", page.seats,
                   "human, bot:N, bot:max or bot:CHARACTER, once for each seat");
  command.text("--clock", "M+S", page.clock, clock_help);
  command.text("--lang", "CODE", page.language, "The page's one language (en)");
  command.flag("--no-coach", page.has_no_coach, "Leave out hints, analysis and review");
}

void declare(Command command, EngineArguments& engine) {
  command.text("PROTOCOL", "", engine.protocol, "The protocol to speak")->required();
}

void declare(Command command, BestArguments& best) {
  command.game(best.game)->required();
  command.text("--level", "N|max|CHARACTER", best.level, "The bot's level or character (max)");
  command.seed(best.seed, "Chooses among equal moves (1)");
  command.milliseconds(best.milliseconds, "Think for this many milliseconds at most");
}

void declare(Command command, AnalyseArguments& analyse) {
  command.game(analyse.game)->required();
  command.milliseconds(analyse.milliseconds, "Think for this many milliseconds");
}

void declare(Command command, ReviewArguments& review) {
  command.file("FILE", review.file, "A record, or a file in one of a game's formats")->required();
  command.text("--to", "FORMAT", review.to,
               "Write the game with the review's notes, as convert does");
  command.file("-o", review.output, "With --to, write to this file");
  command.game_number(review.number);
  command.encoding(review.encoding);
}

void declare(Command command, SolveArguments& solve) {
  command.game(solve.game)->required();
  command.milliseconds(solve.milliseconds, "Give up on a line after this many milliseconds");
  command.flag("--no-book", solve.has_no_book, "Search even what the opening book knows");
}

void declare(Command command, PerftArguments& perft) {
  command.game(perft.game)->required();
  command.number("DEPTH", perft.depth, 0, 1'000, "How many plies to go")->required();
}

void declare(Command command, ArenaArguments& arena) {
  command.game(arena.game)->required();
  command
      .repeated("--seat", "WHO", arena.seats,
                "random, bot:N, bot:max, bot:CHARACTER or PROTOCOL:PATH, once for each seat")
      ->required();
  command.number("--games", arena.games, 1, 1'000'000'000, "How many games to play (100)");
  command.seed(arena.seed, "Decides the dice and the players' choices (1)");
  command.milliseconds(arena.milliseconds, "Milliseconds for a move; results may then vary");
  command.exclude(command.text("--clock", "S+I", arena.clock,
                               "Seconds for a game and for each move, as 10+0.1"),
                  {"--ms"});
  command.text("--sprt", "LOW,HIGH", arena.sequential_test,
               "Stop once it is clear which of these leads in Elo the first seat has");
  command.file("--openings", arena.openings,
               "Start from the games of this file, or its move lists, one to a line");
  command.number("--jobs", arena.jobs, 1, 256, "Threads to play on (one for each core)");
  command.number("--max-plies", arena.max_plies, 1, static_cast<int>(max_entries),
                 "Call a game drawn at this length (10000)");
}

void declare(Command command, VerifyArguments& verify) {
  command.file("FILE", verify.file, "A record")->required();
  command.encoding(verify.encoding);
  command.text("--commitment", "HEX", verify.commitment,
               "The hash that the server showed before an online game");
  command.text("--entropy", "TEXT", verify.entropy,
               "The randomness that you added to it, or all of it");
}

class CommandLine {
 public:
  explicit CommandLine(Games games) : games_(games) {
    app_.set_version_flag("--version", fmt::format("plyboard {}", version));
    app_.require_subcommand(0, 1);
    app_.footer(
        [games] { return examples_text(games, "") + "\nplyboard COMMAND --help says more."; });
    add("serve", "Serve the web app and online play", run_serve);
    add("games", "List the games with their options and presets", run_games);
    add("play", "Play in the terminal", run_play);
    add("show", "Show a position, or the end of each game in a file", run_show);
    add("convert", "Write the games of a file in another format", run_convert);
    add("best", "Print a bot's move", run_best);
    add("analyse", "Show what every move is worth, and why", run_analyse);
    add("review", "Grade the moves of a game, and explain its mistakes", run_review);
    add("solve", "Print the exact score of each move list on stdin", run_solve);
    add("perft", "Count the positions at a depth", run_perft);
    add("arena", "Play bots against each other", run_arena);
    add("engine", "Be an engine for another program", run_engine);
    add("page", "Write a game as one HTML file that needs no server", run_page);
    add("verify", "Replay a record and check its dice", run_verify);
    add("backup", "Write a checked copy of a server's database, while it runs", run_backup);
    add("restore", "Put a backup in place of a database, and keep what that held", run_restore);
    add("copy-db", "Copy a server's database to another, as from SQLite to PostgreSQL",
        run_copy_db);
  }

  int run(int count, const char* const* words) {
    if (const auto protocol = count == 1 ? protocol_for_program(games_, words[0]) : std::nullopt) {
      return run_engine({*protocol}, {games_});
    }
    if (count > 1 && words[1][0] != '-' && std::ranges::count(names_, words[1]) == 0) {
      throw BadInput(
          fmt::format("unknown command “{}”: the commands are {}", words[1], comma_list(names_)));
    }
    try {
      app_.parse(count, words);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      throw BadInput(fmt::format("{} (see --help)", error.what()));
    }
    if (chosen_) return chosen_();
    fmt::print("{}", app_.help());
    return 0;
  }

 private:
  template <class Arguments>
  void add(const char* name, const char* about, int (*action)(const Arguments&, const Context&)) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app_.add_subcommand(name, about);
    command.footer([name, this] { return examples_text(games_, name); });
    declare(Command(command, games_), *arguments);
    Command(command, games_).flag("--json", wants_json_, "Write JSON");
    command.callback([=, this] {
      chosen_ = [=, this] {
        return action(*arguments, {games_, wants_json_ ? Format::json : Format::text});
      };
    });
    names_.emplace_back(name);
  }

  Games games_;
  CLI::App app_{"Plyboard: classic board games with opponents worth playing.", "plyboard"};
  std::vector<std::string_view> names_;
  bool wants_json_ = false;
  std::function<int()> chosen_;
};

}  // namespace
}  // namespace ply::cli

int main(int count, char** words) {
  namespace cli = ply::cli;
  try {
    const int status = cli::CommandLine(ply::registered_games()).run(count, words);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    cli::print_error("the output could not be written");
  } catch (const cli::BadInput& error) {
    cli::print_error(error.what());
    return cli::bad_input_status;
  } catch (const std::exception& error) {
    cli::print_error(error.what());
  }
  return cli::failure_status;
}
