#include "engine/formats/transcript_replay.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/results.hpp"
#include "engine/match/entry_text.hpp"

namespace ply {
namespace {

void shorten_long_names(std::vector<Participant>& seats, std::vector<Warning>& warnings) {
  constexpr std::size_t ellipsis_bytes = 3;
  for (Participant& player : seats) {
    if (player.name.size() <= max_name_bytes) continue;
    player.name = shortened(player.name, max_name_bytes - ellipsis_bytes);
    warnings.push_back({"name_shortened", {{"limit", static_cast<long long>(max_name_bytes)}}});
  }
}

/// A name such as "Plyboard level 9", where the game has no such level, is kept as a person's name.
Expected<AnyMatch> open_with_known_bots(Games games, Header header) {
  auto match = AnyMatch::open(games, header);
  if (match || match.error().code != "no_such_level") return match;
  for (Participant& player : header.seats) {
    player = {.name = shortened(name_for_file(player), max_name_bytes / 2)};
  }
  return AnyMatch::open(games, std::move(header));
}

Expected<void> play_moves(AnyMatch& match, const Transcript& transcript, long long game_number) {
  long long number = 0;
  for (const auto& [move, line] : transcript.moves) {
    ++number;
    // A file's moves must not be taken for the entries that every game has, such as "resign".
    const auto played = is_reserved_move(move) || move.contains('@')
                            ? fail("not_a_move", {{"move", move}})
                            : match.play(move);
    if (!played) {
      return fail_at(played.error(), "game_move",
                     {{"game", game_number}, {"line", line}, {"number", number}, {"move", move}});
    }
  }
  if (transcript.error) return std::unexpected(*transcript.error);
  return {};
}

Error placed_at_game(Error error, long long number) {
  if (error.place.code.empty()) error.place = {"game", {{"game", number}}};
  return error;
}

}  // namespace

Expected<void> end_as_stated(AnyMatch& match, const Ending& ending,
                             std::vector<Warning>& warnings) {
  const Ranks stated =
      ending.ranks != Ranks{} ? ending.ranks : ending.default_result(match.seat_count()).ranks;
  if (const auto reached = match.result()) {
    if (reached->ranks != stated) {
      warnings.push_back(
          {"result_differs",
           {{"stated", result_for_ranks(stated)}, {"kept", result_for_ranks(reached->ranks)}}});
    }
    return {};
  }
  // An ending may be costly to judge, so it is entered first, and removed if it must be.
  const std::size_t entries = match.entries().size();
  if (match.end(ending) && match.result().value_or(Result{}).ranks == stated) return {};
  match.truncate_log(entries);
  return match.end(Ending::adjudication(stated));
}

FileGame replay_transcript(Games games, Transcript transcript, long long number) {
  std::vector<Warning> warnings = std::move(transcript.warnings);
  transcript.header.origin = Origin::file;
  shorten_long_names(transcript.header.seats, warnings);
  FileGame read{.game = transcript.header.game,
                .match = open_with_known_bots(games, std::move(transcript.header))};
  if (!read.match) {
    read.match = fail_at(read.match.error(), "game", {{"game", number}});
    return read;
  }
  auto played = play_moves(*read.match, transcript, number);
  if (played && transcript.ending)
    played = end_as_stated(*read.match, *transcript.ending, warnings);
  if (transcript.tree) {
    const auto attached =
        attach_tree(*read.match, std::move(*transcript.tree), transcript.is_tree_legal, warnings);
    if (played) played = attached;
  }
  if (!played) {
    if (read.match->line().plies() > 0) read.before_error = std::move(*read.match);
    read.match = std::unexpected(placed_at_game(played.error(), number));
  }
  for (Warning& warning : warnings)
    read.warnings.push_back(placed_at_game(std::move(warning), number));
  return read;
}

}  // namespace ply
