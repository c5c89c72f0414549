#include "games/chess/formats/fen_line.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_scanner.hpp"
#include "engine/formats/typography.hpp"
#include "games/chess/board/fen.hpp"

namespace ply::chess {
namespace {

/// The characters that separate the cells of a table, or surround a position in a page.
constexpr std::string_view cell_delimiters = "\t,;\"'`|[]<>()*";
constexpr std::string_view word_delimiters = " \n\t,;\"'`|[]<>()*";

/// Removes typography, terminal colour codes, and spaces round the slashes.
std::string plain_line(std::string_view line) {
  std::string plain = without_typography(line);
  if (!plain.contains('\x1B') && !plain.contains("/ ")) return plain;
  std::string kept;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::size_t code = length_of_colour_code(rest);
    // A slash after the last rank is followed by the side to move.
    const bool is_between_ranks =
        rest.starts_with(" /") || (rest.starts_with(' ') && kept.ends_with('/') &&
                                   !rest.starts_with(" w") && !rest.starts_with(" b "));
    if (code == 0 && !is_between_ranks) kept += rest.front();
    rest.remove_prefix(std::max<std::size_t>(code, 1));
  }
  return kept;
}

/// A damaged FEN may have too few ranks. It is then recognised only if it has no other characters
/// than ranks have.
bool looks_like_ranks(std::string_view word) {
  const std::string fen = plain_fen(word);
  const std::string_view ranks = std::string_view(fen).substr(0, fen.find(' '));
  const auto slashes = std::ranges::count(ranks, '/');
  if (slashes >= 5) return ranks.find_first_of(".:") == std::string_view::npos;
  return slashes > 0 && ranks.size() > 4 &&
         ranks.find_first_of("kqrbnpKQRBNP") != std::string::npos &&
         ranks.find_first_not_of("/12345678kqrbnpKQRBNP") == std::string_view::npos;
}

/// Trims `text`. Returns an empty text if it holds only punctuation and labels such as "FEN".
std::string meaningful_part(std::string_view text) {
  constexpr std::string_view symbols = " \n\t,;\"'`|[]<>()*:/-.=";
  constexpr std::array<std::string_view, 7> labels{"fen", "epd", "position", "br",
                                                   "p",   "li",  "pre"};
  const auto is_label = [&](std::string_view word) {
    return std::ranges::count(labels, lower_case(word)) > 0;
  };
  if (std::ranges::all_of(split(text, symbols), is_label)) return "";
  text.remove_prefix(text.find_first_not_of(" \t,;"));
  return std::string(trimmed(text));
}

/// Takes EPD's counters out of the operations.
std::string take_counters(std::string& operations) {
  const auto take = [&](std::string_view opcode, const char* otherwise) -> std::string {
    bool is_quoted = false;
    for (std::size_t start = 0; start < operations.size(); ++start) {
      is_quoted = is_quoted != (operations[start] == '"');
      if (is_quoted || operations.compare(start, opcode.size(), opcode) != 0) continue;
      const std::size_t end = std::min(operations.find(';', start), operations.size());
      const std::string operand =
          operations.substr(start + opcode.size(), end - start - opcode.size());
      if (!parse_int(trimmed(operand))) continue;
      const std::size_t space = start > 0 && operations[start - 1] == ' ' ? 1 : 0;
      operations.erase(start - space, end + 1 - start + space);
      return ' ' + operand;
    }
    return otherwise;
  };
  const std::string halfmove_clock = take("hmvc ", " 0");
  return halfmove_clock + take("fmvn ", " 1");
}

/// Gives the operands in quotes back as `line` has them, since their typography is their own.
void restore_quoted_text(std::string& operations, std::string_view line) {
  const auto quotes = std::ranges::count(operations, '"');
  if (quotes % 2 != 0 || quotes != std::ranges::count(line, '"')) return;
  std::string restored;
  for (std::string_view rest = operations; !rest.empty();) {
    const std::size_t open = rest.find('"');
    restored += rest.substr(0, open);
    if (open == std::string_view::npos) break;
    line.remove_prefix(line.find('"'));
    const std::size_t length = line.find('"', 1) + 1;
    restored += line.substr(0, length);
    line.remove_prefix(length);
    rest.remove_prefix(rest.find('"', open + 1) + 1);
  }
  operations = std::move(restored);
}

/// `text` starts with the ranks.
FenLine fields_of(std::string text) {
  // A spreadsheet may give each field a cell of its own.
  const std::size_t ranks_end = split(text, word_delimiters).front().size();
  if (text[ranks_end] != ' ') {
    const auto cells = split(std::string_view(text).substr(ranks_end), "\t,;\"\n");
    if (!cells.empty() && trimmed(cells.front()).size() == 1)
      std::ranges::replace_if(
          text, [](char symbol) { return cell_delimiters.contains(symbol); }, ' ');
  }
  // A sentence may end with the position.
  if (text.ends_with('.')) text.pop_back();

  constexpr std::size_t status_fields = 4;
  const auto words = split(split(text, cell_delimiters).front(), " \n");
  std::size_t taken = std::min(words.size(), status_fields);
  const auto is_counter = [](std::string_view word) {
    return is_digit(word.back()) && word[0] < 'A';
  };
  while (taken < std::min(words.size(), status_fields + 2) && is_counter(words[taken])) ++taken;
  const std::size_t end = words[taken - 1].data() - text.data() + words[taken - 1].size();
  FenLine line{.fen = text.substr(0, end), .after = text.substr(end)};
  if (taken == status_fields) line.fen += take_counters(line.after);
  // Files for perft put each semicolon before its operation.
  const bool starts_operation = line.after.starts_with(" ;");
  line.after = meaningful_part(line.after);
  line.has_operations = line.after.contains(';') || (starts_operation && !line.after.empty());
  return line;
}

}  // namespace

std::optional<FenLine> parse_fen_line(std::string_view line) {
  const std::string plain = plain_line(line);
  for (std::string_view word : split(plain, word_delimiters)) {
    if (lower_case(word).starts_with("fen:")) word.remove_prefix(std::string_view("fen:").size());
    if (!looks_like_ranks(word)) continue;
    const std::size_t start = word.data() - plain.data();
    const std::string fen = plain_fen(word);
    // A web address may have delimiters before the ranks.
    FenLine found = fields_of(fen.substr(fen.find_first_not_of(word_delimiters)) +
                              plain.substr(start + word.size()));
    restore_quoted_text(found.after, line);
    std::string before = plain.substr(0, start);
    if (before.find_first_not_of("0123456789.):# \t,;\"") != std::string::npos)
      found.before = meaningful_part(before);
    return found;
  }
  return std::nullopt;
}

}  // namespace ply::chess
