#include "apps/server/store/database.hpp"

#include <cmath>

#include "apps/host/clock.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// Few enough that removing them holds no move up.
constexpr std::int64_t removals_at_once = 100;

std::vector<std::string> first_column(Rows rows) {
  std::vector<std::string> values;
  values.reserve(rows.size());
  for (Row& row : rows) values.push_back(std::move(row.front()));
  return values;
}

std::optional<std::string> first_value(Rows rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front().front());
}

}  // namespace

/// The system's clock says how long ago any node last beat, but it can be set. So a node that beat
/// a moment ago holds the result close to what its own steady clock expects.
Moment Database::advance_clock(bool is_after_break) {
  const double steady_ms = steady_milliseconds();
  Rows moved;
  if (last_beat_ && !is_after_break && steady_ms - last_beat_->steady_ms < outage_ms) {
    const Moment expected = last_beat_->moment + std::llround(steady_ms - last_beat_->steady_ms);
    moved = run(R"(
        UPDATE clock SET beat_at = now_ms(), moment = CASE
          WHEN moment > $1 THEN moment
          WHEN moment + now_ms() - beat_at > $1 THEN $1
          WHEN moment + now_ms() - beat_at >= $2 AND now_ms() >= beat_at
            THEN moment + now_ms() - beat_at
          WHEN moment < $2 THEN $2
          ELSE moment END
        WHERE moment >= $3 RETURNING moment)",
                {expected + max_slew_ms, expected - max_slew_ms, last_beat_->moment});
  }
  if (moved.empty()) {
    const std::int64_t longest_gap = is_after_break ? beat_ms + beat_ms / 5 : outage_ms;
    moved = run(R"(
        UPDATE clock SET beat_at = now_ms(), moment = moment +
          CASE WHEN now_ms() - beat_at BETWEEN 0 AND $1 THEN now_ms() - beat_at ELSE 0 END
        RETURNING moment)",
                {longest_gap});
  }
  last_beat_ = LastBeat{number_in(moved), steady_ms};
  return last_beat_->moment;
}

ClusterStatus Database::beat(NodeId node, bool is_after_break) {
  ClusterStatus pulse{advance_clock(is_after_break)};
  run("INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET seen = excluded.seen",
      {std::int64_t{node}, pulse.now});
  run("DELETE FROM nodes WHERE seen < $1", {pulse.now - node_lifetime_ms});
  for (const std::string& one : first_column(run("SELECT node FROM nodes ORDER BY node"))) {
    pulse.nodes.push_back(static_cast<NodeId>(number_in(one)));
  }
  pulse.open_tables =
      static_cast<int>(number_in(run("SELECT count(*) FROM matches WHERE is_open = 1")));
  return pulse;
}

void Database::retire(NodeId node) {
  run("DELETE FROM nodes WHERE node = $1", {std::int64_t{node}});
}

/// The wall time, less any steps forward that the system's clock has made since the first call.
std::int64_t Database::wall_time_without_steps() {
  const std::int64_t wall_ms = number_in(run("SELECT now_ms()"));
  const std::int64_t steady_ms = std::llround(steady_milliseconds());
  if (!wall_minus_steady_ms_) wall_minus_steady_ms_ = wall_ms - steady_ms;
  return std::min(wall_ms, steady_ms + *wall_minus_steady_ms_);
}

// The time is in a subquery so that it is worked out once, and an index can be used.
std::vector<std::string> Database::remove_older_than(const Retention& retention) {
  Rows old = run("SELECT key, id FROM matches WHERE ended_at < (SELECT now_ms()) - $1 LIMIT $2",
                 {retention.finished_ms, removals_at_once});
  if (retention.unfinished_ms) {
    // Setting the clock, as a machine that has no battery does after it starts, must end no game.
    const std::int64_t cutoff = wall_time_without_steps() - *retention.unfinished_ms;
    const Rows abandoned = run(R"(
        SELECT key, id FROM matches WHERE is_open = 1 AND made_at < $1
          AND (SELECT written_at FROM pages WHERE pages.key = matches.key ORDER BY seq DESC LIMIT 1)
            < $1
        LIMIT $2)",
                               {cutoff, removals_at_once});
    old.insert(old.end(), abandoned.begin(), abandoned.end());
  }
  std::vector<Key> keys;
  std::vector<std::string> ids;
  for (Row& row : old) {
    keys.push_back(number_in(row[0]));
    ids.push_back(std::move(row[1]));
  }
  if (!keys.empty()) remove_all(keys);
  return ids;
}

std::optional<StoredTable> Database::load(std::string_view id) {
  const Rows found =
      run("SELECT key, creator, is_open, due, pool, listing FROM matches WHERE id = $1", {id});
  if (found.empty()) return std::nullopt;
  const Row& row = found.front();
  StoredTable table{number_in(row[0]), std::string(id), row[1],
                    Standing{row[2] == "1", number_in(row[3]), row[4], row[5]}};
  Rows pages = run("SELECT seq, page FROM pages WHERE key = $1 ORDER BY seq", {table.key});
  // It may have been removed between the two statements.
  if (pages.empty() && run("SELECT 1 FROM matches WHERE key = $1", {table.key}).empty()) {
    return std::nullopt;
  }
  std::int64_t next = 0;
  for (Row& page : pages) {
    const std::int64_t number = number_in(page[0]);
    if (number != next) table.pages.emplace_back();
    table.pages.push_back(std::move(page[1]));
    next = number + 1;
  }
  if (pages.empty()) table.pages.emplace_back();
  return table;
}

std::vector<std::string> Database::due_by(Moment moment, int limit) {
  return first_column(run("SELECT id FROM matches WHERE due <= $1 ORDER BY due LIMIT $2",
                          {moment, std::int64_t{limit}}));
}

std::optional<std::string> Database::waiting_in(std::string_view pool) {
  return first_value(run("SELECT id FROM matches WHERE pool = $1", {pool}));
}

std::optional<std::string> Database::open_starting_with(std::string_view start) {
  const std::string end = std::string(start) + '~';
  return first_value(
      run("SELECT id FROM matches WHERE id > $1 AND id < $2 AND is_open <> 0", {start, end}));
}

std::vector<std::string> Database::listings(int limit) {
  return first_column(
      run("SELECT listing FROM matches WHERE listing IS NOT NULL ORDER BY key DESC LIMIT $1",
          {std::int64_t{limit}}));
}

int Database::open_tables_of(std::string_view creator) {
  return static_cast<int>(number_in(run(R"(
      SELECT count(*) FROM matches
      WHERE is_open = 1 AND creator = $1 AND made_at > now_ms() - 24 * 3600 * 1000)",
                                        {creator})));
}

std::unique_ptr<Database> open_database(const Location& location) {
  return location.kind == Location::Kind::postgres ? open_postgres(location)
                                                   : open_sqlite(location);
}

std::unique_ptr<Store> open_store(const std::string& place) {
  const Location location = parse_location(place);
  return with_name_in_errors(location.name, [&] { return open_database(location); });
}

}  // namespace ply::server
