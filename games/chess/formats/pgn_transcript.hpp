#pragma once

#include <optional>
#include <vector>

#include "engine/formats/pgn_tree.hpp"
#include "engine/match/file_format.hpp"

namespace ply::chess {

/// What a game's text means, with White in seat 0. `number` is the game's in its file.
Expected<Transcript> transcribe(const PgnGame& game, long long number);

/// Passes a file's games on, one late, so that text after the last game can still be warned of.
class TranscriptQueue {
 public:
  explicit TranscriptQueue(const TakeTranscript& take) : take_(take) {}

  /// The number of the game that comes next, from 1.
  long long next_number() const { return count_ + 1; }

  /// False if no more games are wanted.
  bool add(Expected<Transcript> transcript);

  /// Of text between games. The warning goes with the next game, or else with the last.
  void warn(const PgnProblem& warning);

  void finish();

 private:
  void attach_warning();

  const TakeTranscript& take_;
  long long count_ = 0;
  std::optional<Expected<Transcript>> held_;
  std::optional<PgnProblem> waiting_;
};

}  // namespace ply::chess
