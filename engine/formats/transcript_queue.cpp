#include "engine/formats/transcript_queue.hpp"

#include <utility>

namespace ply {

bool TranscriptQueue::add(Expected<Transcript> transcript) {
  if (held_ && !take_(std::move(*held_))) return false;
  ++count_;
  held_ = std::move(transcript);
  attach_warning();
  return true;
}

void TranscriptQueue::warn(const FileProblem& warning) {
  if (!pending_warning_) pending_warning_ = warning;
}

void TranscriptQueue::finish() {
  if (!held_) return;
  attach_warning();
  take_(std::move(*held_));
}

void TranscriptQueue::attach_warning() {
  if (pending_warning_ && *held_) (*held_)->warnings.push_back(pending_warning_->in_game(count_));
  pending_warning_.reset();
}

}  // namespace ply
