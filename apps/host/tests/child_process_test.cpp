#include "apps/host/child_process.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <csignal>
#include <istream>
#include <iterator>

namespace ply {
namespace {

std::string read_to_end(std::istream& stream) {
  return {std::istreambuf_iterator<char>(stream), {}};
}

TEST(ChildProcess, PassesArgumentsAndVariablesUnchanged) {
  const char* script = R"(printf '[%s]' "$@" "$ADDED"; echo warning >&2; exit 3)";
  auto process = ChildProcess::start({.path = find_on_path("sh").value(),
                                      .arguments = {"-c", script, "sh", "", "a \"b\" $c"},
                                      .variables = {{"ADDED", "x:y z"}},
                                      .errors_path = {}})
                     .value();
  EXPECT_EQ(read_to_end(process.output()), "[][a \"b\" $c][x:y z]");
  EXPECT_EQ(read_to_end(process.errors()), "warning\n");
  EXPECT_EQ(process.wait(), 3);
}

TEST(ChildProcess, ReportsTheSignalThatEndedIt) {
  auto process = ChildProcess::start({.path = "/bin/cat", .is_interactive = true}).value();
  process.signal(SIGKILL);
  EXPECT_EQ(process.wait(), -SIGKILL);
}

TEST(ChildProcess, SaysWhyItCannotStartAndLeavesNoZombie) {
  EXPECT_EQ(ChildProcess::start({.path = "/"}).error(), std::errc::permission_denied);
  EXPECT_EQ(ChildProcess::start({.path = "/bin/cat", .input_path = "/no/such/file"}).error(),
            std::errc::no_such_file_or_directory);
  EXPECT_TRUE(ChildProcess::start({.path = "/bin/cat", .is_interactive = true}));
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
  EXPECT_EQ(find_on_path("no such program"), std::nullopt);
}

}  // namespace
}  // namespace ply
