#pragma once

#include <expected>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace ply {

/// How to start a program. No shell is involved, and PATH is not searched: see `find_on_path`.
struct ProcessOptions {
  std::string path{};
  std::vector<std::string> arguments{};
  std::map<std::string, std::string> variables{};  ///< Added to this process's environment.
  std::string input_path = "/dev/null";
  /// An existing file for the standard error, or nothing to read it through `errors()`.
  std::optional<std::string> errors_path = "/dev/null";
  /// Connects both the standard input and the standard output to `socket()`. The program also gets
  /// a process group of its own, so that the programs which it starts are killed with it.
  bool is_interactive = false;
};

/// A running program. The destructor kills it, unless `wait` has returned.
class ChildProcess {
 public:
  /// May be called on any thread.
  static std::expected<ChildProcess, std::error_code> start(const ProcessOptions& options);

  ChildProcess(ChildProcess&& other) noexcept;
  ~ChildProcess();

  std::istream& output();
  std::istream& errors();
  /// The descriptor behind `output()`. It is a socket if the program is interactive.
  int socket() const;

  void signal(int number) const;
  /// Waits for the program to end. Returns its exit status, or minus the signal that ended it.
  int wait();

 private:
  struct State;
  explicit ChildProcess(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// The path of the first program of that name in the folders of PATH.
std::optional<std::string> find_on_path(const std::string& name);

}  // namespace ply
