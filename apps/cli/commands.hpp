#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/config.hpp"

// Each command is a function of its arguments that returns the exit status or throws BadInput.

namespace ply::cli {

inline constexpr std::string_view version = PLYBOARD_VERSION;

enum class Format : std::uint8_t { text, json };

/// What every command on a game takes.
struct GameArguments {
  std::string id{};
  std::vector<std::string> settings{};
  std::string position{};
  std::string moves{};
  std::optional<int> players{};
  std::string encoding{};  ///< Of the files that the command reads. ICU finds it, if empty.
};

struct PlayArguments {
  GameArguments game{};
  std::vector<std::string> seats{};
  std::optional<std::uint64_t> seed{};
  std::optional<std::string> load{};
  std::optional<std::string> save{};
  bool real_dice = false;
};

struct ShowArguments {
  GameArguments game{};
  std::optional<std::string> file{};
  std::optional<int> number{};  ///< Of the one game of the file that is wanted.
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
  // What a player noted before the game.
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

int run_serve(const server::Config& given, Format format);
int run_backup(const BackupArguments& arguments, Format format);
int run_restore(const RestoreArguments& arguments, Format format);
int run_copy_db(const CopyDbArguments& arguments, Format format);
int run_games(const GamesArguments& arguments, Format format);
int run_play(const PlayArguments& arguments, Format format);
int run_show(const ShowArguments& arguments, Format format);
int run_best(const BestArguments& arguments, Format format);
int run_analyse(const AnalyseArguments& arguments, Format format);
int run_review(const ReviewArguments& arguments, Format format);
int run_solve(const SolveArguments& arguments, Format format);
int run_perft(const PerftArguments& arguments, Format format);
int run_arena(const ArenaArguments& arguments, Format format);
int run_verify(const VerifyArguments& arguments, Format format);
int run_convert(const ConvertArguments& arguments, Format format);
int run_page(const PageArguments& arguments, Format format);
int run_engine(const EngineArguments& arguments, Format format);

/// The part of `run_show` that reads a file.
int show_file(const ShowArguments& arguments, Format format);

/// The protocol that a program of this name is expected to speak.
std::optional<std::string> protocol_for_program(std::string_view path);

}  // namespace ply::cli
