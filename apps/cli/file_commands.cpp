// The commands that read every game of a file: show --file, review and convert.

#include <fmt/core.h>

#include <filesystem>

#include "apps/cli/commands.hpp"
#include "apps/cli/file_reading.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/file_writer.hpp"
#include "engine/core/text.hpp"

namespace ply::cli {
namespace {

void print_heading(int game_number, Format format) {
  if (format == Format::text && game_number > 1) fmt::print("\nGame {}\n", game_number);
}

}  // namespace

int show_file(const ShowArguments& arguments, const Context& context) {
  const auto show = [&](const AnyMatch& match, int number) -> Expected<void> {
    if (!arguments.number) print_heading(number, context.format);
    print_match(match, context.format);
    return {};
  };
  return for_each_game_in(context.games, *arguments.file, arguments.game, arguments.number, show);
}

int run_review(const ReviewArguments& arguments, const Context& context) {
  const auto review = [&](const AnyMatch& match, int number) -> Expected<void> {
    if (!arguments.number) print_heading(number, context.format);
    review_match(match, context.format);
    return {};
  };
  return for_each_game_in(context.games, arguments.file, {.encoding = arguments.encoding},
                          arguments.number, review);
}

int run_convert(const ConvertArguments& arguments, const Context& context) {
  const std::string wanted = lower_case(arguments.to);
  const bool is_record = wanted == "record" || wanted == "plyboard";
  const std::string_view name = is_record ? record_format : wanted;
  const Texts texts;
  // Standard output may also be the input file, after >> in a shell.
  const std::string output = arguments.output.value_or("/dev/stdout");
  std::error_code ignored;
  const bool has_earlier_output = std::filesystem::file_size(output, ignored) > 0 && !ignored;
  if (has_earlier_output && std::filesystem::equivalent(output, arguments.file, ignored))
    throw_error({"output_is_input"}, texts, output);
  std::optional<FileWriter> file;
  if (arguments.output)
    file = or_throw(FileWriter::create(output, {.inputs = {arguments.file}}), texts, output);
  // Each game is written only when the next is read, so that nothing is written if the file has
  // more games than the format can hold.
  std::string held;
  const auto release = [&] {
    if (!file) return fmt::print("{}", held);
    or_throw(file->write(held), texts, output);
  };
  const auto convert = [&](const AnyMatch& match, int number) -> Expected<void> {
    const FileFormat* format = or_throw(find_format(match.game(), name), texts, "--to");
    if (!held.empty() && (format == nullptr || !format->holds_many_games)) {
      throw BadInput(arguments.file,
                     fmt::format("a {} file holds one game, and this file has more: "
                                 "choose one with --game N",
                                 name));
    }
    auto text = write_game(match, name);
    if (!text) return fail_at(text.error(), "game", {{"game", number}});
    if (format != nullptr && !format->holds_clocks && !match.header().clocks.empty()) {
      print_warning(arguments.file,
                    fmt::format("the clocks are left out, since a {} file cannot hold them", name));
    }
    release();
    held = std::move(*text);
    return {};
  };
  const int status =
      for_each_game_in(context.games, arguments.file, arguments.game, arguments.number, convert);
  release();
  if (!file || held.empty()) return status;
  if (status != 0 && has_earlier_output && !file->temporary_path().empty()) {
    print_error(output +
                ": left as it was, since not every game could be converted: give a new "
                "name to get the others");
  } else {
    or_throw(file->finish(), texts, output);
  }
  return status;
}

}  // namespace ply::cli
