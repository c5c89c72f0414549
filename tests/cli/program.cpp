#include "tests/cli/program.hpp"

#include <gmock/gmock.h>

#include <istream>

#include "engine/core/text.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {
namespace {

ChildProcess must_start(const ProcessOptions& options) {
  auto process = ChildProcess::start(options);
  if (!process) throw std::system_error(process.error(), "cannot start " + options.path);
  return std::move(*process);
}

}  // namespace

Process::Process(const char* program, const Words& words, std::string_view input,
                 const std::string& err_path)
    : collected_err_path_(scratch_.write("err", "")),
      child_(must_start({.path = program,
                         .arguments = words,
                         .input_path = scratch_.write("in", input),
                         .errors_path = err_path.empty() ? collected_err_path_ : err_path})) {}

std::string Process::read_line() {
  std::string line;
  if (std::getline(child_.output(), line) && !child_.output().eof()) line += '\n';
  return line;
}

RunResult Process::finish() {
  RunResult result;
  for (std::string line = read_line(); !line.empty(); line = read_line()) result.out += line;
  result.status = child_.wait();
  result.err = contents_of(collected_err_path_);
  return result;
}

RunResult run(const Words& words, std::string_view input) {
  return Process(PLYBOARD_PROGRAM, words, input).finish();
}

std::string output_of(const Words& words, std::string_view input) {
  const RunResult result = run(words, input);
  EXPECT_EQ(result.status, 0) << ::testing::PrintToString(words);
  EXPECT_EQ(result.err, "");
  return result.out;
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

void expect_refusal(const RunResult& result, const Words& parts) {
  EXPECT_EQ(result.status, 2) << result.err;
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, ::testing::MatchesRegex("plyboard: [^[:cntrl:]]+\n"));
  for (const std::string& part : parts) EXPECT_THAT(result.err, ::testing::HasSubstr(part));
}

}  // namespace ply::testing
