#pragma once

#include <optional>

#include "engine/formats/file_problem.hpp"
#include "engine/match/file_format.hpp"

namespace ply {

/// Passes a file's games on to `take`. It holds each game back until the next one arrives, so that
/// a warning about text after the last game can still be attached to that game.
class TranscriptQueue {
 public:
  explicit TranscriptQueue(const TakeTranscript& take) : take_(take) {}

  /// The number of the game that comes next, from 1.
  long long next_number() const { return count_ + 1; }

  /// Returns false if no more games are wanted.
  bool add(Expected<Transcript> transcript);

  /// Adds a warning about text between games to the next game, or else to the last one.
  void warn(const FileProblem& warning);

  void finish();

 private:
  void attach_warning();

  const TakeTranscript& take_;
  long long count_ = 0;
  std::optional<Expected<Transcript>> held_;
  std::optional<FileProblem> pending_warning_;
};

}  // namespace ply
