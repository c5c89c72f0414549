#include "games/gomoku/formats/psq_lines.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/formats/typography.hpp"

namespace ply::gomoku {
namespace {

constexpr std::string_view psq_signature = "piskvorky";
constexpr std::size_t max_cells = 8;
constexpr std::string_view cell_separators = ",;\t";

std::vector<std::string> cells_of(std::string_view line) {
  std::string text = without_typography(line);
  std::erase(text, '"');
  // A line of nothing but numbers may also have spaces between them.
  const bool is_numeric = text.find_first_not_of("0123456789-+.,; \t") == std::string::npos;
  std::vector<std::string> cells;
  for (const std::string_view cell : split(text, is_numeric ? ",; \t" : cell_separators)) {
    if (!trimmed(cell).empty() && cells.size() < max_cells) cells.emplace_back(trimmed(cell));
  }
  return cells;
}

}  // namespace

PsqLine::PsqLine(std::string_view line, int line_number)
    : text(trimmed(without_padding(line))),
      cells(cells_of(text)),
      number(line_number),
      is_ended(line.ends_with('\n')) {}

std::optional<int> PsqLine::number_at(std::size_t cell) const {
  if (cell >= cells.size()) return std::nullopt;
  // Spreadsheet programs write 8 as 8.0 in a column that has gaps.
  const std::string_view digits = cells[cell];
  const std::size_t point = digits.find('.');
  if (point != std::string_view::npos &&
      digits.find_first_not_of('0', point + 1) != std::string_view::npos)
    return std::nullopt;
  return parse_int(digits.substr(0, point));
}

bool PsqLine::is_heading() const {
  if (cells.empty() || cells.front().size() <= psq_signature.size()) return false;
  const std::string title = lower_case(cells.front());
  // A program's name may start with the word too, but is then followed by no size.
  const bool has_size =
      title.contains('x') && std::ranges::any_of(title, is_digit) && !title.contains('.');
  return title.starts_with(psq_signature) && (has_size || cells.size() > 2);
}

bool PsqLine::is_move() const {
  return number_at(0) && number_at(1) &&
         (cells.size() == 2 || cells[2].find_first_not_of("0123456789-+.:eE") == std::string::npos);
}

bool PsqLine::has_time() const {
  if (cells.size() < 3) return false;
  return cells.size() > 3 || cells[2].find_first_of("123456789") < cells[2].find_first_of("eE");
}

std::optional<int> PsqLine::time() const {
  // A spreadsheet may have written 1250 as 1,250.
  const bool has_thousands = cells.size() == 4 && cells[3].size() == 3;
  const auto time = has_thousands ? parse_int(cells[2] + cells[3]) : number_at(2);
  return time >= 0 && (has_thousands || cells.size() == 3) ? time : std::nullopt;
}

std::string PsqLine::name(bool is_padded) const {
  std::string name = text;
  if (is_padded) name.erase(name.find_last_not_of(",; \t") + 1);
  while (is_padded && name.ends_with("\"\"") &&
         cell_separators.contains(name[std::max<std::size_t>(name.size(), 3) - 3])) {
    name.erase(name.find_last_not_of(cell_separators, name.size() - 3) + 1);
  }
  if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
    for (auto at = name.find("\"\""); at != std::string::npos; at = name.find("\"\"", at + 1))
      name.erase(at, 1);
  }
  const std::string lower = lower_case(name);
  if (lower == "homo-1" || lower == "homo-2") return "";
  return lower.starts_with(psq_person_prefix) ? name.substr(psq_person_prefix.size()) : name;
}

std::optional<std::size_t> find_psq_heading(std::string_view line) {
  if (line.size() <= psq_signature.size()) return std::nullopt;
  const std::string lower = lower_case(line);
  const std::size_t place = lower.find(psq_signature);
  if (place == std::string::npos || lower.contains(psq_person_prefix)) return std::nullopt;
  const PsqLine rest(line.substr(place), 0);
  return rest.is_heading() && rest.cells.size() > 2 ? std::optional(place) : std::nullopt;
}

}  // namespace ply::gomoku
