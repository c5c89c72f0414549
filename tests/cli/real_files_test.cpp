// Other people's files are written again with nothing lost. What a file holds is counted here by
// scanners that share no code with the readers.

#include <gmock/gmock.h>

#include <map>
#include <regex>

#include "tests/cli/program.hpp"
#include "tests/support/reference.hpp"

namespace ply::testing {
namespace {

/// How often a file has each thing, such as "glyph 1" or "word pawn".
using Inventory = std::map<std::string, int>;

/// Files differ in their encodings and line ends, so only printable ASCII and line feeds count.
std::string printable_part(std::string text) {
  std::ranges::replace(text, '\t', ' ');
  std::erase_if(text, [](char sign) { return sign != '\n' && (sign < ' ' || sign > '~'); });
  return text;
}

template <class Visit>
void for_each_found(const std::string& text, const std::regex& pattern, const Visit& visit) {
  for (std::sregex_iterator found(text.begin(), text.end(), pattern), end; found != end; ++found)
    visit(*found);
}

void count_pgn_comment(const std::string& comment, Inventory& inventory) {
  static const std::regex part(R"(\[%(\w+)\s*([^\]]*)\]|[^\s\[]+)");
  static const std::regex padding(R"(\s|^0(?=\d:)|\.0+$)");
  for_each_found(comment, part, [&](const std::smatch& found) {
    ++inventory[found[1].matched ? "command " + found.str(1) + ' ' +
                                       std::regex_replace(found.str(2), padding, "")
                                 : "word " + found.str()];
  });
}

/// A tag as the standard spells it: a bare year gets its unknown parts, and Chess960 has one name.
std::string standard_tag(const std::string& name, const std::string& value) {
  if (name == "Date" && value.size() == 4) return "Date " + value + ".??.??";
  return name + ' ' + (name == "Variant" && value == "fischerandom" ? "Chess960" : value);
}

Inventory pgn_inventory(const std::string& text) {
  static const std::regex part(R"re(\[(\w+) +"(.*?)" *\]|\{([^}]*)\}|\$(\d+)|([!?]+)|\()re");
  const Words marks{"", "!", "?", "!!", "??", "!?", "?!"};
  Inventory inventory;
  for_each_found(printable_part(text), part, [&](const std::smatch& found) {
    if (found[1].matched) {
      // The standard writes an unknown value with question marks, and some programs leave it empty.
      if (found.str(2).find_first_not_of("?.") != std::string::npos)
        ++inventory["tag " + standard_tag(found.str(1), found.str(2))];
    } else if (found[3].matched) {
      count_pgn_comment(found.str(3), inventory);
    } else if (found[5].matched) {
      ++inventory["glyph " + std::to_string(std::ranges::find(marks, found.str()) - marks.begin())];
    } else {
      ++inventory[found[4].matched ? "glyph " + found.str(4) : "variation"];
    }
  });
  return inventory;
}

Inventory sgf_inventory(std::string text) {
  // c-gomoku-cli has spellings of its own for dates, rules and wins, which become the usual ones.
  // Its "+1" is read as a resignation where the stones do not show the win.
  for (const auto& [own, usual] : {std::pair{R"(DT\[(\d+)\.(\d+)\.(\d+) )", "DT[$1-$2-$3]XT["},
                                   {R"(RU\[0\])", "RU[freestyle]"},
                                   {R"(RU\[1\])", "RU[standard]"},
                                   {R"(RU\[4\])", "RU[renju]"},
                                   {R"(\+[1R]\])", "+]"}})
    text = std::regex_replace(text, std::regex(own), usual);
  static const std::regex part(R"(([A-Z]+)\[([^\]]*)\]|\()");
  Inventory inventory;
  for_each_found(printable_part(text), part,
                 [&](const std::smatch& found) { ++inventory[found.str()]; });
  return inventory;
}

/// Each line that matches, without any carriage return.
Inventory line_inventory(const std::string& text, const char* pattern) {
  Inventory inventory;
  for_each_found(printable_part(text), std::regex(pattern),
                 [&](const std::smatch& found) { ++inventory[found.str()]; });
  return inventory;
}

Words lost_between(const Inventory& source, Inventory written) {
  Words lost;
  for (const auto& [thing, count] : source) {
    if (written[thing] < count) lost.push_back(thing);
  }
  return lost;
}

class RealFiles : public ReferenceTest {
 protected:
  Words files_in(const char* name, const std::string& format) const {
    Words paths;
    for (const auto& file : std::filesystem::directory_iterator(folder() / name)) {
      if (file.path().extension() == '.' + format) paths.push_back(file.path());
    }
    EXPECT_FALSE(paths.empty());
    return paths;
  }

  /// The file in its own format, which must be the same by way of a study and a second time.
  std::string written_again(const std::string& path, const std::string& format) const {
    const RunResult direct = run({"convert", path, "--to", format});
    EXPECT_EQ(direct.status, 0);
    EXPECT_THAT(direct.err, ::testing::Not(::testing::HasSubstr("left out")));
    for (const std::string& text : {run({"convert", path, "--to", "study"}).out, direct.out})
      EXPECT_EQ(run({"convert", scratch.write("again", text), "--to", format}).out, direct.out);
    return direct.out;
  }

  template <class Count>
  void expect_nothing_lost(const Words& paths, const std::string& format,
                           const Count& count) const {
    int things = 0;
    for (const std::string& path : paths) {
      SCOPED_TRACE(path);
      const Inventory source = count(contents_of(path));
      things += static_cast<int>(source.size());
      EXPECT_EQ(lost_between(source, count(written_again(path, format))), Words{});
    }
    EXPECT_GT(things, 20);
  }

  Scratch scratch;
};

TEST_F(RealFiles, PgnLosesNothing) {
  expect_nothing_lost(files_in("chess/pgn", "pgn"), "pgn", pgn_inventory);
}

TEST_F(RealFiles, EpdLosesNothing) {
  expect_nothing_lost(files_in("chess", "epd"), "epd", [](const std::string& text) {
    return line_inventory(text, R"(\w+(/\w+){7} [wb]|(bm|am|id|c\d|D\d) [^;\n]*[^;\s])");
  });
}

TEST_F(RealFiles, SgfLosesNothing) {
  expect_nothing_lost(files_in("gomoku", "sgf"), "sgf", sgf_inventory);
}

TEST_F(RealFiles, PsqLosesNothing) {
  expect_nothing_lost(files_in("gomoku", "psq"), "psq", [](const std::string& text) {
    return line_inventory(text, R"(\d+,\d+,\d+|\w+\.(exe|zip))");
  });
}

using SlowRealFiles = RealFiles;

/// pgn-extract is silent about a sound file, and writes each game that it has accepted.
void expect_read_by_pgn_extract(const std::string& pgn) {
  const Scratch scratch;
  const RunResult result =
      Process("/bin/sh", {"-c", R"(PATH=$PATH:/usr/games exec pgn-extract --quiet -w100000 "$0")",
                          scratch.write("games.pgn", pgn)})
          .finish();
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  const auto parts_of = [](const std::string& text) {
    Inventory parts = pgn_inventory(text);
    std::erase_if(parts, [](const auto& part) {
      return part.first.starts_with("tag ") && !part.first.starts_with("tag Result ");
    });
    return parts;
  };
  EXPECT_EQ(lost_between(parts_of(pgn), parts_of(result.out)), Words{});
}

TEST_F(SlowRealFiles, PgnExtractReadsWhatIsWritten) {
  for (const std::string& path : files_in("chess/pgn", "pgn")) {
    SCOPED_TRACE(path);
    expect_read_by_pgn_extract(run({"convert", path, "--to", "pgn"}).out);
  }
}

TEST(SlowPgnExtract, ReadsEveryKindOfNote) {
  expect_read_by_pgn_extract(
      output_of({"convert", PLYBOARD_SOURCE_DIR "/tests/fuzz/seeds/notes.pgn", "--to", "pgn"}));
}

}  // namespace
}  // namespace ply::testing
