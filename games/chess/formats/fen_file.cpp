#include "games/chess/formats/fen_file.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_reader.hpp"
#include "engine/formats/pgn_tags.hpp"
#include "engine/formats/transcript_queue.hpp"
#include "engine/match/any_match.hpp"
#include "games/chess/formats/fen_line.hpp"
#include "games/chess/formats/pgn_setup.hpp"
#include "games/chess/formats/pgn_transcript.hpp"
#include "games/chess/formats/pgn_vocabulary.hpp"
#include "games/chess/formats/replayed_match.hpp"

namespace ply::chess {
namespace {

/// The tag in which a record keeps the operations of EPD, as they were written.
constexpr std::string_view operations_tag = "Operations";

/// True for a comment, a code fence or an empty row of a spreadsheet.
bool is_skipped_line(std::string_view line) {
  const auto starts_with = [&](std::string_view symbol) { return line.starts_with(symbol); };
  return line.find_first_not_of(" \t,;\"") == std::string_view::npos ||
         std::ranges::any_of(std::array{"#", "%", "//", "; ", "```"}, starts_with);
}

std::string_view line_content(std::string_view piece) {
  const std::string_view line = trimmed(without_padding(piece));
  return without_leading_space(line.substr(length_of_colour_code(line)));
}

/// True for a line such as "12... Qxh2+".
bool starts_with_numbered_move(std::string_view line) {
  const auto words = split(line.substr(0, 100), " ");
  if (words.empty() || !words.front().contains('.')) return false;
  const auto [number, rest] = split_move_number(words.front());
  return number > 0 &&
         file_vocabulary().looks_like_move(rest.empty() && words.size() > 1 ? words[1] : rest);
}

bool is_fen(std::string_view head) {
  // A title or the heading of a table may come first.
  int other_lines = 20;
  for (const std::string_view piece : lines_in(head)) {
    const std::string_view line = line_content(piece);
    if (is_skipped_line(line)) continue;
    const auto found = parse_fen_line(line);
    const std::string_view before = found ? found->before : line;
    // The operations after a position may quote a tag.
    const bool starts_with_position = found && line.find('/') < line.find('[') && before.empty();
    if (line.starts_with("(;") || before.contains('{') || starts_with_numbered_move(line) ||
        (!starts_with_position &&
         opens_pgn_tag(line.substr(std::min(line.find('['), line.size())))) ||
        (unquoted_pgn_tag_name(line) && !lower_case(line).starts_with("[fen]"))) {
      return false;
    }
    if (found && std::ranges::count(found->fen, '/') >= 5)
      return found->fen.substr(0, found->fen.find(' ')).find_first_of("kKpP") != std::string::npos;
    if (--other_lines == 0) break;
  }
  return false;
}

/// True if a position has castling rights in Chess960 that it cannot have in the standard game.
bool has_chess960_rights(std::string_view fen) {
  const auto standard = parse_fen(fen, Variant::standard);
  const auto chess960 = parse_fen(fen, Variant::chess960);
  return standard && chess960 && standard->castling_rooks() != chess960->castling_rooks();
}

bool asks_for_chess960(const Settings& options) {
  return std::ranges::any_of(options, [](const Setting& option) {
    return option.key == "variant" && option.value == "chess960";
  });
}

/// A position, with any lines of moves below it.
class PositionEntry {
 public:
  PositionEntry(FenLine found, int line) : found_(std::move(found)), line_(line) {}

  /// Adds a line of moves. Returns false if the line is not part of this entry.
  bool takes_moves(std::string_view text, int line) {
    const bool continues = !moves_.empty() && line == last_line_ + 1;
    if (moves_.size() > max_bytes || !(continues || starts_with_numbered_move(text))) return false;
    moves_.append(static_cast<std::size_t>(line - std::exchange(last_line_, line)), '\n')
        .append(text);
    return true;
  }

  Expected<Transcript> transcript(long long number, const ReadOptions& options) const {
    PgnGame game;
    std::optional<PgnGame> further;
    if (!moves_.empty()) {
      TextStream text(moves_);
      PgnReader reader(text, file_vocabulary(), line_);
      game = reader.next_game().value_or(PgnGame{});
      further = reader.next_game();
    }
    game.line = line_;
    game.tags.assign(1, {"FEN", found_.fen});
    if ((asks_for_chess960(options.overrides) || asks_for_chess960(options.expected)) &&
        has_chess960_rights(found_.fen))
      game.tags.push_back({"Variant", "Chess960"});
    if (!found_.before.empty()) game.repairs.push_back(text_left_out(found_.before, line_));
    if (found_.has_operations) {
      game.tags.push_back({std::string(operations_tag), found_.after});
    } else if (!found_.after.empty()) {
      game.repairs.push_back(text_left_out(found_.after, line_));
    }
    if (further) {
      const auto lines = lines_in(moves_);
      game.repairs.push_back(text_left_out(lines.back(), last_line_));
    }
    return transcribe(game, number);
  }

 private:
  static constexpr std::size_t max_bytes = 1U << 20U;

  FenLine found_;
  int line_;
  int last_line_ = line_;
  std::string moves_;  ///< The moves, with line breaks so that the line numbers match the file's.
};

void read_fens(TextStream& text, const ReadOptions& options, const TakeTranscript& take) {
  TranscriptQueue queue(take);
  std::optional<PositionEntry> entry;
  const auto flush = [&] {
    const auto last = std::exchange(entry, std::nullopt);
    return !last || queue.add(last->transcript(queue.next_number(), options));
  };
  for (std::string_view piece; !(piece = text.next_piece()).empty();) {
    const std::string_view line = line_content(piece);
    if (is_skipped_line(line)) continue;
    auto found = parse_fen_line(line);
    if (!found && entry && entry->takes_moves(line, text.line())) continue;
    if (!found) {
      queue.warn(text_left_out(line, text.line()));
      continue;
    }
    if (!flush()) return;
    entry.emplace(std::move(*found), text.line());
  }
  if (flush()) queue.finish();
}

/// Shredder-FEN, which writes each castling right as its rook's file.
std::string with_files_for_rights(const Position& position) {
  std::string rights;
  for (const Square square : Squares(position.castling_rooks())) {
    const char first_file = position.colour_at(square) == white ? 'A' : 'a';
    rights += static_cast<char>(first_file + file_of(square));
  }
  std::string fen = fen_of(position);
  const std::size_t start = fen.find(' ') + std::string_view(" w ").size();
  return fen.replace(start, fen.find(' ', start) - start, rights);
}

Expected<std::string> write_fen(const AnyMatch& match) {
  const std::string fen = match.position().text().value_or("");
  if (match.options().choice("variant") != "chess960" || implies_chess960(fen)) return fen + '\n';
  // A reader would take KQkq as the rights of the standard game, and drop some of them.
  if (!has_chess960_rights(fen)) return fen + '\n';
  return with_files_for_rights(parse_fen(fen, Variant::chess960).value()) + '\n';
}

/// The operations are about the position that they were read with, and so not about a later one.
bool holds_epd_tag(std::string_view name, const AnyMatch& match) {
  return name == operations_tag && ReplayedMatch(match).plies.empty();
}

Expected<std::string> write_epd(const AnyMatch& match) {
  const std::string fen = write_fen(match).value();
  const auto fields = split(fen, " \n");
  std::string text(fen.data(), fields[4].data() - 1);
  for (const auto& [name, value] : match.header().tags) {
    const std::string operations(trimmed(plain_text(value)));
    if (holds_epd_tag(name, match) && !operations.empty())
      text.append(" ").append(operations).append(operations.ends_with(';') ? "" : ";");
  }
  if (fields[4] != "0" || fields[5] != "1")
    text.append(" hmvc ").append(fields[4]).append("; fmvn ").append(fields[5]).append(";");
  return text + '\n';
}

}  // namespace

FileFormat fen_format() {
  return {.name = "fen",
          .holds_many_games = true,
          .is_one_line = true,
          .reads_any_text = true,
          .recognises = is_fen,
          .read = read_fens,
          .write = write_fen};
}

FileFormat epd_format() {
  FileFormat format = fen_format();
  format.name = "epd";
  format.is_one_line = false;
  format.write = write_epd;
  format.holds_tag = holds_epd_tag;
  return format;
}

}  // namespace ply::chess
