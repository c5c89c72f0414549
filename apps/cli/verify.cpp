#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/commands.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/dice.hpp"
#include "engine/core/text.hpp"
#include "engine/match/match_json.hpp"

namespace ply::cli {
namespace {

struct DiceCount {
  int drawn = 0;
  int by_hand = 0;
};
BOOST_DESCRIBE_STRUCT(DiceCount, (), (drawn, by_hand))

struct VerifyOutput : DiceCount {
  std::string game{};
  std::size_t entries = 0;
  bool committed = false;
  std::vector<int> new_seeds{};
  bool assisted = false;
  Origin origin = Origin::here;
  std::optional<ResultJson> result{};
};
BOOST_DESCRIBE_STRUCT(VerifyOutput, (DiceCount),
                      (game, entries, committed, new_seeds, assisted, origin, result))

bool is_committed(const AnyMatch& match) {
  return match.header().dice && !match.header().dice->commitment.empty();
}

/// The shares of a table's entropy are joined by colons.
bool is_part_of(std::string_view noted, std::string_view entropy) {
  return noted == entropy || std::ranges::count(split(entropy, ":"), noted) > 0;
}

/// Says what is wrong, if the seeds that a server replaced do not fit the record or --commitment.
std::optional<std::string> problem_with_earlier_seeds(const AnyMatch& match,
                                                      const VerifyArguments& noted) {
  int first_draw = 0;
  for (const EarlierSeed& earlier : match.header().dice->earlier) {
    const std::string hash = commitment_to({.seed = earlier.seed});
    if (hash != lower_case(earlier.commitment))
      return "an earlier seed does not match its commitment";
    if (earlier.until < first_draw || earlier.until > match.next_draw()) {
      return "an earlier seed is said to end at a draw where it cannot have";
    }
    if (noted.commitment && hash == lower_case(trimmed(*noted.commitment))) {
      return fmt::format(
          "--commitment covers only {} of the {} draws: the server then changed its seed, as it "
          "does when it is restored from a backup",
          earlier.until - first_draw, match.next_draw());
    }
    first_draw = earlier.until;
  }
  return std::nullopt;
}

/// Says what is wrong, if the key is not the one that the server committed to before the game.
std::optional<std::string> problem_with_key(const AnyMatch& match, const VerifyArguments& noted) {
  if (!is_committed(match)) {
    if (noted.commitment || noted.entropy) return "the record holds no commitment to its dice";
    return std::nullopt;
  }
  if (auto problem = problem_with_earlier_seeds(match, noted)) return problem;
  const DiceKey& key = *match.header().dice;
  const std::string hash = commitment_to(key);
  if (hash != lower_case(key.commitment)) return "the seed does not match the record’s commitment";
  if (noted.commitment && hash != lower_case(trimmed(*noted.commitment))) {
    return "the seed does not match --commitment";
  }
  if (noted.entropy && !is_part_of(trimmed(*noted.entropy), key.entropy)) {
    return "the dice were drawn without --entropy: it is neither one seat’s share nor the whole of "
           "the record’s entropy";
  }
  if (match.has_undone_draw()) return "a draw was taken back, which no server allows";
  return std::nullopt;
}

std::vector<int> draws_before_new_seeds(const AnyMatch& match) {
  std::vector<int> draws;
  if (!match.header().dice) return draws;
  for (const EarlierSeed& earlier : match.header().dice->earlier) draws.push_back(earlier.until);
  return draws;
}

/// Says why the game was assisted, if it was. Where it began is reported apart from this.
std::optional<std::string_view> assistance_in(const AnyMatch& match) {
  if (match.has_undone_draw()) return "yes, a draw was taken back";
  if (!match.all_help().empty()) return "yes, by a hint, an analysis or an undo";
  return std::nullopt;
}

/// Says what is wrong, if `entry` is not what the key gives for the next draw of `match`.
std::optional<std::string> problem_with(const Entry& entry, const AnyMatch& match) {
  const auto& key = match.header().dice;
  if (entry.by_hand) return "the roll is marked as made by hand, which no server allows";
  if (!key) return "the draw cannot be verified, because the record has no dice key";
  const Entry expected = match.entry_for(draw_of(*key, match.next_draw())).value();
  if (expected.move == entry.move) return std::nullopt;
  return fmt::format("the dice do not match: the record’s key gives “{}”", expected.move);
}

/// Checks the whole log, since the players have also seen a draw that was taken back.
DiceCount check_dice(const AnyMatch& whole, const std::string& path) {
  AnyMatch match = open_match({&whole.game(), 1}, whole.header(), "");
  DiceCount count;
  for (const Entry& entry : whole.entries()) {
    if (entry.by_hand && !is_committed(whole)) {
      ++count.by_hand;
    } else if (entry.actor == chance_actor) {
      ++count.drawn;
      if (const auto problem = problem_with(entry, match)) {
        const std::size_t number = match.entries().size() + 1;
        throw BadInput(path, fmt::format("entry {} (“{}”): {}", number, entry.move, *problem));
      }
    }
    match.append(entry).value();
  }
  return count;
}

}  // namespace

int run_verify(const VerifyArguments& arguments, const Context& context) {
  const AnyMatch match = load_match(context.games, arguments.file, arguments.encoding);
  if (const auto problem = problem_with_key(match, arguments))
    throw BadInput(arguments.file, *problem);
  const DiceCount dice = check_dice(match, arguments.file);
  const std::vector<int> new_seeds = draws_before_new_seeds(match);
  if (context.format == Format::json) {
    print_json(VerifyOutput{dice, match.header().game, match.entries().size(), is_committed(match),
                            new_seeds, assistance_in(match).has_value(), match.header().origin,
                            result_json(match.line())});
    return 0;
  }
  fmt::print("A legal game of {} with {}.\n{}\n", match.header().game,
             count_text(std::ssize(match.entries()), "entry", "entries"),
             status_text(match, Texts(match)));
  if (!match.game().has_chance) return 0;
  fmt::print("Drawn, and matching the dice key: {}\n", dice.drawn);
  for (const int draws : new_seeds) {
    fmt::print(
        "The server changed its seed after {}, as it does when it is restored from a backup. It "
        "knew the players’ randomness by then, so it could have chosen the later draws.\n",
        count_text(draws, "draw", "draws"));
  }
  if (is_committed(match)) {
    fmt::print("The seed matches its commitment: {}\n", match.header().dice->commitment);
    return 0;
  }
  fmt::print("Entered by hand, so not checked: {}\n", dice.by_hand);
  fmt::print("Assisted: {}\n", assistance_in(match).value_or("no"));
  return 0;
}

}  // namespace ply::cli
