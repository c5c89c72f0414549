#include "tests/cli/program.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "engine/core/text.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {

Process::Process(const char* program, const Words& words, std::string_view input,
                 const std::string& err_path) {
  const std::string in = scratch_.write("in", input);
  const std::string own_err = scratch_.write("err", "");
  std::array<int, 2> out{};
  if (pipe2(out.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO,
                                   (err_path.empty() ? own_err : err_path).c_str(),
                                   O_WRONLY | O_NOCTTY, 0);
  Words all{program};
  all.insert(all.end(), words.begin(), words.end());
  std::vector<char*> pointers;
  for (std::string& word : all) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  const int error = posix_spawn(&id_, program, &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(out[1]);
  out_ = fdopen(out[0], "r");
  if (error != 0 || out_ == nullptr) throw std::runtime_error("cannot start " + all.front());
}

Process::~Process() {
  if (id_ != 0) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  std::fclose(out_);
}

std::string Process::read_line() {
  std::string line;
  while (!line.ends_with('\n')) {
    const int byte = std::fgetc(out_);
    if (byte == EOF) break;
    line += static_cast<char>(byte);
  }
  return line;
}

void Process::signal(int number) const {
  // To kill(), 0 means the whole process group.
  if (id_ != 0) kill(id_, number);
}

Ending Process::finish() {
  Ending ending;
  for (std::string line = read_line(); !line.empty(); line = read_line()) ending.out += line;
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  ending.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  ending.err = contents_of(scratch_.path("err"));
  return ending;
}

Ending run(const Words& words, std::string_view input) {
  return Process(PLYBOARD_PROGRAM, words, input).finish();
}

std::string output_of(const Words& words, std::string_view input) {
  const Ending ending = run(words, input);
  EXPECT_EQ(ending.status, 0) << ::testing::PrintToString(words);
  EXPECT_EQ(ending.err, "");
  return ending.out;
}

JsonArray json_lines_of(Words words, std::string_view input) {
  words.emplace_back("--json");
  const std::string out = output_of(words, input);
  JsonArray lines;
  for (const std::string_view line : split(out, "\n")) lines.push_back(json(line));
  return lines;
}

Json json_of(const Words& words, std::string_view input) {
  const JsonArray lines = json_lines_of(words, input);
  EXPECT_EQ(lines.size(), 1);
  return lines.at(0);
}

Json json(std::string_view text) {
  return must(parse_json(text));
}

void expect_refusal(const Ending& ending, const Words& parts) {
  EXPECT_EQ(ending.status, 2) << ending.err;
  EXPECT_EQ(ending.out, "");
  EXPECT_THAT(ending.err, ::testing::MatchesRegex("plyboard: [^[:cntrl:]]+\n"));
  for (const std::string& part : parts) EXPECT_THAT(ending.err, ::testing::HasSubstr(part));
}

}  // namespace ply::testing
