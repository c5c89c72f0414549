// The files that the program writes: no input and no earlier file is damaged, whatever fails.

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "engine/match/record.hpp"
#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view sound_pgn = "[Event \"Club\"]\n\n1. e4 e5 2. Nf3 *\n\n";
constexpr std::string_view unsound_pgn = "[Event \"Club\"]\n\n1. e4 e5 2. Ke3 *\n\n";

class Writing : public ::testing::Test {
 protected:
  /// Runs a script in the scratch folder, with the program as `plyboard`.
  auto shell(const std::string& script, std::string_view input = "") const {
    const std::string start = "cd \"$1\" || exit 9; plyboard() { \"$0\" \"$@\"; }; ";
    return Process("/bin/sh", {"-c", start + script, PLYBOARD_PROGRAM, scratch.path("")}, input)
        .finish();
  }

  std::set<std::string> file_names() const {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path("")))
      names.insert(file.path().filename());
    return names;
  }

  std::string text_of(std::string_view name) const { return contents_of(scratch.path(name)); }

  std::size_t entries_in(std::string_view name) const {
    return json(text_of(name)).at("entries").as_array().size();
  }

  void save_one_move() const {
    ASSERT_EQ(shell("plyboard play tictactoe --seat human --seat human --save game", "a1\n").status,
              0);
  }

  Scratch scratch;
};

TEST_F(Writing, AnOutputThatIsAnInputIsRefusedUnderAnyName) {
  const std::string games = std::string(sound_pgn).append(unsound_pgn);
  scratch.write("x.pgn", games);
  shell("ln -s x.pgn soft.pgn; ln x.pgn hard.pgn");
  for (const std::string output : {"-o x.pgn", "-o ./x.pgn --game 1", "-o soft.pgn", "-o hard.pgn",
                                   ">> x.pgn", "-o /dev/stdout >> x.pgn"}) {
    expect_refusal(shell("plyboard convert x.pgn --to pgn " + output), {"also the input"});
    EXPECT_EQ(text_of("x.pgn"), games) << output;
  }
}

TEST_F(Writing, ABadGameLeavesAnExistingOutputAndIsLeftOutOfANewOne) {
  scratch.write("x.pgn", std::string(unsound_pgn).append(sound_pgn));
  scratch.write("old.pgn", "earlier");
  const auto kept = shell("plyboard convert x.pgn --to pgn -o old.pgn");
  EXPECT_EQ(kept.status, 2);
  EXPECT_THAT(kept.err, HasSubstr("old.pgn: left as it was"));
  EXPECT_EQ(text_of("old.pgn"), "earlier");
  EXPECT_EQ(shell("plyboard convert x.pgn --to pgn -o new.pgn").status, 2);
  EXPECT_THAT(text_of("new.pgn"), HasSubstr("2. Nf3 *"));
  EXPECT_THAT(file_names(), ElementsAre("new.pgn", "old.pgn", "x.pgn"));
}

TEST_F(Writing, AFullDiskIsStatusOneAndLeavesTheEarlierOutputAlsoBehindALink) {
  std::string games;
  for (int game = 0; game < 100; ++game) games += sound_pgn;
  scratch.write("x.pgn", games);
  scratch.write("old.pgn", "earlier");
  shell("ln -s old.pgn link.pgn");
  for (const std::string output : {"old.pgn", "link.pgn", "/dev/full"}) {
    const auto failed = shell("ulimit -f 2; plyboard convert x.pgn --to pgn -o " + output);
    EXPECT_EQ(failed.status, 1) << output;
    EXPECT_THAT(failed.err, HasSubstr(output + ": writing failed"));
  }
  EXPECT_EQ(text_of("old.pgn"), "earlier");
  EXPECT_THAT(file_names(), ElementsAre("link.pgn", "old.pgn", "x.pgn"));
}

TEST_F(Writing, ASignalLeavesNoTemporaryFile) {
  ASSERT_EQ(mkfifo(scratch.path("pipe").c_str(), 0600), 0);
  for (const int signal : {SIGINT, SIGTERM}) {
    Process converting(PLYBOARD_PROGRAM,
                       {"convert", scratch.path("pipe"), "--to", "pgn", "-o", scratch.path("out")});
    std::ofstream input(scratch.path("pipe"));
    for (int game = 0; game < 5'000; ++game) input << sound_pgn;
    input.flush();
    while (file_names().size() == 1) std::this_thread::yield();
    converting.signal(signal);
    EXPECT_EQ(converting.finish().status, -signal);
    EXPECT_THAT(file_names(), ElementsAre("pipe"));
  }
}

TEST_F(Writing, SaveAtThePromptReplacesOnlyThisGamesOwnFiles) {
  scratch.write("notes", "mine");
  const auto played = shell("plyboard play tictactoe --seat human --seat human",
                            "a1\nsave notes\nsave game\nb1\nsave ./game\n");
  EXPECT_THAT(played.out, HasSubstr("notes: the file exists"));
  EXPECT_EQ(text_of("notes"), "mine");
  EXPECT_EQ(entries_in("game"), 2);
}

TEST_F(Writing, ASecondPlayInOneFileIsRefused) {
  save_one_move();
  const auto second = shell(
      "mkfifo in out; plyboard play --load game --save game <in >out & exec 3>in 4<out; "
      "read line <&4; echo c3 | plyboard play --load game --save game; status=$?; "
      "echo b1 >&3; echo b2 >&3; exec 3>&-; wait; exit $status");
  expect_refusal(second, {"another plyboard is playing"});
  EXPECT_EQ(entries_in("game"), 3);
}

TEST_F(Writing, AFileThatHasChangedSinceItWasLoadedIsNotReplaced) {
  save_one_move();
  const auto first = shell(
      "mkfifo in out; plyboard play --load game <in >out & exec 3>in 4<out; read line <&4; "
      "printf 'b1\\nb2\\nc1\\n' | plyboard play --load game --save game >/dev/null; "
      "printf 'c3\\nsave game\\nsave other\\n' >&3; exec 3>&-; cat <&4");
  EXPECT_THAT(first.out, HasSubstr("another program has changed this file"));
  EXPECT_EQ(entries_in("game"), 4);
  EXPECT_EQ(entries_in("other"), 2);
}

TEST_F(Writing, AGameGoesOnWhenItsFileFailsAndCanBeSavedElsewhere) {
  const std::string start =
      "mkdir disk; rm -f in out; mkfifo in out; "
      "plyboard play tictactoe --seat human --seat human --save disk/game <in >out & "
      "exec 3>in 4<out; read line <&4; rm -r disk; printf '";
  const std::string end = "' >&3; exec 3>&-; cat <&4; wait $!";
  const auto saved = shell(start + R"(a1\nb1\nsave other\nc1\n)" + end);
  EXPECT_EQ(saved.status, 0);
  EXPECT_THAT(saved.out, HasSubstr("Type save FILE to save elsewhere"));
  EXPECT_EQ(entries_in("other"), 3);

  EXPECT_EQ(shell(start + R"(a1\nresign\nsave last\n)" + end).status, 0);
  EXPECT_EQ(entries_in("last"), 2);

  const auto lost = shell(start + R"(a1\n)" + end);
  EXPECT_EQ(lost.status, 1);
  EXPECT_THAT(lost.err, HasSubstr("disk/game: the latest moves are not saved"));
}

TEST_F(Writing, StoppingAfterLoadAsksAboutNewMoves) {
  save_one_move();
  EXPECT_THAT(shell("plyboard play --load game", "quit\n").out, Not(HasSubstr("not in game")));
  EXPECT_THAT(shell("plyboard play --load game", "b1\nquit\nquit\n").out, HasSubstr("not in game"));
  EXPECT_EQ(entries_in("game"), 1);
  shell("plyboard play --load game", "b1\nquit\nsave\nc3\n");
  EXPECT_EQ(entries_in("game"), 2);
  shell("plyboard play --load game", "resign\nsave\n");
  EXPECT_EQ(entries_in("game"), 3);
}

TEST_F(Writing, CtrlCInAGameOfBotsSavesEveryMove) {
  Process playing(PLYBOARD_PROGRAM, {"play", "chess", "--seat", "bot:6", "--seat", "bot:6",
                                     "--json", "--save", scratch.path("game")});
  for (int line = 0; line < 3; ++line) playing.read_line();
  playing.signal(SIGINT);
  const auto stopped = playing.finish();
  EXPECT_EQ(stopped.status, -SIGINT);
  EXPECT_EQ(entries_in("game"), 2 + std::ranges::count(stopped.out, '\n'));
}

TEST_F(Writing, ChangingWhoPlaysKeepsTheNames) {
  scratch.write("x.pgn", "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 e5 *\n");
  shell(
      "plyboard convert x.pgn --to json -o game; "
      "plyboard play --load game --save game --seat human --seat bot:1");
  EXPECT_EQ(json(text_of("game")).at("seats"),
            json(R"([{"player": "human", "name": "Ada"}, {"player": "bot:1", "name": "Bo"}])"));
}

TEST_F(Writing, ANewGameHasADateAndALoadedOneKeepsItsOwn) {
  save_one_move();
  std::string record = text_of("game");
  const std::string date(json(record).at("date").as_string());
  EXPECT_TRUE(is_date(date)) << date;
  scratch.write("game", record.replace(record.find(date), date.size(), "2024-02-29"));
  shell("plyboard play --load game --save game", "b1\n");
  EXPECT_EQ(json(text_of("game")).at("date"), "2024-02-29");
}

}  // namespace
}  // namespace ply::testing
