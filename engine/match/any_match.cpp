#include "engine/match/any_match.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/json_codec.hpp"
#include "engine/core/text.hpp"
#include "engine/match/documents.hpp"
#include "engine/match/entry_text.hpp"
#include "engine/match/tree_replay.hpp"

namespace ply {
namespace {

Expected<Setup> resolve_setup(const GameInfo& info, const Header& header) {
  const int revision = header.revision.value_or(info.revision);
  if (revision < 1 || revision > info.revision) {
    return fail(revision < 1 ? "no_such_revision" : "newer_rules",
                {{"game", info.id}, {"revision", revision}, {"known", info.revision}});
  }
  const int seats = static_cast<int>(header.seats.size());
  if (seats < info.min_seats || seats > info.max_seats) {
    return fail(
        info.min_seats == info.max_seats ? "seat_count_fixed" : "seat_count",
        {{"game", info.id}, {"seats", seats}, {"min", info.min_seats}, {"max", info.max_seats}});
  }
  auto options = resolve_options(info.options, info.presets, header.options, seats);
  if (options) options = normalise_documents(info.options, *options);
  if (!options) return failure(options);
  return Setup{std::move(*options), seats, revision};
}

Expected<int> resolve_level(std::optional<int> wanted, const AnyPosition& position) {
  const int top = static_cast<int>(position.bot()->levels().size());
  const int level = wanted.value_or(top);
  if (level < 1 || level > top) return fail("no_such_level", {{"level", level}, {"max", top}});
  return level;
}

std::unexpected<Error> no_such_opponent(std::string_view character, const Ladder& ladder) {
  std::vector<std::string_view> ids;
  ids.reserve(ladder.size());
  for (const Opponent& opponent : ladder) ids.push_back(opponent.character);
  return fail("no_such_opponent", {{"character", character}, {"characters", comma_list(ids)}});
}

Expected<void> resolve_participant(Participant& participant, const AnyPosition& position,
                                   const Ladder& ladder) {
  if (participant.name.size() > max_name_bytes) {
    return fail("name_too_long", {{"limit", static_cast<long long>(max_name_bytes)}});
  }
  const BotPlayer* bot = participant.bot();
  const Opponent* chosen = find_opponent(ladder, participant.character);
  std::optional<int> wanted = bot != nullptr ? bot->level : std::nullopt;
  if (bot != nullptr && !wanted && !participant.character.empty()) {
    if (chosen == nullptr) return no_such_opponent(participant.character, ladder);
    wanted = chosen->level;
  }
  // The record of another release may name a character that this ladder has elsewhere, or lacks.
  if (chosen == nullptr || wanted != chosen->level) participant.character.clear();
  if (bot == nullptr) return {};
  const auto level = resolve_level(wanted, position);
  if (!level) return failure(level);
  participant.player = BotPlayer{*level};
  participant.helper = false;
  return {};
}

Expected<void> check_id_and_date(const std::string& id, const std::string& date) {
  if (!id.empty() && !is_game_id(id))
    return fail("bad_game_id", {{"limit", static_cast<long long>(max_id_length)}});
  if (!date.empty() && !is_date(date)) return fail("bad_date", {{"date", date}});
  return {};
}

Expected<void> resolve_clocks(std::vector<TimeControl>& clocks, int seats) {
  if (!std::ranges::all_of(clocks, &TimeControl::is_valid)) return fail("bad_clock");
  if (clocks.size() == 1) clocks.assign(seats, TimeControl(clocks.front()));
  if (clocks.empty() || std::cmp_equal(clocks.size(), seats)) return {};
  return fail("clock_count", {{"clocks", static_cast<long long>(clocks.size())}, {"seats", seats}});
}

Expected<void> resolve_help(std::vector<Help>& help, int seats) {
  const auto is_negative = [](const Help& own) { return own.hints < 0 || own.analyses < 0; };
  if ((!help.empty() && std::cmp_not_equal(help.size(), seats)) ||
      std::ranges::any_of(help, is_negative)) {
    return fail("bad_help", {{"seats", seats}});
  }
  for (Help& own : help) own.undos = 0;
  if (std::ranges::count(help, Help{}) == seats) help.clear();
  return {};
}

/// `word` without a number such as "12." or "12..." in front.
std::string_view unnumbered(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || word[digits] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', digits), word.size()));
}

std::vector<std::string> split_moves(std::string_view list, const GameInfo& info,
                                     const Options& options) {
  std::vector<std::string_view> words;
  for (const std::string_view word : split(list, ", \t\r\n")) {
    if (!unnumbered(word).empty()) words.push_back(unnumbered(word));
  }
  if (info.expand_move_list != nullptr) return info.expand_move_list(words, options);
  return {words.begin(), words.end()};
}

}  // namespace

Expected<const AnyGame*> find_game(Games games, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const AnyGame& game : games) {
    if (game.info.id == id) return &game;
    ids.push_back(game.info.id);
  }
  return fail("unknown_game", {{"game", id}, {"games", comma_list(ids)}});
}

AnyMatch::AnyMatch(const AnyGame& game, Header header, Options options, Line line)
    : game_(&game),
      header_(std::move(header)),
      options_(std::move(options)),
      line_(std::move(line)) {}

Expected<AnyMatch> AnyMatch::open(Games games, Header header) {
  const auto found = find_game(games, header.game);
  if (!found) return failure(found);
  const AnyGame& game = **found;

  if (header.seats.empty()) header.seats.resize(game.info.usual_seats);
  auto setup = resolve_setup(game.info, header);
  if (!setup) return failure(setup);
  header.revision = setup->revision;
  header.options = setup->options.settings();
  if (!game.has_chance) header.dice.reset();
  auto valid = resolve_clocks(header.clocks, setup->seats);
  if (valid) valid = resolve_help(header.help, setup->seats);
  if (valid) valid = check_id_and_date(header.id, header.date);
  if (!valid) return failure(valid);

  auto start = game.start(*setup, trimmed(header.position));
  if (!start) return failure(start);
  header.position = trimmed(header.position).empty() ? "" : (*start)->text().value_or("");
  if (header.origin == Origin::here && !header.position.empty()) header.origin = Origin::position;

  const Ladder ladder =
      ladder_of(game.opponents, static_cast<int>((*start)->bot()->levels().size()));
  for (Seat seat = 0; seat < setup->seats; ++seat) {
    const auto seated = resolve_participant(header.seats[seat], **start, ladder);
    if (!seated) return fail_at(seated.error(), "seat", {{"number", seat}});
  }
  Line line(std::move(*start), setup->seats, game.has_chance,
            header.clocks.empty() ? std::nullopt : std::optional(Clocks(header.clocks)));
  return AnyMatch(game, std::move(header), std::move(setup->options), std::move(line));
}

Expected<AnyMatch> AnyMatch::replay(Games games, const Record& record) {
  auto match = open(games, record.header);
  if (!match) return match;
  long long number = 0;
  for (const Entry& entry : record.entries) {
    ++number;
    if (const auto added = match->append(entry); !added) {
      return fail_at(added.error(), "entry", {{"number", number}, {"move", entry.move}});
    }
  }
  if (record.tree.empty()) return match;
  GameTree tree{record.tree};
  if (const auto legal = check_tree(tree, match->line()); !legal) return failure(legal);
  match->set_tree(std::move(tree));
  return match;
}

AnyMatch AnyMatch::fork() const {
  AnyMatch copy(*game_, header_, options_, line_.first(line_.plies()));
  copy.entries_ = entries_;
  copy.undo_counter_ = undo_counter_;
  copy.tree_ = tree_;
  return copy;
}

Record AnyMatch::record() const {
  Record record{header_, entries_};
  record.header.help = all_help();
  if (has_notes()) record.tree = tree().nodes;
  return record;
}

GameTree AnyMatch::tree() const {
  GameTree merged = tree_ ? *tree_ : GameTree{};
  merge_line(merged, line_);
  return merged;
}

void AnyMatch::set_tree(GameTree tree) {
  tree_.reset();
  // A file with a time on every move shows at once that its tree is more than the line.
  const bool starts_with_note = tree.nodes.size() > 1 && !line_.clocks() &&
                                static_cast<const Notes&>(tree.nodes[1]) != Notes{};
  if (!starts_with_note) {
    merge_line(tree, line_);
    if (tree == this->tree()) return;
  }
  tree_ = std::make_shared<const GameTree>(std::move(tree));
}

SeatSet AnyMatch::people() const {
  SeatSet seats;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    if (!header_.seats[seat].is_bot()) seats.add(seat);
  }
  return seats;
}

std::optional<Seat> AnyMatch::strongest_bot() const {
  const Ladder rungs = ladder();
  std::optional<Seat> strongest;
  std::pair<int, std::size_t> highest;
  for (Seat seat = 0; seat < seat_count(); ++seat) {
    const Participant& player = header_.seats[seat];
    const auto is_person = [&](Seat partner) { return !header_.seats[partner].is_bot(); };
    if (std::ranges::any_of(position().team(seat).list(), is_person)) continue;
    const int level = *player.bot()->level;
    const std::pair strength(level, rung_of(rungs, level, player.character));
    if (strength <= highest) continue;
    strongest = seat;
    highest = strength;
  }
  return strongest;
}

SeatSet AnyMatch::decided_people() const {
  SeatSet seats = people();
  for (const Seat seat : line_.playing().list()) seats.remove(seat);
  return seats;
}

Header AnyMatch::unattended_header() const {
  const GameInfo& info = game_->info;
  Header header = header_;
  for (const Setting& bound : info.unattended) {
    const auto spec = std::ranges::find(info.options, bound.key, &OptionSpec::key);
    Setting& setting = *std::ranges::find(header.options, bound.key, &Setting::key);
    if (setting.value == option_text(spec->initial)) setting = bound;
  }
  return header;
}

Expected<void> AnyMatch::append(const Entry& entry, JsonArray* events) {
  if (entries_.size() >= max_entries) {
    return fail("too_many_entries", {{"limit", static_cast<long long>(max_entries)}});
  }
  if (entry.actor != chance_actor) {
    if (entry.actor < 0 || entry.actor >= seat_count()) {
      return fail("no_such_seat", {{"number", entry.actor}, {"max", seat_count() - 1}});
    }
    if (entry.move.starts_with(take_back_prefix)) return take_back(entry, events);
  }
  auto played = line_.extend(entry, events);
  if (!played) return failure(played);
  undo_counter_.count_step(*played);
  entries_.push_back(std::move(*played));
  return {};
}

Expected<void> AnyMatch::end(const Ending& ending) {
  return append(entry_of(ending));
}

Expected<void> AnyMatch::take_back(const Entry& entry, JsonArray* events) {
  const auto target = parse_int(std::string_view(entry.move).substr(take_back_prefix.size()));
  if (!target || *target < 0 || std::cmp_greater_equal(*target, line_.plies())) {
    return fail("bad_take_back", {{"plies", static_cast<long long>(line_.plies())}});
  }
  const std::vector<Step> removed(line_.steps().begin() + *target, line_.steps().end());
  line_.cut_to(*target);
  undo_counter_.count_take_back(removed, people(), line_.playing());
  entries_.push_back({entry.actor, take_back_text(*target)});
  if (events != nullptr) {
    events->push_back(to_json(SeatEvent{"took_back", entry.actor}));
  }
  return {};
}

Expected<void> AnyMatch::play(std::string_view text, JsonArray* events) {
  if (const std::size_t at = text.find('@'); at != std::string_view::npos) {
    const auto seat = parse_int(text.substr(0, at));
    if (!seat || *seat < 0) {
      return fail("no_such_seat", {{"number", text.substr(0, at)}, {"max", seat_count() - 1}});
    }
    return append({*seat, std::string(text.substr(at + 1))}, events);
  }
  const Turn now = turn();
  if (now.is_over()) return fail("game_over");
  if (now.is_chance()) return append({chance_actor, std::string(text), /*by_hand=*/true}, events);
  return append({now.must.first(), std::string(text)}, events);
}

Expected<void> AnyMatch::play_all(std::string_view moves) {
  const std::size_t before = entries_.size();
  long long number = 0;
  for (const std::string& move : split_moves(moves, game_->info, options_)) {
    ++number;
    if (const auto played = play(move); !played) {
      truncate_log(before);
      return fail_at(played.error(), "move", {{"number", number}, {"move", move}});
    }
  }
  return {};
}

void AnyMatch::play_while_legal(std::string_view moves) {
  for (const std::string& move : split_moves(moves, game_->info, options_)) {
    if (!play(move)) return;
  }
}

Expected<Entry> AnyMatch::entry_for(const RandomBits& draw) const {
  if (!turn().is_chance()) return fail("not_chances_turn");
  return Entry{chance_actor, outcome_of(draw, position().outcomes())};
}

std::optional<std::size_t> AnyMatch::undo_target() const {
  for (std::size_t ply = line_.plies(); ply-- > 0;) {
    const Step& step = line_.steps()[ply];
    if (step.entry.actor == chance_actor) {
      // A person enters real dice, and must be able to undo a typing mistake.
      if (step.entry.by_hand) return ply;
    } else if (!step.is_forced && !header_.seats[step.entry.actor].is_bot()) {
      return ply;
    }
  }
  return std::nullopt;
}

Expected<void> AnyMatch::undo() {
  const auto target = undo_target();
  if (!target) return fail("nothing_to_undo");
  const Actor decider = line_.steps()[*target].entry.actor;
  return append({std::max(decider, 0), take_back_text(*target)});
}

bool AnyMatch::can_redo() const {
  return !entries_.empty() && entries_.back().move.starts_with(take_back_prefix);
}

Expected<void> AnyMatch::redo() {
  if (!can_redo()) return fail("nothing_to_redo");
  truncate_log(entries_.size() - 1);
  return {};
}

void AnyMatch::truncate_log(std::size_t count) {
  std::vector<Entry> kept = std::exchange(entries_, {});
  kept.resize(count);
  line_.cut_to(0);
  undo_counter_ = {};
  for (const Entry& entry : kept) append(entry).value();
}

void AnyMatch::cut_log(std::size_t plies) {
  entries_.resize(std::min(plies, entries_.size()));
  line_.cut_to(plies);
  undo_counter_ = {};
}

bool AnyMatch::is_begun() const {
  const SeatSet seats = people();
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    if (entry.actor == chance_actor) return entry.by_hand;
    return seats.empty() ||
           (seats.contains(entry.actor) && !entry.move.starts_with(take_back_prefix));
  });
}

Help AnyMatch::help(Seat seat) const {
  Help help = header_.help.empty() ? Help{} : header_.help[seat];
  help.undos = undo_counter_.undos(seat);
  return help;
}

std::vector<Help> AnyMatch::all_help() const {
  std::vector<Help> all(seat_count());
  for (Seat seat = 0; seat < seat_count(); ++seat) all[seat] = help(seat);
  if (std::ranges::count(all, Help{}) == seat_count()) all.clear();
  return all;
}

Expected<void> AnyMatch::note_help(HelpKind kind, std::optional<Seat> seat) {
  if (seat && (*seat < 0 || *seat >= seat_count()))
    return fail("no_such_seat", {{"number", *seat}, {"max", seat_count() - 1}});
  for (const Seat playing : line_.playing().list()) {
    if (seat.value_or(playing) != playing || header_.seats[playing].is_bot()) continue;
    header_.help.resize(seat_count());
    Help& own = header_.help[playing];
    if (kind == HelpKind::helper) {
      own.helper = true;
      continue;
    }
    int& count = kind == HelpKind::hint ? own.hints : own.analyses;
    if (count < std::numeric_limits<int>::max()) ++count;
  }
  return {};
}

Expected<void> AnyMatch::set_helper(Seat seat, bool is_on) {
  if (seat < 0 || seat >= seat_count())
    return fail("no_such_seat", {{"number", seat}, {"max", seat_count() - 1}});
  header_.seats[seat].helper = is_on && !header_.seats[seat].is_bot();
  return {};
}

bool AnyMatch::is_assisted() const {
  return header_.origin == Origin::position || header_.origin == Origin::retry ||
         std::ranges::any_of(people().list(), [&](Seat seat) { return help(seat) != Help{}; });
}

Expected<void> AnyMatch::branch(std::string id, std::string date) {
  if (const auto valid = check_id_and_date(id, date); !valid) return failure(valid);
  header_.id = std::move(id);
  header_.date = std::move(date);
  header_.origin = is_from_elsewhere(header_.origin) ? Origin::file : Origin::retry;
  header_.tags.clear();
  tree_.reset();
  if (header_.dice) header_.dice->commitment.clear();
  return {};
}

Expected<BotRequest> AnyMatch::request_for(Participant bot) const {
  const Ladder rungs = ladder();
  if (const auto known = resolve_participant(bot, position(), rungs); !known) return failure(known);
  const Opponent* chosen = find_opponent(rungs, bot.character);
  return BotRequest{.level = bot.bot()->level,
                    .style = chosen != nullptr ? chosen->style : Style::plain};
}

Expected<BotMove> AnyMatch::best(Seat seat, const BotRequest& request) const {
  const Turn now = turn();
  if (now.is_over()) return fail("game_over");
  if (now.is_chance()) return fail("chances_turn");
  if (!now.must.contains(seat)) return fail("not_your_turn");
  const auto level = resolve_level(request.level, position());
  if (!level) return failure(level);

  const bool is_timed = request.clock != nullptr && request.milliseconds.has_value() &&
                        std::cmp_equal(*level, levels().size());
  const std::int64_t nodes = is_timed ? Budget::unlimited : levels()[*level - 1].nodes;
  const auto clocks = line_.clocks();
  const int usual_ms = clocks ? std::min(max_think_ms, clocks->move_time_ms(seat)) : max_think_ms;
  Budget budget = request.clock == nullptr
                      ? Budget(nodes)
                      : Budget(nodes, request.clock, request.milliseconds.value_or(usual_ms));
  Random random(request.seed);
  std::string move = position().bot()->choose(seat, *level, budget, random, request.style);
  return BotMove{std::move(move), budget.used(), budget.is_inexact()};
}

Expected<bool> AnyMatch::accepts_draw(Seat seat) const {
  if (turn().is_over()) return fail("game_over");
  if (seat < 0 || seat >= seat_count())
    return fail("no_such_seat", {{"number", seat}, {"max", seat_count() - 1}});
  if (!line_.check(Ending::agreement(seat))) return false;
  Budget budget(draw_offer_nodes);
  return position().bot()->accepts_draw(seat, budget);
}

}  // namespace ply
