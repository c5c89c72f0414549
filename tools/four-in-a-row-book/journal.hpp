#pragma once

#include <fstream>
#include <mutex>
#include <optional>
#include <sstream>
#include <string>

#include "games/four-in-a-row/bot/book.hpp"

namespace ply::four_in_a_row {

/// A file of the proofs made so far, in the book's format, from which a stopped run resumes.
/// Several threads may use it.
class Journal {
 public:
  explicit Journal(const std::string& path) {
    std::ostringstream read;
    read << std::ifstream(path).rdbuf();
    // A line that was cut off is dropped.
    const std::string text = read.str().substr(0, read.str().rfind('\n') + 1);
    earlier_ = Book::parse(text);
    if (!earlier_) return;
    file_.open(path, std::ios::in | std::ios::out | std::ios::binary);
    if (!file_.is_open()) file_.open(path, std::ios::out | std::ios::binary);
    file_.seekp(static_cast<std::streamoff>(text.size()));
  }

  bool is_usable() const { return earlier_ && file_.good(); }

  template <class Prove>
  Proof find_or_prove(const std::string& moves, const State& state, const Prove& prove) {
    if (const auto known = earlier_->find(state)) return *known;
    const Proof proof = prove();
    const std::scoped_lock lock(writing_);
    file_ << Book::line(moves, proof) << std::flush;
    return proof;
  }

 private:
  std::optional<Book> earlier_;
  std::fstream file_;
  std::mutex writing_;
};

}  // namespace ply::four_in_a_row
