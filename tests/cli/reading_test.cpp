// How the program reads the files that people bring: encodings, warnings and opening books.

#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::HasSubstr;

std::string game_of_white(std::string_view name) {
  return "[Event \"Open\"]\n[White \"" + std::string(name) + "\"]\n\n1. e4 e5 *\n\n";
}

template <class Unit>
std::string bytes_of_units(std::basic_string_view<Unit> text, bool is_big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t byte = 0; byte < sizeof(Unit); ++byte) {
      bytes += static_cast<char>(unit >> (8 * (is_big_endian ? sizeof(Unit) - 1 - byte : byte)));
    }
  }
  return bytes;
}

auto converted_to_pgn(std::string_view bytes, const Words& flags = {}) {
  const Scratch scratch;
  Words words{"convert", scratch.write("games", bytes), "--to", "pgn"};
  words.insert(words.end(), flags.begin(), flags.end());
  return run(words);
}

void expect_white(std::string_view bytes, std::string_view name, const Words& flags = {}) {
  const auto read = converted_to_pgn(bytes, flags);
  EXPECT_THAT(read.out, HasSubstr("[White \"" + std::string(name) + "\"]"));
  EXPECT_EQ(read.err, "");
}

TEST(Reading, UnicodeIsReadInEveryFormWithoutAWarning) {
  constexpr std::u16string_view narrow = u"\uFEFF[White \"Zoë 🎲\"]\r\n\r\n1. e4 e5 *\r\n";
  constexpr std::u32string_view wide = U"\uFEFF[White \"Zoë 🎲\"]\r\n\r\n1. e4 e5 *\r\n";
  for (const bool is_big_endian : {false, true}) {
    for (const int skipped : {0, 1}) {
      expect_white(bytes_of_units(narrow.substr(skipped), is_big_endian), "Zoë 🎲");
      expect_white(bytes_of_units(wide.substr(skipped), is_big_endian), "Zoë 🎲");
    }
  }
  expect_white("\uFEFF" + game_of_white("Zoë"), "Zoë");
}

TEST(Reading, OneAccentAmongEnglishWordsIsStillUtf8) {
  std::string tags;
  for (int tag = 0; tag < 20; ++tag) {
    tags += "[Note" + std::to_string(tag) + " \"and the ending of the thing is in the king\"]\n";
  }
  expect_white(tags + game_of_white("Zoë"), "Zoë");
}

TEST(Reading, TheFirstAccentMayComeAnywhereInALargeFile) {
  constexpr std::size_t block_bytes = 1U << 16U;
  std::string earlier;
  while (earlier.size() < 2 * block_bytes - 200) earlier += game_of_white("Ada");
  const std::size_t accent = game_of_white("Zoë").find("ë");
  for (const std::size_t before_block : {0, 1, 2}) {
    earlier.resize(2 * block_bytes - accent - before_block, '\n');
    expect_white(earlier + game_of_white("Zoë"), "Zoë");
    EXPECT_THAT(converted_to_pgn(earlier + game_of_white("Zo\xEB")).out, HasSubstr("Zoë"));
  }
}

TEST(Reading, AGuessOfAnOlderEncodingIsReported) {
  const auto read = converted_to_pgn(game_of_white("Zo\xEB O\x92Neill"));
  EXPECT_EQ(read.status, 0);
  EXPECT_THAT(read.out, HasSubstr("Zoë O’Neill"));
  EXPECT_THAT(read.err, HasSubstr("warning: the text is not Unicode, and is read as windows-1252"));
}

TEST(Reading, Utf8GamesInACollectionOfAnOlderEncodingKeepTheirNames) {
  const auto read = converted_to_pgn(game_of_white("Ren\xE9") + game_of_white("François"));
  EXPECT_THAT(read.out, HasSubstr("René"));
  EXPECT_THAT(read.out, HasSubstr("François"));
}

TEST(Reading, EncodingFlagNamesTheEncoding) {
  const std::string bytes = game_of_white("\xC8\xE2\xE0\xED");
  for (const char* name : {"windows-1251", "CP1251"})
    expect_white(bytes, "Иван", {"--encoding", name});
  expect_white(game_of_white("\x95\x5C"), "表", {"--encoding", "shift_jis"});
  expect_refusal(converted_to_pgn(bytes, {"--encoding", "klingon"}), {"no encoding “klingon”"});

  const auto misread = converted_to_pgn(bytes, {"--encoding", "utf-8"});
  EXPECT_THAT(misread.out, HasSubstr("\uFFFD"));
  EXPECT_THAT(misread.err, HasSubstr("warning: some bytes are not utf-8"));
}

TEST(Reading, AnEncodingThatSgfNamesIsReadAsBrowsersReadIt) {
  const auto expect_black = [](const std::string& encoding, const char* bytes, const char* name) {
    const Scratch scratch;
    const std::string text = "(;GM[4]CA[" + encoding + "]PB[" + bytes + "];B[hh])";
    EXPECT_THAT(output_of({"convert", scratch.write("game", text), "--to", "sgf"}),
                HasSubstr(name));
  };
  expect_black("gb2312", "\xD5\xC5\x86\xB4", "PB[张喆]");
  expect_black("EUC-KR", "\xB1\xE8\x8C\x63", "PB[김똠]");
  expect_black("US-ASCII", "Zo\xEB", "PB[Zoë]");
  expect_black("ISO-2022-JP", "\x1B$BCfB<\x1B(B", "PB[中村]");
}

TEST(Reading, EveryCommandThatReadsAFileTakesAnEncoding) {
  const Scratch scratch;
  const std::string record = scratch.write(
      "game", R"({"format": "plyboard-record", "version": 1, "game": "tictactoe", "revision": 1, )"
              R"("options": {}, "entries": [], "seats": ["human", {"player": "human", "name": ")"
              "\xC8\xE2\xE0\xED\"}]}");
  EXPECT_THAT(output_of({"play", "--load", record, "--encoding", "cp1251"}), HasSubstr("Иван"));
  output_of({"show", "--file", record, "--encoding", "cp1251"});
  output_of({"review", record, "--encoding", "cp1251"});
  output_of({"verify", record, "--encoding", "cp1251"});
}

TEST(Reading, AWarningThatManyGamesShareIsCounted) {
  std::string games;
  for (int game = 0; game < 40; ++game) games += "[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n\n";
  const auto read = converted_to_pgn(games);
  EXPECT_EQ(read.status, 0);
  EXPECT_THAT(read.err, HasSubstr("warning: game 1: the file gives the result 1-0, but the moves "
                                  "end the game 0-1"));
  EXPECT_THAT(read.err, HasSubstr("warning: 35 more times: the file gives"));
  EXPECT_EQ(std::ranges::count(read.err, '\n'), 6);
}

TEST(Reading, ARecordOnATerminalHoldsNoControlCharacter) {
  const Scratch scratch;
  const std::string record = scratch.write(
      "game", R"({"format": "plyboard-record", "version": 1, "game": "tictactoe", "revision": 1,
      "options": {}, "entries": [], "seats": ["human", {"player": "human", "name": "\u009b2J£"}]})");
  EXPECT_THAT(output_of({"convert", record, "--to", "json"}), HasSubstr("\\u009b2J£"));
}

auto arena_with_book(std::string_view name, std::string_view text) {
  const Scratch scratch;
  return run({"arena", "chess", "--seat", "bot:8", "--seat", "bot:8", "--games", "4", "--max-plies",
              "4", "--json", "--openings", scratch.write(name, text)});
}

TEST(Reading, AnyGameFileIsAnOpeningBook) {
  // Black mates at once after the first opening, and nobody does after the second.
  const std::string book =
      "[Event \"A\"]\n\n1. f3 e5\n2. g4 {oops} 0-1\n\n[Event \"B\"]\n\n1. c4 e5 2. g3 *\n";
  for (const char* name : {"book.pgn", "book.txt"}) {
    const auto played = arena_with_book(name, book);
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(json(played.out).at("endings"), json(R"({"checkmate": 2})"));
  }
  expect_refusal(arena_with_book("book.pgn", book + "\n[Event \"C\"]\n\n1. e5 *\n"), {"game 3"});

  const auto with_mate = arena_with_book("book.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n\n" + book);
  EXPECT_EQ(with_mate.status, 0);
  EXPECT_THAT(with_mate.err, HasSubstr("no openings: 1 left out"));
}

}  // namespace
}  // namespace ply::testing
