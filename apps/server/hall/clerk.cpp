#include "apps/server/hall/clerk.hpp"

#include <chrono>
#include <map>

#include "apps/server/log.hpp"

namespace ply::server {
namespace {

/// Rounds begin at least this far apart. A sync costs as much as dozens of moves, so a busy server
/// gains far more by gathering them than a player can notice; a quiet one never waits.
constexpr std::chrono::milliseconds round_spacing{4};

std::vector<std::vector<std::string>> read_each(Store& store, std::span<const Bookmark> bookmarks) {
  std::map<Key, std::vector<std::string>> by_table;
  for (StoredPage& page : store.pages_after(bookmarks)) {
    by_table[page.place.key].push_back(std::move(page.text));
  }
  std::vector<std::vector<std::string>> pages;
  for (const Bookmark& bookmark : bookmarks) pages.push_back(std::move(by_table[bookmark.key]));
  return pages;
}

}  // namespace

template <class Question, class Answer>
void Clerk::Batch<Question, Answer>::deliver() {
  for (std::size_t index = 0; index < waiting.size(); ++index) {
    waiting[index](answers.empty() ? fail("storage_failed")
                                   : Expected<Answer>(Answer(std::move(answers[index]))));
  }
}

Clerk::Clerk(std::unique_ptr<Store> store, Loop& loop)
    : store_(std::move(store)),
      loop_(loop),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

template <class Adding>
void Clerk::add(const Adding& adding) {
  std::unique_lock lock(mutex_);
  const bool is_first = next_ == nullptr;
  if (is_first) next_ = std::make_shared<Round>();
  adding(*next_);
  lock.unlock();
  if (is_first) asked_.notify_one();
}

void Clerk::create(StoredTable table, Done<std::optional<Key>> done) {
  add([&](Round& round) {
    round.creations.questions.push_back(std::move(table));
    round.creations.waiting.push_back(std::move(done));
  });
}

void Clerk::append(StoredPage page, Done<bool> done) {
  add([&](Round& round) {
    round.appends.questions.push_back(std::move(page));
    round.appends.waiting.push_back(std::move(done));
  });
}

void Clerk::read_after(Bookmark bookmark, Done<std::vector<std::string>> done) {
  add([&](Round& round) {
    round.reads.questions.push_back(bookmark);
    round.reads.waiting.push_back(std::move(done));
  });
}

void Clerk::add_job(Job job) {
  add([&](Round& round) { round.jobs.push_back(std::move(job)); });
}

void Clerk::serve(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!asked_.wait(lock, stop, [this] { return next_ != nullptr; })) return;
    std::shared_ptr<Round> round = std::move(next_);
    lock.unlock();

    const auto began = std::chrono::steady_clock::now();
    const bool is_busy = round->appends.questions.size() + round->creations.questions.size() > 1;
    work_through(*round);
    // The round goes with it, so that what its callbacks hold is let go on the I/O thread.
    loop_.post([round = std::move(round)] {
      round->appends.deliver();
      round->reads.deliver();
      round->creations.deliver();
      for (const Job& job : round->jobs) job.finish(job.is_done);
    });
    if (is_busy) std::this_thread::sleep_until(began + round_spacing);
  }
}

void Clerk::work_through(Round& round) {
  Store& store = *store_;
  if (auto& batch = round.appends; !batch.questions.empty()) {
    attempt([&] { batch.answers = store.append(batch.questions); });
  }
  if (auto& batch = round.reads; !batch.questions.empty()) {
    attempt([&] { batch.answers = read_each(store, batch.questions); });
  }
  if (auto& batch = round.creations; !batch.questions.empty()) {
    attempt([&] { batch.answers = store.create(batch.questions); });
  }
  for (Job& job : round.jobs) job.is_done = attempt([&] { job.work(store); });
}

/// An outage fails every call in the same way, and is logged once a minute.
bool Clerk::attempt(const std::function<void()>& call) {
  try {
    call();
    return true;
  } catch (const StoreError& error) {
    const auto minute =
        std::chrono::steady_clock::now().time_since_epoch() / std::chrono::minutes(1);
    const std::string failure = std::to_string(minute) + error.what();
    if (std::exchange(last_failure_, failure) != failure) {
      log_error("storage_failed", {{"reason", error.what()}});
    }
    return false;
  }
}

}  // namespace ply::server
