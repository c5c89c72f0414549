#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/config.hpp"
#include "engine/match/any_game.hpp"

// Each command is a function of its arguments that returns the exit status or throws BadInput.

namespace ply::cli {

inline constexpr std::string_view version = PLYBOARD_VERSION;

enum class Format : std::uint8_t { text, json };

/// The values that every command gets besides its own arguments.
struct Context {
  Games games{};
  Format format = Format::text;
};

/// The arguments of every command that sets up a match.
struct GameArguments {
  std::string id{};
  std::vector<std::string> settings{};
  std::string position{};
  std::string moves{};
  std::optional<int> players{};
  std::string encoding{};  ///< The encoding of input files. Empty lets ICU detect it.
};

struct PlayArguments {
  GameArguments game{};
  std::vector<std::string> seats{};
  std::optional<std::uint64_t> seed{};
  std::optional<std::string> load{};
  std::optional<std::string> save{};
  std::string clock{};
  bool real_dice = false;
};

struct ShowArguments {
  GameArguments game{};
  std::optional<std::string> file{};
  std::optional<int> number{};  ///< Selects one game of the file, from 1.
};

struct ConvertArguments {
  std::string file{};
  std::string to{};
  GameArguments game{};  ///< Only its settings and encoding are used.
  std::optional<int> number{};
  std::optional<std::string> output{};
};

struct PageArguments {
  GameArguments game{};
  std::vector<std::string> seats{};
  std::string clock{};
  std::string language = "en";
  bool has_no_coach = false;
  std::optional<std::string> output{};
};

struct EngineArguments {
  std::string protocol{};
};

struct BestArguments {
  GameArguments game{};
  std::string level = "max";
  std::uint64_t seed = 1;
  std::optional<int> milliseconds{};
};

struct AnalyseArguments {
  GameArguments game{};
  std::optional<int> milliseconds{};
};

struct ReviewArguments {
  std::string file{};
  std::string encoding{};
  std::optional<int> number{};
  std::optional<std::string> to{};  ///< The format of an annotated game, in place of the report.
  std::optional<std::string> output{};
};

struct SolveArguments {
  GameArguments game{};
  std::optional<int> milliseconds{};
  bool has_no_book = false;
};

struct PerftArguments {
  GameArguments game{};
  int depth = 0;
};

struct ArenaArguments {
  GameArguments game{};
  std::vector<std::string> seats{};
  int games = 100;
  std::uint64_t seed = 1;
  std::optional<int> milliseconds{};
  std::optional<std::string> clock{};
  std::optional<std::string> sequential_test{};
  std::optional<std::string> openings{};
  std::optional<int> jobs{};
  int max_plies = 10'000;
};

struct VerifyArguments {
  std::string file{};
  std::string encoding{};
  // The commitment and the entropy that a player wrote down before the game.
  std::optional<std::string> commitment{};
  std::optional<std::string> entropy{};
};

struct BackupArguments {
  std::string database{};
  std::string file{};
};

struct RestoreArguments {
  std::string file{};
  std::string database{};
};

struct CopyDbArguments {
  std::string from{};
  std::string to{};
};

struct GamesArguments {};

int run_serve(const server::Config& given, const Context& context);
int run_backup(const BackupArguments& arguments, const Context& context);
int run_restore(const RestoreArguments& arguments, const Context& context);
int run_copy_db(const CopyDbArguments& arguments, const Context& context);
int run_games(const GamesArguments& arguments, const Context& context);
int run_play(const PlayArguments& arguments, const Context& context);
int run_show(const ShowArguments& arguments, const Context& context);
int run_best(const BestArguments& arguments, const Context& context);
int run_analyse(const AnalyseArguments& arguments, const Context& context);
int convert_games(const ConvertArguments& arguments, const Context& context, bool adds_review);
int run_review(const ReviewArguments& arguments, const Context& context);
int run_solve(const SolveArguments& arguments, const Context& context);
int run_perft(const PerftArguments& arguments, const Context& context);
int run_arena(const ArenaArguments& arguments, const Context& context);
int run_verify(const VerifyArguments& arguments, const Context& context);
int run_convert(const ConvertArguments& arguments, const Context& context);
int run_page(const PageArguments& arguments, const Context& context);
int run_engine(const EngineArguments& arguments, const Context& context);

/// The part of `run_show` that reads a file.
int show_file(const ShowArguments& arguments, const Context& context);

/// The protocol that a program of this name is expected to speak.
std::optional<std::string> protocol_for_program(Games games, std::string_view path);

}  // namespace ply::cli
