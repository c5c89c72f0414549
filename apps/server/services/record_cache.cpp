#include "apps/server/services/record_cache.hpp"

#include <utility>

#include "apps/server/logging/guard.hpp"

namespace ply::server {
namespace {

/// A record of this length takes about as long to write as to hand to another thread and back.
constexpr int most_entries_written_at_once = 200;

}  // namespace

void RecordCache::read(const Table& table, Callback<SharedText> done, const Retry& retry) {
  const bool is_current = commit_ == table.commits();
  if (is_writing()) {
    (is_current ? waiting_ : waiting_for_later_commit_).push_back(std::move(done));
    return;
  }
  if (is_current) return done(text_);
  if (table.seq() <= most_entries_written_at_once) {
    text_ = std::make_shared<const std::string>(table_record_text(table, config_));
    commit_ = table.commits();
    return done(text_);
  }
  auto write = [match = std::make_shared<const AnyMatch>(table.match().fork()),
                record = record_without_match(table, config_)]() -> Expected<SharedText> {
    return std::make_shared<const std::string>(table_record_text(*match, record));
  };
  worker_.run<SharedText>(std::move(write),
                          [self = shared_from_this(), retry](const Expected<SharedText>& text) {
                            self->finish(text, retry);
                          });
  commit_ = table.commits();
  waiting_.push_back(std::move(done));
}

void RecordCache::finish(const Expected<SharedText>& text, const Retry& retry) {
  text_ = text.value_or(nullptr);
  if (!text) clear();
  for (const Callback<SharedText>& done : std::exchange(waiting_, {})) {
    guarded("request", [&] { done(text); });
  }
  for (Callback<SharedText>& done : std::exchange(waiting_for_later_commit_, {}))
    retry(std::move(done));
}

}  // namespace ply::server
