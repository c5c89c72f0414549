// PSQ: a heading, then "COLUMN,ROW,MILLISECONDS" for each stone, counted from 1 at the top left.
// Two names and a code may follow, and after those GomocupJudge's "WINNER,TOURNAMENT".
//
//   Piskvorky 15x15, 11:11, 0      the size, the players' levels, and which of them began
//   8,8,0
//   pbrain-one.exe
//   homo-2
//   -1
//   1,Standard

#include <algorithm>
#include <span>

#include "engine/core/text.hpp"
#include "engine/formats/file_problem.hpp"
#include "engine/formats/sgf_result.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/psq_lines.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/formats/transcript_builder.hpp"

namespace ply::gomoku {
namespace {

using PsqLines = std::span<const PsqLine>;

/// A full board needs far fewer lines than this.
constexpr std::size_t max_psq_lines = 1'000;
constexpr std::size_t max_lines_before_heading = 10;

// Piskvork's codes for the end of a game.
constexpr int unknown_end_code = -1;
constexpr int normal_end_code = 0;
constexpr int engine_failed_code = -2;
constexpr int time_out_code = 15;

/// Piskvork calls a game drawn once so few points are empty.
constexpr int empty_points_of_a_draw = 25;

/// Reads the lines of one game, from its heading on.
class PsqTranscriber {
 public:
  PsqTranscriber(PsqLines lines, int size, long long number, const ReadOptions& options)
      : heading_(lines.front()),
        moves_(lines.subspan(1)),
        rest_(moves_),
        number_(number),
        options_(options),
        game_(size) {}

  Transcript transcript() {
    read_moves();
    if (!is_cut_in_move()) read_tail();
    if (winner_line_ != nullptr) read_winner();
    const State end = game_.finish(options_);
    const bool is_over = end.winner || end.grid.is_full();
    if (!is_over && !transcript_.error) read_end(end);
    if (has_times_) keep_times();
    return std::move(transcript_);
  }

 private:
  void warn(Warning warning, const PsqLine& line) {
    transcript_.warnings.push_back(FileProblem{std::move(warning), line.number}.in_game(number_));
  }

  void refuse(const PsqLine& line) {
    transcript_.error =
        FileProblem{{"psq_move", {{"text", line.text}}}, line.number}.in_game(number_);
  }

  void keep_times() {
    GameTree& tree = transcript_.tree.emplace();
    const PsqLine* unreadable = nullptr;
    for (const Transcript::Move& move : transcript_.moves) {
      const PsqLine& line = moves_[tree.nodes.size() - 1];
      const auto spent_ms = line.time();
      if (!spent_ms && line.has_time() && unreadable == nullptr) unreadable = &line;
      tree.nodes.push_back(
          {{.spent_ms = spent_ms}, static_cast<int>(tree.nodes.size()), std::nullopt, move.text});
    }
    if (unreadable != nullptr)
      warn({"psq_time_left_out", {{"text", unreadable->text}}}, *unreadable);
  }

  /// If the moves have times, a last line with neither a time nor a line break was cut off.
  bool is_cut_in_move() const {
    if (rest_.size() != 1 || rest_[0].is_ended || !has_time_column_) return false;
    const int first = rest_[0].number_at(0).value_or(0);
    return first > 0 && rest_[0].cells.size() < 3 && (rest_[0].is_code() || rest_[0].is_move());
  }

  void read_moves() {
    for (; !rest_.empty() && rest_[0].is_move() && !is_cut_in_move(); rest_ = rest_.subspan(1)) {
      const PsqLine& line = rest_[0];
      game_.add_stone(*line.number_at(0) - 1LL, *line.number_at(1) - 1LL, line.number);
      has_time_column_ = line.cells.size() > 2;
      has_times_ |= line.has_time();
      if (!has_times_) ++opening_stones_;
    }
  }

  void read_tail() {
    // A name may be a number, so the usual place of the code is tried first.
    const bool is_usual =
        rest_.size() > 2 && rest_[2].is_code() && !rest_[1].is_move() && !is_winner_line(rest_[1]);
    const auto code = is_usual ? rest_.begin() + 2 : std::ranges::find_if(rest_, &PsqLine::is_code);
    if (code != rest_.end()) code_ = code->number_at(0);

    std::vector<const PsqLine*> names;
    for (auto line = rest_.begin(); line != rest_.end(); ++line) {
      if (line == code) continue;
      const bool is_after_code = line > code;
      if (winner_line_ == nullptr && is_winner_line(*line) &&
          (is_after_code || (!line->is_move() && rule_named(line->cells[1])))) {
        winner_line_ = &*line;
      } else if (line->is_move()) {
        // A move after other lines means that the first of those lines is a damaged move.
        return refuse(rest_[0]);
      } else if (is_after_code) {
        warn({"psq_line_left_out", {{"text", line->text}}}, *line);
      } else if (line->is_damaged_move()) {
        return refuse(*line);
      } else {
        names.push_back(&*line);
      }
    }
    read_names(names, code != rest_.end() && code->text.find_first_of(",;\t") != std::string::npos);
  }

  static bool is_winner_line(const PsqLine& line) {
    const int winner = line.number_at(0).value_or(-1);
    return winner >= 0 && winner <= 2 && line.cells.size() > 1 &&
           (line.cells.size() == 2 || !line.is_move());
  }

  void read_names(const std::vector<const PsqLine*>& names, bool is_padded) {
    if (names.size() != 2) {
      for (const PsqLine* line : names) warn({"psq_line_left_out", {{"text", line->text}}}, *line);
      return;
    }
    auto& seats = transcript_.header.seats;
    seats = {participant_from_file(names[0]->name(is_padded)),
             participant_from_file(names[1]->name(is_padded))};
    if (heading_.cells.size() > 2 && heading_.number_at(2) == 1) std::swap(seats[0], seats[1]);
  }

  /// GomocupJudge gives both players level 11. A spreadsheet may have turned "11:11" into a time.
  bool is_from_judge() const {
    return heading_.cells.size() > 1 && heading_.cells[1].starts_with("11:11");
  }

  void read_winner() {
    const PsqLine& line = *winner_line_;
    const int winner = *line.number_at(0);
    game_.rule_text = line.cells[1];
    if (is_from_judge()) {
      game_.has_illegal_last_moves = true;
      transcript_.ending =
          winner == 0 ? Ending::adjudication({1, 1}) : win_for(judged_colour(winner));
      return;
    }
    // Plyboard's own line counts by colour, and says how a game ended unless it was resigned.
    game_.has_no_winner = winner == 0;
    if (winner != 0) transcript_.ending = Ending::departure(2 - winner, Cause::resigned);
    if (line.cells.size() < 3) return;
    if (const auto ending = parse_sgf_result(line.cells[2], black)) {
      transcript_.ending = ending;
    } else {
      warn({"unknown_result", {{"result", line.cells[2]}}}, line);
    }
  }

  /// The judge's engine 1 makes the first move after the opening, whose stones take no time.
  Stone judged_colour(int engine) const {
    const std::string tournament = lower_case(game_.rule_text);
    // In swap2 the engines place the opening stones themselves. And if no move has a time, a win
    // for engine 1 shows that the times were not kept.
    const bool is_by_colour = tournament.contains("swap") ||
                              tournament.starts_with("experimental") ||
                              (!has_times_ && (engine == 1 || game_.ends_in_line()));
    const Stone first = is_by_colour || opening_stones_ % 2 == 0 ? black : white;
    return engine == 1 ? first : opposite(first);
  }

  /// Reads the ending of a game that its moves leave unfinished.
  void read_end(const State& end) {
    const Stone to_move = end.next_colour;
    if (transcript_.ending) {
      // Without a five, the judge lets only the side to move lose.
      if (is_from_judge() && transcript_.ending == win_for(to_move))
        warn({"psq_winner_in_doubt"}, *winner_line_);
    } else if (!code_ && winner_line_ == nullptr) {
      transcript_.warnings.push_back({"psq_no_end"});
    } else if (code_ == time_out_code || code_ == engine_failed_code) {
      transcript_.ending =
          Ending::departure(to_move, code_ == time_out_code ? Cause::timed_out : Cause::left);
    } else if (code_ == normal_end_code &&
               std::ssize(end.grid.points_with(no_stone)) <= empty_points_of_a_draw) {
      transcript_.ending = Ending::adjudication({1, 1});
    } else if (code_.value_or(unknown_end_code) != unknown_end_code) {
      transcript_.warnings.push_back({"psq_no_winner", {{"code", *code_}}});
    }
  }

  const PsqLine& heading_;
  PsqLines moves_;  ///< The lines from the first move on.
  PsqLines rest_;
  long long number_;
  const ReadOptions& options_;
  TranscriptBuilder game_;
  Transcript& transcript_ = game_.transcript;
  bool has_time_column_ = false;  ///< True if the last move has a column for its time.
  bool has_times_ = false;
  int opening_stones_ = 0;
  std::optional<int> code_;
  const PsqLine* winner_line_ = nullptr;
};

Expected<Transcript> psq_transcript(PsqLines lines, long long number, const ReadOptions& options) {
  const std::string& title = lines.front().cells.front();
  auto size =
      parse_board_size(trimmed(std::string_view(title).substr(title.find_first_of("yY") + 1)));
  if (lines.size() > max_psq_lines)
    size = fail("psq_too_long", {{"limit", static_cast<long long>(max_psq_lines)}});
  if (!size)
    return std::unexpected(FileProblem{size.error(), lines.front().number}.in_game(number));
  return PsqTranscriber(lines, *size, number, options).transcript();
}

bool is_psq(std::string_view head) {
  std::size_t count = 0;
  for (const std::string_view text : lines_in(head)) {
    const PsqLine line(text, 0);
    if (line.is_heading()) return true;
    // A bracket shows that the heading would only be quoted, in a file of another format.
    if (text.contains('[') || text.contains('{')) return false;
    if (!line.cells.empty() && ++count > max_lines_before_heading) return false;
  }
  return false;
}

/// Gathers lines into games. Each heading starts one, since people join files.
class PsqSplitter {
 public:
  PsqSplitter(const ReadOptions& options, const TakeTranscript& take)
      : options_(options), take_(take) {}

  /// Returns false once no more games are wanted.
  bool add(PsqLine line) {
    if (line.cells.empty() || line.text.starts_with("```") || line.cells.front() == "sep=")
      return true;
    const bool is_heading = line.is_heading();
    if (is_heading && !finish_game()) return false;
    if (!is_heading && lines_.empty()) {
      if (!title_) title_ = std::move(line);
    } else if (lines_.size() <= max_psq_lines) {
      lines_.push_back(std::move(line));
    }
    return true;
  }

  bool finish_game() {
    if (lines_.empty()) return true;
    auto transcript = psq_transcript(lines_, ++number_, options_);
    if (transcript && title_)
      transcript->warnings.push_back({"psq_line_left_out", {{"text", title_->text}}});
    title_.reset();
    lines_.clear();
    return take_(std::move(transcript));
  }

 private:
  const ReadOptions& options_;
  const TakeTranscript& take_;
  std::optional<PsqLine> title_;  ///< The first line before the first heading.
  std::vector<PsqLine> lines_;
  long long number_ = 0;
};

void read_psq(TextStream& text, const ReadOptions& options, const TakeTranscript& take) {
  PsqSplitter splitter(options, take);
  for (std::string_view piece = text.next_piece(); !piece.empty(); piece = text.next_piece()) {
    const std::size_t joint = find_psq_heading(piece).value_or(0);
    if (joint > 0 && !splitter.add(PsqLine(piece.substr(0, joint), text.line()))) return;
    if (!splitter.add(PsqLine(piece.substr(joint), text.line()))) return;
  }
  splitter.finish_game();
}

}  // namespace

FileFormat psq_format() {
  return {.name = "psq",
          .recognises = is_psq,
          .read = read_psq,
          .write = write_psq,
          .held_notes = [](const GameNode& node) { return Notes{.spent_ms = node.spent_ms}; }};
}

}  // namespace ply::gomoku
