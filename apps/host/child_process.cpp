// This is the only file that includes Boost.Process, which is slow to compile. It leaves out
// io.hpp, which brings in all of Asio, and whose pipes would be inherited by every other child.

#include "apps/host/child_process.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>  // Boost 1.81's headers use it without including it.
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>

#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/pipe.hpp>
#include <boost/process/v1/search_path.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/pipe.hpp>
#include <boost/process/search_path.hpp>
namespace process = boost::process;
#endif

namespace ply {
namespace {

/// Opens a pipe or a pair of sockets that no other child inherits. Returns false if that fails.
bool open_pipe(process::pipe& pipe, bool is_socket) {
  std::array<int, 2> ends{};
  const int status = is_socket ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                               : pipe2(ends.data(), O_CLOEXEC);
  if (status != 0) return false;
  pipe.assign_source(ends[0]);
  pipe.assign_sink(ends[1]);
  return true;
}

/// Closes the child's end of a pipe in this process, and returns the other end.
process::pipe parent_end(process::pipe& pipe) {
  process::pipe end(pipe.native_source(), -1);
  pipe.assign_source(-1);
  pipe.close();
  return end;
}

bool redirect(int from, int to) {
  return from == to ? fcntl(to, F_SETFD, 0) == 0 : dup2(from, to) == to;
}

/// Gives the child its arguments, its three standard streams and its process group.
/// `process::args` is not used, because an empty argument is undefined behaviour there.
struct ChildSetup : process::extend::handler {
  ChildSetup(const ProcessOptions& options, int output, int errors)
      : options(options), output(output), errors(errors) {
    words.push_back(const_cast<char*>(options.path.c_str()));
    for (const std::string& word : options.arguments) {
      words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
  }

  /// Runs between fork and exec, where only async-signal-safe calls may be made.
  template <class Executor>
  void on_exec_setup(Executor& executor) const {
    executor.cmd_line = words.data();
    if (options.is_interactive) {
      setpgid(0, 0);
#ifdef __linux__
      // Ctrl-C does not reach another process group, so the child must end when its parent does.
      prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    }
    const auto open_file = [](const std::string& path, int access) {
      return open(path.c_str(), access | O_NOCTTY | O_CLOEXEC);
    };
    const int input = options.is_interactive ? output : open_file(options.input_path, O_RDONLY);
    const int error_file = options.errors_path ? open_file(*options.errors_path, O_WRONLY) : errors;
    if (input >= 0 && error_file >= 0 && redirect(input, STDIN_FILENO) &&
        redirect(output, STDOUT_FILENO) && redirect(error_file, STDERR_FILENO)) {
      return;
    }
    executor.set_error(process::extend::get_last_error(), "cannot redirect");
    _exit(1);
  }

  /// Boost.Process does not wait for a child whose exec failed, which would leave a zombie.
  template <class Executor>
  void on_error(Executor& executor, const std::error_code& /*error*/) const {
    if (executor.pid > 0) waitpid(executor.pid, nullptr, 0);
  }

  const ProcessOptions& options;
  int output;
  int errors;
  std::vector<char*> words;
};

}  // namespace

struct ChildProcess::State {
  process::ipstream output;
  process::ipstream errors;
  process::child child;
  bool has_own_group = false;
  bool has_ended = false;
};

std::expected<ChildProcess, std::error_code> ChildProcess::start(const ProcessOptions& options) {
  if (options.path.empty())
    return std::unexpected(std::error_code(ENOENT, std::generic_category()));
  process::pipe output(-1, -1);
  process::pipe errors(-1, -1);
  if (!open_pipe(output, options.is_interactive) ||
      (!options.errors_path && !open_pipe(errors, /*is_socket=*/false))) {
    return std::unexpected(process::extend::get_last_error());
  }
  process::environment variables = boost::this_process::environment();
  for (const auto& [name, value] : options.variables) variables[name] = value;

  // Boost.Process learns of a failed exec through a pipe that is inheritable for a moment. If
  // another thread's child inherited that pipe, this call would block until that child had ended.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::error_code error;
  process::child child(process::exe = options.path, variables,
                       ChildSetup(options, output.native_sink(), errors.native_sink()), error);
  if (error) return std::unexpected(error);
  return ChildProcess(std::make_unique<State>(parent_end(output), parent_end(errors),
                                              std::move(child), options.is_interactive));
}

ChildProcess::ChildProcess(std::unique_ptr<State> state) : state_(std::move(state)) {}

ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;

// The destructor of `process::child` kills the child itself, and waits for it.
ChildProcess::~ChildProcess() {
  if (state_ && state_->has_own_group && !state_->has_ended) kill(-state_->child.id(), SIGKILL);
}

std::istream& ChildProcess::output() {
  return state_->output;
}

std::istream& ChildProcess::errors() {
  return state_->errors;
}

int ChildProcess::socket() const {
  return state_->output.pipe().native_source();
}

void ChildProcess::signal(int number) const {
  if (!state_->has_ended) kill(state_->child.id(), number);
}

int ChildProcess::wait() {
  state_->child.wait();
  state_->has_ended = true;
  const int status = state_->child.native_exit_code();
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::optional<std::string> find_on_path(const std::string& name) {
  const std::filesystem::path path = process::search_path(name);
  if (path.empty()) return std::nullopt;
  return path.string();
}

}  // namespace ply
