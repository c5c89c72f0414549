#include "engine/formats/loose_text.hpp"

#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/results.hpp"
#include "engine/formats/transcript_replay.hpp"

namespace ply {
namespace {

/// No game's position takes nearly this many bytes.
constexpr std::size_t max_position_bytes = 2'000;

/// A list that is printed in columns, or sorted as text, would be played in the wrong order.
Expected<void> check_move_numbers(std::string_view list) {
  int previous = 0;
  for (const std::string_view word : split(list, ", \t\r\n")) {
    const auto number =
        word.contains('.') ? parse_int(word.substr(0, word.find('.'))) : std::nullopt;
    if (!number) continue;
    if (*number < previous)
      return fail("move_order", {{"number", *number}, {"previous", previous}});
    previous = *number;
  }
  return {};
}

/// The ending that the last word of a list gives. Spellings of a result that could also be a move
/// or a glyph are left to the game.
std::optional<Ending> ending_of_list(std::string_view last_word) {
  if (last_word == "1/2" || last_word == "+-" || last_word == "-+" || last_word.contains(')'))
    return std::nullopt;
  const auto ending = ending_for_result(last_word);
  return ending == Ending::double_forfeit() ? std::nullopt : ending;
}

/// A list of moves may end in the game's result, or in "*" for none.
FileGame read_list(Games games, std::string_view text, const Header& header) {
  FileGame read{header.game, AnyMatch::open(games, header)};
  if (!read.match) return read;
  text = trimmed(text);
  const std::string_view last_word = text.substr(text.find_last_of(", \t\r\n") + 1);
  const auto ending = read.match->seat_count() == 2 ? ending_of_list(last_word) : std::nullopt;
  if (ending || last_word == "*") text.remove_suffix(last_word.size());
  auto played = read.match->play_all(text);
  if (!played) read.match->play_while_legal(text);
  if (const auto ordered = played ? check_move_numbers(text) : Expected<void>{}; !ordered)
    return {header.game, failure(ordered)};
  if (played && ending) played = end_as_stated(*read.match, *ending, read.warnings);
  if (played) return read;
  if (read.match->line().plies() > 0) read.before_error = std::move(*read.match);
  read.match = failure(played);
  return read;
}

/// Opens a position. One of another size than the header's is tried under each number of seats, and
/// under every value of the game's first two options, where those are small numbers.
Expected<AnyMatch> open_position(const AnyGame& game, std::string_view text, Header header) {
  constexpr int max_values = 20;
  header.position = text;
  auto match = AnyMatch::open({&game, 1}, header);
  const auto values_of = [&](std::size_t index) {
    const bool is_free = header.options.empty() && index < game.info.options.size();
    const OptionSpec* spec = is_free ? &game.info.options[index] : nullptr;
    const int count =
        spec != nullptr && spec->type == OptionSpec::Type::number ? spec->max - spec->min + 1 : 0;
    return count <= max_values ? count : 0;
  };
  const std::array counts{values_of(0), values_of(1)};
  const int sizes = (counts[0] + 1) * (counts[1] + 1);
  const int seat_counts = game.info.max_seats - game.info.min_seats + 1;
  for (int choice = 0; !match && choice < sizes * seat_counts; ++choice) {
    Header other = header;
    other.seats.resize(game.info.min_seats + choice / sizes);
    const std::array steps{choice % (counts[0] + 1), choice % sizes / (counts[0] + 1)};
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (steps[index] == 0) continue;
      const OptionSpec& spec = game.info.options[index];
      other.options.push_back({std::string(spec.key), std::to_string(spec.min + steps[index] - 1)});
    }
    if (auto fitting = AnyMatch::open({&game, 1}, std::move(other))) return fitting;
  }
  return match;
}

bool got_past_first_move(const FileGame& read) {
  if (read.match) return has_moves(*read.match);
  const Error& error = read.match.error();
  return error.code == "move_order" ||
         (error.place.code == "move" && error.place.details.front() != Detail("number", 1));
}

/// Every game's position text has slashes between its rows or its seats, and no list starts so.
bool may_be_position(std::string_view text) {
  return text.size() <= max_position_bytes && text.contains('/');
}

/// Tries each value of the address's query, and the end of its path. A number there is more likely
/// the id of a game than its moves.
Expected<AnyMatch> match_in_address(const AnyGame& game, std::string_view address,
                                    const Header& header) {
  Error error{"empty_address"};
  for (std::string_view part : split(address, "?&#")) {
    const bool is_value = part.contains('=');
    part.remove_prefix((is_value ? part.find('=') : part.rfind('/')) + 1);
    if (!is_value && parse_long(part)) continue;
    const std::string text = decoded_address(part);
    FileGame read = read_list({&game, 1}, text, header);
    const bool is_named = !is_value || address.contains("moves=");
    if (read.match && read.match->line().plies() > (is_named ? 0 : 1)) return std::move(read.match);
    if (is_named && !read.match && got_past_first_move(read)) error = std::move(read.match.error());
    if (!may_be_position(text)) continue;
    if (auto match = open_position(game, text, header)) return match;
  }
  return std::unexpected(std::move(error));
}

/// Of the games that can read an address, takes the one with the fewest moves, which is the one
/// that splits the fewest words: "e2e4" is one move in one game, and two in another.
FileGame read_address(Games games, std::string_view address, const Header& header) {
  FileGame best{header.game, fail("empty_address")};
  for (const AnyGame& game : games) {
    if (!header.game.empty() && header.game != game.info.id) continue;
    Header own = header;
    own.game = game.info.id;
    auto match = match_in_address(game, address, own);
    // As with a list, only a game that has files is taken to be meant by moves that are not legal.
    const bool is_better =
        match ? !best.match || match->line().plies() < best.match->line().plies()
              : !best.match && !game.formats.empty() && !match.error().place.code.empty();
    if (is_better) best = {own.game, std::move(match)};
  }
  return best;
}

}  // namespace

FileGame read_loose_text(Games games, std::string_view text, const Header& header) {
  const std::string_view line = trimmed(text);
  const bool is_named = !header.game.empty();
  if (const auto known = find_game(games, header.game); is_named && !known)
    return {header.game, failure(known)};
  if (line.starts_with("http://") || line.starts_with("https://"))
    return read_address(games, line, header);
  for (const AnyGame& game : games) {
    if (is_named && header.game != game.info.id) continue;
    Header own = header;
    own.game = game.info.id;
    FileGame read = read_list(games, text, own);
    // Many games would take the same list, so it goes only to those that have files of their own.
    const bool is_list = (is_named || !game.formats.empty()) && got_past_first_move(read);
    // A position may start like a move, as "b14/15" does.
    if (!read.match && may_be_position(line)) {
      auto opened = open_position(game, line, own);
      if (opened) return {own.game, std::move(opened)};
      if (!is_list) read.match = std::move(opened);
    }
    if (is_list || is_named) return read;
  }
  const auto json = parse_json(text);
  return {"", std::unexpected(
                  Error{.code = "unknown_file", .place = json ? Place{} : json.error().place})};
}

}  // namespace ply
