// Variations and notes pass through every command, and a format that lacks one says so.

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/match/game_tree.hpp"
#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;

class Annotated : public ::testing::Test {
 protected:
  RunResult convert(std::string_view text, const std::string& format) const {
    return run({"convert", scratch.write("input", text), "--to", format});
  }

  std::string converted(std::string_view text, const std::string& format) const {
    return output_of({"convert", scratch.write("input", text), "--to", format});
  }

  /// The text in its own format, which must be the same by way of a record and a second time.
  std::string rewritten(std::string_view text, const std::string& format) const {
    std::string direct = converted(text, format);
    EXPECT_EQ(converted(converted(text, "json"), format), direct);
    EXPECT_EQ(converted(direct, format), direct);
    return direct;
  }

  /// A record of chess with one move, whose start and move have these members.
  std::string record_with_notes(const std::string& start, const std::string& move) const {
    Json record = json(converted("1. e4 *", "json"));
    record.as_object()["tree"] =
        json(R"([{"ply": 0,)" + start + R"(}, {"ply": 1, "move": "e4",)" + move + "}]");
    return json_text(record);
  }

  static std::string seed(const std::string& format) {
    return contents_of(PLYBOARD_SOURCE_DIR "/tests/fuzz/seeds/notes." + format);
  }

  Scratch scratch;
};

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return std::string(trimmed(text));
}

constexpr std::string_view lesson_pgn =
    "[Event \"Club night\"]\n[White \"Ada Example\"]\n[Black \"Ben Sample\"]\n[Result \"*\"]\n\n"
    "{Lesson one} 1. d4 d5 2. c4 $1 {offers a pawn} (2. Bf4 Nf6) 2... e6 {[%cal Gf8b4] [%csl Rd5]} "
    "*\n";

TEST_F(Annotated, PgnKeepsCommentsGlyphsVariationsAndShapes) {
  EXPECT_THAT(on_one_line(rewritten(lesson_pgn, "pgn")),
              EndsWith(on_one_line(std::string(lesson_pgn.substr(lesson_pgn.find('{'))))));
  EXPECT_EQ(json(converted(lesson_pgn, "json")).at("tree"), json(R"([
    {"ply": 0, "comment": "Lesson one"},
    {"ply": 1, "seat": 0, "move": "d2d4"},
    {"ply": 2, "seat": 1, "move": "d7d5"},
    {"ply": 3, "seat": 0, "move": "c2c4", "comment": "offers a pawn", "glyphs": [1]},
    {"ply": 4, "seat": 1, "move": "e7e6",
     "shapes": [{"from": "f8", "to": "b4"}, {"from": "d5", "colour": "red"}]},
    {"ply": 3, "seat": 0, "move": "c1f4"},
    {"ply": 4, "seat": 1, "move": "g8f6"}])"));
}

TEST_F(Annotated, PgnKeepsClockTimes) {
  EXPECT_THAT(on_one_line(rewritten("[TimeControl \"300+3\"]\n\n1. c4 { [%clk 0:05:00] } e5 { "
                                    "[%clk 0:05:00] } 2. Nc3 { [%clk 0:04:51.3] } *",
                                    "pgn")),
              EndsWith("[TimeControl \"300+3\"]  1. c4 {[%clk 0:05:00]} 1... e5 {[%clk 0:05:00]} "
                       "2. Nc3 {[%clk 0:04:51.3]} *"));
}

TEST_F(Annotated, SgfKeepsInformationCommentsAndVariations) {
  std::string sgf = rewritten(
      "(;FF[4]GM[4]SZ[15]PB[Ada]PW[Ben]EV[Spring Cup]DT[2024-04-06]RO[3];B[hh]C[centre first];W[ig]"
      "(;B[gg])(;B[ii]C[also fine]))",
      "sgf");
  std::erase(sgf, '\n');
  for (const char* part : {"PB[Ada]", "PW[Ben]", "EV[Spring Cup]", "DT[2024-04-06]", "RO[3]"})
    EXPECT_THAT(sgf, HasSubstr(part));
  EXPECT_THAT(sgf, EndsWith(";B[hh]C[centre first];W[ig](;B[gg])(;B[ii]C[also fine]))"));
}

TEST_F(Annotated, PsqKeepsMoveTimes) {
  EXPECT_THAT(rewritten("Piskvorky 15x15, 11:11, 0\n8,8,1250\n9,7,3400\n7,7,780\n-1\n", "psq"),
              HasSubstr("\n8,8,1250\n9,7,3400\n7,7,780\n"));
}

TEST_F(Annotated, EpdKeepsItsOperationsAndCounters) {
  const std::string epd =
      "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"mine.01\"; hmvc 12; fmvn 41;\n";
  EXPECT_EQ(rewritten(epd, "epd"), epd);
  EXPECT_EQ(converted(converted(epd, "pgn"), "epd"), epd);
  EXPECT_EQ(rewritten(seed("epd"), "epd"), seed("epd"));
  EXPECT_EQ(converted("1. e4 e5 2. Nf3 *", "epd"),
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - hmvc 1; fmvn 2;\n");
}

TEST_F(Annotated, EveryKindOfNoteReadsBackTheSame) {
  for (const std::string format : {"pgn", "sgf", "psq"}) {
    EXPECT_EQ(json(converted(rewritten(seed(format), format), "json")),
              json(converted(seed(format), "json")));
  }
}

TEST_F(Annotated, AStudyHoldsEveryGameOfAFile) {
  const std::string pgn = std::string(lesson_pgn) + '\n' + seed("pgn");
  expect_refusal(convert(pgn, "json"), {"--to study"});
  const std::string study = converted(pgn, "study");
  EXPECT_EQ(json(study).at("format"), "plyboard-study");
  EXPECT_EQ(json(study).at("chapters").at(1), json(converted(seed("pgn"), "json")));
  EXPECT_EQ(converted(study, "pgn"), converted(pgn, "pgn"));
  EXPECT_EQ(converted(study, "study"), study);
}

TEST_F(Annotated, ADamagedStudyNamesItsChapterOrItsVersion) {
  Json study = json(converted(std::string(lesson_pgn) + '\n' + seed("pgn"), "study"));
  study.at("chapters").at(1).at("tree").at(2).at("move") = "e7e3";
  const RunResult damaged = convert(json_text(study), "pgn");
  EXPECT_EQ(damaged.status, 2);
  EXPECT_THAT(damaged.err, AllOf(HasSubstr("game 2"), HasSubstr("e7e3")));
  EXPECT_EQ(damaged.out, converted(lesson_pgn, "pgn"));
  study.at("version") = 2;
  expect_refusal(convert(json_text(study), "pgn"), {"newer version", "format 2"});
}

TEST_F(Annotated, StderrNamesWhatAFormatCannotHold) {
  const auto expect_named = [&](const std::string& text, const char* format, const Words& kinds) {
    const RunResult result = convert(text, format);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(lines_in(trimmed(result.err)).size(), kinds.size()) << result.err;
    for (const std::string& kind : kinds) EXPECT_THAT(result.err, HasSubstr(kind));
  };
  expect_named(seed("pgn"), "fen",
               {"variations", "comments", "glyphs", "arrows", "clocks", "times that the moves took",
                "commands", "Event, TimeControl"});
  expect_named(seed("sgf"), "psq",
               {"variations", "comments", "glyphs", "arrows", "clocks", "properties", "Event"});
  expect_named(seed("psq"), "sgf", {"times that the moves took"});
  expect_named(seed("epd"), "fen", {"Operations"});
  expect_named(record_with_notes(R"("glyphs": [14])",
                                 R"("comment": "a } b", "shapes": [{"from": "e4", "label": "A"}])"),
               "pgn", {"glyphs", "braces", "arrows"});
}

TEST_F(Annotated, ACommentStaysText) {
  const std::string text = "<img src=x> 1-0 ) ( ; $2 \\ \"\n[Event \"X\"]\n% 1. d4 *";
  const std::string quoted = json_text(Json(std::string_view(text)));
  const std::string pgn = converted(record_with_notes("", R"("comment": )" + quoted), "pgn");
  EXPECT_EQ(json(converted(pgn, "json")).at("tree").at(1).at("comment"), json(quoted));

  Json record = json(converted("(;GM[4];B[hh]C[x])", "json"));
  record.at("tree").at(1).at("comment") = json(quoted);
  EXPECT_EQ(json(converted(converted(json_text(record), "sgf"), "json")).at("tree"),
            record.at("tree"));

  EXPECT_THAT(convert(record_with_notes("", R"("comment": "} e5 \u001b[2J")"), "pgn").out,
              EndsWith("1. e4 {) e5 \uFFFD[2J} *\n\n"));
}

TEST_F(Annotated, AVariationThatCannotBePlayedBecomesAComment) {
  const RunResult result = convert("1. e4 e5 (1... c5 2. Ke3? {why?} d5) 2. Nf3 *", "pgn");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("1. e4 e5 (1... c5 {Ke3 $2 why? d5}) 2. Nf3 *"));
  EXPECT_THAT(result.err, HasSubstr("“Ke3”"));
}

TEST_F(Annotated, SuchACommentKeepsTheOrderOfItsVariationsAndEveryNote) {
  EXPECT_THAT(on_one_line(convert("1. e4 e5 2. -- Qh4 (2... Nf6 {v}) 3. g3 1-0", "pgn").out),
              HasSubstr("{-- Qh4 (Nf6 v) g3}"));
  EXPECT_THAT(
      on_one_line(
          convert("1. e4 e5 2. Nf3 (2. -- {[%cal Gd8h4] [%clk 0:01:00] [%eval 1.0]} Qh4) *", "pgn")
              .out),
      HasSubstr("{-- [d8→h4] [60 s] [eval 1.0] Qh4}"));
}

TEST_F(Annotated, AVariationMayGoOnPastADrawThatNobodyClaimed) {
  for (const auto& [pgn, last] : std::vector<std::pair<std::string, std::string>>{
           {"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 d5 (4... Ng8 5. Nf3 Nf6 6. e4) 1-0", "6. e4)"},
           {"[FEN \"4k3/8/8/8/8/8/4P3/R3K3 w - - 98 80\"]\n80. e4 (80. Ra2 Kd7 81. Ra3) *",
            "81. Ra3)"},
           {"[FEN \"4k3/8/8/8/8/8/4r3/2B1K3 w - - 0 1\"]\n1. Kd1 (1. Kxe2 Kd7 2. Kd3) *",
            "2. Kd3)"}}) {
    EXPECT_THAT(on_one_line(rewritten(pgn, "pgn")), HasSubstr(last));
  }
}

TEST_F(Annotated, SgfKeepsItsRulesNameItsLinesAndEachValueOfARepeatedProperty) {
  const std::string sgf = rewritten(
      "(;FF[4]GM[4]SZ[15]RU[Yamaguchi]GC[a\nb];B[hh]N[one];N[two](;C[first];W[ii])(;W[gg]))",
      "sgf");
  EXPECT_THAT(sgf, AllOf(HasSubstr("RU[Yamaguchi]"), HasSubstr("GC[a\nb]"),
                         HasSubstr("N[one];N[two]"), HasSubstr("(;C[first];W[ii])")));
}

TEST_F(Annotated, TextInQuotesIsNotTakenForACounterOrAFormat) {
  const std::string epd = "4k3/8/8/8/8/8/4P3/4K3 w - - c0 \"a; hmvc 3; b\"; hmvc 2; fmvn 9;\n";
  EXPECT_EQ(rewritten(epd, "epd"), epd);
  const std::string no_counter = "4k3/8/8/8/8/8/4P3/4K3 w - - id \"a\"; hmvc x";
  EXPECT_EQ(rewritten(no_counter, "epd"), no_counter + ";\n");
  const std::string tag = "4k3/8/8/8/8/8/4P3/4K3 w - - c0 [Result \"1-0\"];\n";
  EXPECT_EQ(rewritten(tag, "epd"), tag);
  EXPECT_THAT(converted("1. e4 {see \"plyboard-study\"} e5 *", "pgn"), HasSubstr("1... e5"));
}

TEST_F(Annotated, TheVariationsOfAGameWithoutMovesAreNotWrittenAsItsMoves) {
  Json record = json(record_with_notes(R"("comment": "a")", R"("comment": "b")"));
  record.at("entries") = JsonArray{};
  const RunResult unplayed = convert(json_text(record), "pgn");
  EXPECT_THAT(on_one_line(unplayed.out), EndsWith("{a  e2e4 b} *"));
  EXPECT_THAT(unplayed.err, HasSubstr("variations"));
}

std::string many_times(std::string_view text, std::size_t count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

TEST_F(Annotated, ATreePastALimitIsRefused) {
  const auto nested = [](std::size_t depth) {
    return "1. e4 " + many_times("(1. d4 ", depth) + many_times(")", depth) + " *";
  };
  EXPECT_EQ(json(converted(nested(1'000), "json")).at("tree").as_array().size(), 1'002);
  expect_refusal(convert(nested(1'001), "json"), {"1000"});
  expect_refusal(convert("1. e4 " + many_times("(d4)", max_tree_nodes) + " *", "pgn"), {"200000"});
  expect_refusal(convert("(;GM[4]" + many_times("(;B[hh])", max_tree_nodes + 1) + ')', "sgf"),
                 {"200000"});
  expect_refusal(convert("(;GM[4];B[hh]TR" + many_times("[aa:oo]", 100'000) + ')', "sgf"),
                 {"500000"});
  expect_refusal(convert("1. e4 {" + many_times("[%a]", 500'001) + "} *", "pgn"), {"500000"});
}

TEST_F(Annotated, PlayingOnKeepsTheNotesOfTheLoadedFile) {
  const std::string path = scratch.write("lesson.json", converted(lesson_pgn, "json"));
  EXPECT_EQ(run({"play", "--load", path, "--save", path}, "Nc3\nquit\n").status, 0);
  EXPECT_THAT(on_one_line(output_of({"convert", path, "--to", "pgn"})),
              HasSubstr("{offers a pawn} (2. Bf4 Nf6) 2... e6 {[%cal Gf8b4] [%csl Rd5]} 3. Nc3 *"));
}

TEST_F(Annotated, VerifyChecksTheVariations) {
  Json record = json(converted(lesson_pgn, "json"));
  EXPECT_EQ(run({"verify", scratch.write("good.json", json_text(record))}).status, 0);
  record.at("tree").at(6).at("move") = "g8g6";
  expect_refusal(run({"verify", scratch.write("bad.json", json_text(record))}), {"node 6", "g8g6"});
  expect_refusal(run({"verify", scratch.write("study.json", converted(lesson_pgn, "study"))}),
                 {"is a study"});
}

}  // namespace
}  // namespace ply::testing
