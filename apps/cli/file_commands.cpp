// The commands that read every game of a file: show --file, review and convert.

#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/file_reading.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"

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
  if (arguments.output && !arguments.to) throw BadInput("-o needs --to FORMAT");
  if (arguments.to) {
    const ConvertArguments annotated{.file = arguments.file,
                                     .to = *arguments.to,
                                     .game = {.encoding = arguments.encoding},
                                     .number = arguments.number,
                                     .output = arguments.output};
    return convert_games(annotated, context, /*adds_review=*/true);
  }
  const auto review = [&](const AnyMatch& match, int number) -> Expected<void> {
    if (!arguments.number) print_heading(number, context.format);
    review_match(match, context.format);
    return {};
  };
  return for_each_game_in(context.games, arguments.file, {.encoding = arguments.encoding},
                          arguments.number, review);
}

}  // namespace ply::cli
