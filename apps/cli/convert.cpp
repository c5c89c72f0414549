#include <fmt/core.h>

#include <filesystem>
#include <functional>

#include "apps/cli/commands.hpp"
#include "apps/cli/file_reading.hpp"
#include "apps/cli/output.hpp"
#include "apps/host/file_writer.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"

namespace ply::cli {
namespace {

std::string format_name(std::string_view given) {
  const std::string name = lower_case(given);
  return name == "record" || name == "plyboard" ? std::string(record_format) : name;
}

/// Writes the games of one input in one format, to a file or to standard output.
class GameWriter {
 public:
  explicit GameWriter(const ConvertArguments& arguments)
      : input_(arguments.file),
        output_(arguments.output.value_or("/dev/stdout")),
        name_(format_name(arguments.to)),
        is_study_(name_ == study_format),
        warnings_(input_) {
    // Standard output may also be the input file, after >> in a shell.
    std::error_code ignored;
    has_earlier_output_ = std::filesystem::file_size(output_, ignored) > 0 && !ignored;
    if (has_earlier_output_ && std::filesystem::equivalent(output_, input_, ignored))
      throw_error({"output_is_input"}, texts_, output_);
    if (arguments.output)
      file_ = or_throw(FileWriter::create(output_, {.inputs = {input_}}), texts_, output_);
  }

  /// Refuses a format that the game lacks, and a second game where the format holds one.
  const FileFormat* format_for(const AnyMatch& match) const {
    if (is_study_) return nullptr;
    const FileFormat* format = or_throw(find_format(match.game(), name_), texts_, "--to");
    if (held_.empty() || (format != nullptr && format->holds_many_games)) return format;
    throw BadInput(input_, fmt::format("a {} file holds one game, and this file has more: choose "
                                       "one with --game N, or keep all with --to {}",
                                       name_, study_format));
  }

  Expected<void> add(const AnyMatch& match, int number) {
    const FileFormat* format = format_for(match);
    auto text = write_game(match, is_study_ ? record_format : name_);
    if (!text) return fail_at(text.error(), "game", {{"game", number}});
    if (format != nullptr) warnings_.add(match.game(), left_out_by(*format, match));
    if (is_study_) return add_chapter(*text);
    release();
    held_ = std::move(*text);
    return {};
  }

  /// `status` is that of reading and converting the games.
  void finish(int status) {
    if (is_study_ && !held_.empty()) held_ += "]}\n";
    release();
    warnings_.print_counts();
    if (!file_ || held_.empty()) return;
    if (status != 0 && has_earlier_output_ && !file_->temporary_path().empty()) {
      print_error(output_ +
                  ": left as it was, since not every game could be converted: give a new "
                  "name to get the others");
    } else {
      or_throw(file_->finish(), texts_, output_);
    }
  }

 private:
  /// A study is read whole, so it is written only once it is known to fit.
  Expected<void> add_chapter(const std::string& record) {
    held_ += held_.empty()
                 ? fmt::format(R"({{"format": "plyboard-study", "version": {}, "chapters": [)",
                               study_version)
                 : ",";
    held_.append("\n").append(record);
    if (held_.size() < max_json_bytes - std::string_view("]}\n").size()) return {};
    const auto megabytes = static_cast<long long>(max_json_bytes >> 20U);
    throw_error({"record_too_large", {{"megabytes", megabytes}}}, texts_, input_);
  }

  void release() {
    if (!file_) return fmt::print("{}", held_);
    or_throw(file_->write(held_), texts_, output_);
  }

  const Texts texts_;
  std::string input_;
  std::string output_;
  std::string name_;
  bool is_study_;
  bool has_earlier_output_ = false;
  WarningLog warnings_;
  std::optional<FileWriter> file_;
  /// Each game is written only when the next is read, so that nothing is written if the input has
  /// more games than the format can hold.
  std::string held_;
};

}  // namespace

int convert_games(const ConvertArguments& arguments, const Context& context, bool adds_review) {
  GameWriter writer(arguments);
  const auto convert = [&](const AnyMatch& match, int number) {
    if (!adds_review) return writer.add(match, number);
    writer.format_for(match);
    return writer.add(with_review(match), number);
  };
  const int status =
      for_each_game_in(context.games, arguments.file, arguments.game, arguments.number, convert);
  writer.finish(status);
  return status;
}

int run_convert(const ConvertArguments& arguments, const Context& context) {
  return convert_games(arguments, context, /*adds_review=*/false);
}

}  // namespace ply::cli
