#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/host/child_process.hpp"
#include "engine/core/json.hpp"
#include "tests/support/scratch.hpp"

// Runs the real program, as a user or a script does.

namespace ply::testing {

using Words = std::vector<std::string>;

struct RunResult {
  int status = 0;  ///< The exit status, or minus the signal that ended the program.
  std::string out{};
  std::string err{};
};

/// A running program, which is killed if it outlives this object.
class Process {
 public:
  /// Stderr goes to `err_path` if one is given, and is then not collected.
  Process(const char* program, const Words& words, std::string_view input = "",
          const std::string& err_path = "");

  /// The next line of stdout, with its line feed. Empty once the program has closed it.
  std::string read_line();

  void signal(int number) const { child_.signal(number); }

  /// Reads the rest of the output, and waits for the program to end.
  RunResult finish();

 private:
  Scratch scratch_;
  std::string collected_err_path_;
  ChildProcess child_;
};

RunResult run(const Words& words, std::string_view input = "");

/// The stdout of a run that must succeed and write nothing to stderr.
std::string output_of(const Words& words, std::string_view input = "");

/// The lines of a successful run with --json added.
JsonArray json_lines_of(Words words, std::string_view input = "");

/// The one line of a successful run with --json added.
Json json_of(const Words& words, std::string_view input = "");

Json json(std::string_view text);

/// Expects status 2, no output, and one line on stderr that has each of `parts`.
void expect_refusal(const RunResult& result, const Words& parts);

}  // namespace ply::testing
