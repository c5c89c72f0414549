#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json.hpp"
#include "tests/support/scratch.hpp"

// Runs the real program, as a user or a script does.

namespace ply::testing {

using Words = std::vector<std::string>;

struct Ending {
  int status = 0;  ///< Or minus the signal that ended the program.
  std::string out{};
  std::string err{};
};

class Process {
 public:
  /// Stderr goes to `err_path` if one is given, and is then not collected.
  Process(const char* program, const Words& words, std::string_view input = "",
          const std::string& err_path = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills the program if it is still running.
  ~Process();

  /// The next line of stdout, with its line feed. Empty once the program has closed it.
  std::string read_line();

  void signal(int number) const;

  /// Waits for the end.
  Ending finish();

 private:
  Scratch scratch_;
  pid_t id_ = 0;
  std::FILE* out_ = nullptr;
};

Ending run(const Words& words, std::string_view input = "");

/// The stdout of a run that must succeed and say nothing on stderr.
std::string output_of(const Words& words, std::string_view input = "");

/// The lines of a successful run with --json added.
JsonArray json_lines_of(Words words, std::string_view input = "");

/// The one line of a successful run with --json added.
Json json_of(const Words& words, std::string_view input = "");

Json json(std::string_view text);

/// Expects status 2, no output, and one line on stderr that has each of `parts`.
void expect_refusal(const Ending& ending, const Words& parts);

}  // namespace ply::testing
