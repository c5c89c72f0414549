#include <fmt/core.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/opening.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/dice.hpp"
#include "engine/api/replies.hpp"

namespace ply::cli {
namespace {

struct DiceCount {
  int drawn = 0;
  int by_hand = 0;
};

/// Why `entry` cannot be shown to be the next draw of `match`, if it cannot.
std::optional<std::string> doubt_about(const Entry& entry, const AnyMatch& match) {
  const auto& key = match.header().dice;
  if (!key) return "the draw cannot be verified, because the record has no dice key";
  const Entry due = match.entry_for(draw_of(*key, match.next_draw())).value();
  if (due.move == entry.move) return std::nullopt;
  return fmt::format("the dice do not match: the record’s key gives “{}”", due.move);
}

/// Goes through the whole log, because a draw that was taken back was seen all the same.
DiceCount check_dice(const AnyMatch& whole, const std::string& path) {
  AnyMatch match = open_match(whole.header(), "");
  DiceCount count;
  for (const Entry& entry : whole.entries()) {
    if (entry.by_hand) {
      ++count.by_hand;
    } else if (entry.actor == chance_actor) {
      ++count.drawn;
      if (const auto doubt = doubt_about(entry, match)) {
        const std::size_t number = match.entries().size() + 1;
        throw BadInput(path, fmt::format("entry {} (“{}”): {}", number, entry.move, *doubt));
      }
    }
    match.append(entry).value();
  }
  return count;
}

}  // namespace

int run_verify(const VerifyArguments& arguments, Format format) {
  const AnyMatch match = load_match(arguments.file);
  const DiceCount dice = check_dice(match, arguments.file);
  if (format == Format::json) {
    print_json(JsonObject{{"game", match.header().game},
                          {"entries", match.entries().size()},
                          {"drawn", dice.drawn},
                          {"by_hand", dice.by_hand},
                          {"assisted", match.is_assisted()},
                          {"result", line_json(match.line(), match.seat_count()).at("result")}});
    return 0;
  }
  fmt::print("A legal game of {} with {}.\n{}\n", match.header().game,
             counted(std::ssize(match.entries()), "entry", "entries"),
             status_text(match, Texts(match)));
  if (!match.game().has_chance) return 0;
  fmt::print("Drawn, and matching the dice key: {}\n", dice.drawn);
  fmt::print("Entered by hand, so not checked: {}\n", dice.by_hand);
  fmt::print("Assisted: {}\n", match.is_assisted() ? "yes, a draw was taken back" : "no");
  return 0;
}

}  // namespace ply::cli
