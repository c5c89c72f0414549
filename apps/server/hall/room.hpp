#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "apps/server/hall/audience.hpp"
#include "apps/server/hall/clerk.hpp"
#include "apps/server/table/chores.hpp"

namespace ply::server {

class Hall;

/// What a table looks like from outside its log.
Standing standing_of(const Table& table, const Config& config);

/// This node's cache of one table, and its line of things to do there.
///
/// It has one call to the database out at a time, and does one thing at a time: judge, commit, and
/// only then tell. Where another node has taken the page first, it reads the table anew and judges
/// the same message again.
class Room : public std::enable_shared_from_this<Room> {
 public:
  /// The table is read when it is first needed.
  Room(Hall& hall, std::string id);

  /// For a table that this node has just made.
  void adopt(Key key, Table table);

  const std::string& id() const { return id_; }
  Key key() const { return key_; }

  void hear(Guest& guest, Message message);
  void part(Guest& guest);
  void send_guests_away() const;
  void feed(Guest& guest) const;
  /// Gives the record so far.
  void read_record(Done<std::string> done);

  /// Another node has written that page. With none it may have written any.
  void hint(std::optional<int> page);

  /// Does whatever can be done now.
  void attend();

  bool has_guests() const { return !audience_.guests().empty(); }
  /// Whether it has something to do if another node goes.
  bool depends_on_others() const;
  /// Whether nobody would miss it.
  bool is_spare(Moment now) const;

 private:
  struct Errand {
    std::shared_ptr<Guest> guest{};  ///< Or none, and `record` instead.
    Message message{};
    Done<std::string> record{};
    Moment heard_at = 0;
    bool has_looked = false;  ///< For what other nodes have written.
  };

  // Reading.
  void load();
  void loaded(const std::optional<StoredTable>& stored);
  void catch_up();
  void give_up(const Error& error);

  // Errands.
  bool must_look_first(const Errand& errand) const;
  void run_errand();
  void finish_errand(const Expected<void>& outcome);
  void welcome(Guest& guest, const message::Join& join);
  void answer(Guest& guest, const Message& message);

  // Chores.
  void tend();
  void mend_presence(Draft& draft) const;
  Moment own_time_for(const Chore& chore) const;
  bool is_ready_for(const Chore& chore);
  void think(const Chore& chore);
  void make_rematch();
  void discard();

  void commit(const Draft& draft, bool is_errand);
  void committed(const Expected<bool>& is_added, bool is_errand);
  void publish(bool is_read_anew = false);

  /// Wraps a callback of the clerk's: the room waits for it, and afterwards goes on.
  template <class Value, class Handler>
  Done<Value> awaited(Handler handler) {
    is_asking_store_ = true;
    return [this, self = shared_from_this(), handler](Expected<Value> answer) {
      is_asking_store_ = false;
      handler(std::move(answer));
      attend();
    };
  }

  Hall& hall_;
  std::string id_;
  Key key_ = 0;
  std::optional<Table> table_;
  Standing standing_;  ///< As it is stored.
  Audience audience_;
  std::list<Errand> errands_;

  bool is_asking_store_ = false;
  /// The table may hold facts that were never committed.
  bool must_load_ = true;
  bool may_be_behind_ = false;
  int hinted_page_ = 0;
  bool is_gone_ = false;
  bool is_open_ = true;  ///< As it was last published.
  Moment retry_at_ = 0;
  Moment used_at_ = 0;
  Moment chore_at_ = never;

  bool is_thinking_ = false;
  /// What the bot has come to, and the chore that it is for.
  std::optional<std::pair<Chore, Thought>> thought_;
  int thought_seq_ = 0;
  bool has_made_rematch_ = false;
};

}  // namespace ply::server
