#include "games/gomoku/bot/board.hpp"

#include <algorithm>

#include "engine/core/random.hpp"

namespace ply::gomoku {
namespace {

constexpr std::uint64_t white_to_move_key = scramble(1);

constexpr std::uint64_t stone_key(Point point, Stone colour) {
  return scramble(2 * point + colour);
}

/// A point's word in `lines_[line]`, and its position within that word.
struct LineIndex {
  unsigned word;
  unsigned along;
};

constexpr LineIndex index_on(int line, Point point) {
  const unsigned x = static_cast<unsigned>(point) % stride;
  const unsigned y = static_cast<unsigned>(point) / stride;
  const std::array<LineIndex, 4> places{{{y, x}, {x, y}, {x + stride - y, x}, {x + y, y}}};
  return places[line];
}

/// In freestyle only a row's length counts, so the fifth point away does not affect a shape.
int reach_under(const Variant& variant) {
  return variant == Variant{} ? window_reach - 1 : window_reach;
}

}  // namespace

Board::Board(const PatternTables& tables, const State& state)
    : tables_(tables),
      reach_(reach_under(tables.variant())),
      grid_(state.grid),
      to_move_(state.next_colour),
      moves_(state.played) {
  for (auto& words : lines_) words.fill(~std::uint64_t{0});
  if (to_move_ == white) totals_.key = white_to_move_key;
  for (const Stone stone : {black, white, no_stone}) {
    for (const Point point : grid_.points_with(stone)) {
      write_on_lines(point, stone);
      (stone == no_stone ? empty_ : stones_).add(point);
      if (stone != no_stone) totals_.key ^= stone_key(point, stone);
    }
  }
  for (const Point point : empty_) {
    for (const Stone colour : {black, white}) {
      Pattern& pattern = patterns_[point][colour];
      for (int line = 0; line < 4; ++line) {
        pattern = with_shape(pattern, line, tables_.shape(colour, window(point, line)));
      }
      count(point, colour, +1);
    }
  }
}

inline Window Board::window(Point point, int line) const {
  const auto [word, along] = index_on(line, point);
  return static_cast<Window>(lines_[line][word] >> (2 * (along - window_reach)));
}

inline void Board::write_on_lines(Point point, Stone stone) {
  for (int line = 0; line < 4; ++line) {
    const auto [word, along] = index_on(line, point);
    std::uint64_t& bits = lines_[line][word];
    bits = (bits & ~(std::uint64_t{3} << (2 * along))) | (std::uint64_t{stone} << (2 * along));
  }
}

/// Adds a point's pattern to the totals, or takes it out.
inline void Board::count(Point point, Stone colour, int sign) {
  const PatternValue& values = pattern_value(point, colour);
  totals_.own_value[colour] += sign * values.own_value;
  totals_.opponent_value[colour] += sign * values.opponent_value;
  if (values.threat == Threat::none) return;
  auto& points = totals_.threats[colour][static_cast<int>(values.threat)];
  points = static_cast<std::int16_t>(points + sign);
  if (values.threat < Threat::four) return;
  if (sign > 0) {
    totals_.forcing[colour].add(point);
  } else {
    totals_.forcing[colour].remove(point);
  }
}

inline void Board::update_line(Point played, int line) {
  const auto [word, along] = index_on(line, played);
  const std::uint64_t bits = lines_[line][word];
  // `no_stone` is the only value with the high bit and not the low one.
  const std::uint64_t empty = (bits >> 1U) & ~bits & 0x5555'5555'5555'5555;
  const std::uint64_t in_reach = ((std::uint64_t{1} << (4 * reach_ + 2)) - 1)
                                 << (2 * (along - reach_));
  for (std::uint64_t left = empty & in_reach; left != 0; left &= left - 1) {
    const int shift = std::countr_zero(left);
    const Point point = played + (shift / 2 - static_cast<int>(along)) * steps[line];
    const auto seen = static_cast<Window>(bits >> (shift - 2 * window_reach));
    changes_.push_back({static_cast<std::int16_t>(point), patterns_[point]});
    for (const Stone colour : {black, white}) {
      Pattern& pattern = patterns_[point][colour];
      const Pattern updated = with_shape(pattern, line, tables_.shape(colour, seen));
      if (updated == pattern) continue;
      count(point, colour, -1);
      pattern = updated;
      count(point, colour, +1);
    }
  }
}

void Board::play(Point point) {
  snapshots_.push_back({totals_, changes_.size()});
  moves_.push_back(point);
  const Stone colour = to_move_;
  to_move_ = opposite(colour);
  totals_.key ^= white_to_move_key;
  if (point == no_point) return;

  totals_.key ^= stone_key(point, colour);
  count(point, black, -1);
  count(point, white, -1);
  grid_.put(point, colour);
  empty_.remove(point);
  stones_.add(point);
  write_on_lines(point, colour);
  for (int line = 0; line < 4; ++line) update_line(point, line);
}

void Board::undo() {
  const Snapshot& snapshot = snapshots_.back();
  for (std::size_t index = snapshot.changes; index < changes_.size(); ++index) {
    patterns_[changes_[index].point] = changes_[index].before;
  }
  changes_.resize(snapshot.changes);
  totals_ = snapshot.totals;
  snapshots_.pop_back();
  const Point point = moves_.back();
  moves_.pop_back();
  to_move_ = opposite(to_move_);
  if (point == no_point) return;

  grid_.remove(point);
  empty_.add(point);
  stones_.remove(point);
  write_on_lines(point, no_stone);
}

Threat Board::threat_if_blocked(Point point, Stone colour, int line, int offset) const {
  const int shift = 2 * (window_reach + offset);
  const Window blocked =
      (window(point, line) & ~(3U << shift)) | (Window{opposite(colour)} << shift);
  const Pattern left = with_shape(pattern(point, colour), line, tables_.shape(colour, blocked));
  return tables_.pattern_value(colour, left).threat;
}

PointSet Board::neighbourhood() const {
  PointSet near = stones_.surroundings();
  near &= empty_;
  return near;
}

Score Board::estimate() const {
  // `Threat::none` is never counted, so its weight is used for the value of having the move.
  int value = totals_.own_value[to_move_] + totals_.opponent_value[opponent_colour()] +
              tables_.weight(Weights::own_threats);
  for (int index = 1; index < threat_count; ++index) {
    const auto threat = static_cast<Threat>(index);
    if (has(to_move_, threat)) value += tables_.weight(Weights::own_threats + index);
    if (has(opponent_colour(), threat)) value += tables_.weight(Weights::opponent_threats + index);
  }
  return std::clamp(value / Weights::per_score, -max_estimate / 2, max_estimate / 2);
}

}  // namespace ply::gomoku
