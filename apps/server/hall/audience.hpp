#pragma once

#include <string>
#include <vector>

#include "apps/server/hall/guest.hpp"

namespace ply::server {

/// The guests of a table on this node, and what they may know of it. Nothing reaches them that has
/// not been through `publish`, which is only given a table whose every page is committed.
class Audience {
 public:
  const std::vector<Guest*>& guests() const { return guests_; }
  void add(Guest& guest);
  void remove(const Guest& guest);

  bool holds(const Chair& chair) const;

  /// With `is_read_anew` the table is another object than the last time.
  void publish(const Table& table, const Config& config, Moment now, bool is_read_anew);

  /// Sends what a guest lacks of what was published. The table may have a draft on it.
  void feed(Guest& guest, const Table& table) const;

 private:
  std::vector<Guest*> guests_;
  int seq_ = 0;
  int chat_number_ = 0;
  std::string table_text_;
  int edition_ = 0;        ///< Of `table_text_`.
  int table_edition_ = 0;  ///< The table's own, when the text was made.
};

}  // namespace ply::server
