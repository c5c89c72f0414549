#include "apps/server/hall/audience.hpp"

#include <algorithm>

#include "apps/server/table/news.hpp"

namespace ply::server {

void Audience::add(Guest& guest) {
  if (std::ranges::count(guests_, &guest) == 0) guests_.push_back(&guest);
}

void Audience::remove(const Guest& guest) {
  std::erase(guests_, &guest);
}

bool Audience::holds(const Chair& chair) const {
  return std::ranges::any_of(
      guests_, [&](const Guest* guest) { return guest->caller->token == chair.token; });
}

void Audience::publish(const Table& table, const Config& config, Moment now, bool is_read_anew) {
  seq_ = table.seq();
  chat_number_ = table.chat().empty() ? 0 : table.chat().back().number;
  const bool has_changed = is_read_anew || table.edition() != table_edition_;
  if (has_changed) {
    table_edition_ = table.edition();
    std::string text = table_news(table, config);
    if (text != table_text_) ++edition_;
    table_text_ = std::move(text);
  }
  for (Guest* guest : guests_) {
    // A seat can be given up from another socket, or cleared by the host.
    const auto seat = has_changed ? table.seat_of(guest->caller->token) : guest->told.seat;
    if (seat != guest->told.seat) {
      guest->told.seat = seat;
      guest->send(joined_news(table, seat, "", guest->caller->is_host, now));
    }
    feed(*guest, table);
  }
}

void Audience::feed(Guest& guest, const Table& table) const {
  auto& told = guest.told;
  while (told.seq < seq_ && guest.has_room()) guest.send(entry_news(table, ++told.seq));
  if (told.seq < seq_) return;
  if (told.edition != edition_ && guest.has_room()) {
    told.edition = edition_;
    guest.send(table_text_);
  }
  if (told.chat_number == chat_number_) return;
  for (const ChatLine& line : table.chat()) {
    if (line.number <= told.chat_number) continue;
    if (line.number > chat_number_ || !guest.has_room()) return;
    told.chat_number = line.number;
    guest.send(chat_news(line));
  }
}

}  // namespace ply::server
