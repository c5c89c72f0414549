#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/search/network.hpp"
#include "engine/search/vectors.hpp"

namespace ply {

/// What a network should make of one position.
template <int Views>
struct Lesson {
  std::array<std::vector<int>, Views> facts{};
  int head = 0;
  float prior = 0;   ///< A logit that is added to the network's own.
  float target = 0;  ///< The share of the points that the position is worth, from 0 to 1.
};

struct Schedule {
  int epochs = 0;
  float first_step = 0.002F;  ///< It falls evenly to nothing.
  float decay = 0.05F;        ///< The pull of every weight towards 0, for each unit of step.
};

/// Fits a `Network` by Adam on the cross-entropy, in floating point.
template <class Net>
class NetworkTrainer {
 public:
  using Example = Lesson<Net::views>;

  /// Goes on from `start`. The weights that are 0 there begin as small random numbers.
  explicit NetworkTrainer(const Net& start) {
    for (int row = 0; row < Net::row_count; ++row) {
      const bool is_blank = start[row] == typename Net::Sums{};
      for (int lane = 0; lane < Net::width; ++lane) {
        const auto noise = static_cast<float>(random_.below(201) - 90) / 1'500;
        weights_[row][lane] = is_blank ? noise : start[row].lanes[lane] / unit_of(row);
      }
    }
  }

  /// `teach(index, random, lesson)` fills in a lesson, and may turn its position at random. The
  /// last fortieth is held back, to show how well the network does on what it has not seen.
  template <class Teach>
  Net fit(std::size_t count, const Schedule& schedule, const Teach& teach) {
    const std::size_t taught = count - count / 40;
    std::vector<std::uint32_t> order(taught);
    std::iota(order.begin(), order.end(), 0);
    Example lesson;
    const auto loss_on = [&](std::size_t index) {
      for (auto& facts : lesson.facts) facts.clear();
      teach(index, random_, lesson);
      return vectorised([&] { return study(lesson); });
    };

    double seen_loss = 0;
    for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
      random_.shuffle(order);
      seen_loss = 0;
      for (std::size_t place = 0; place < taught; ++place) {
        seen_loss += loss_on(order[place]) / static_cast<double>(taught);
        if ((place + 1) % batch_size != 0) continue;
        const auto done = static_cast<float>(epoch * taught + place) /
                          static_cast<float>(schedule.epochs * taught);
        vectorised([&] { step(schedule.first_step * (1 - done), schedule.decay); });
      }
    }
    double unseen_loss = 0;
    double prior_loss = 0;
    for (std::size_t index = taught; index < count; ++index) {
      unseen_loss += loss_on(index) / static_cast<double>(count - taught);
      prior_loss +=
          std::pow(error_of(lesson.prior, lesson), 2) / static_cast<double>(count - taught);
    }
    std::fprintf(stderr,
                 "%zu positions: mean squared error %.5f; on those held back %.5f, and %.5f "
                 "without the network\n",
                 count, seen_loss, unseen_loss, prior_loss);
    return rounded();
  }

 private:
  struct alignas(64) Lanes : std::array<float, Net::width> {};
  using Rows = std::vector<Lanes>;

  /// What the slopes of a row have lately been.
  struct Habit {
    Lanes means;
    Lanes squares;
  };

  static constexpr std::size_t batch_size = 2'048;
  /// It keeps the means of an idle weight from fading to subnormal numbers, which are slow.
  static constexpr float least_slope = 1e-12F;

  static float unit_of(int row) { return row < Net::facts ? hidden_unit : head_unit; }

  static float error_of(float logit, const Example& lesson) {
    return 1 / (1 + std::exp(-logit)) - lesson.target;
  }

  static void add(Lanes& sums, const Lanes& row) {
#pragma GCC unroll 32
    for (int lane = 0; lane < Net::width; ++lane) sums[lane] += row[lane];
  }

  /// In eight parts, since a compiler may not reorder a sum of floats to use vectors.
  static float weighted_squares(const Lanes& hidden, const Lanes& weights) {
    std::array<float, 8> parts{};
    for (int first = 0; first < Net::width; first += 8) {
      for (int part = 0; part < 8; ++part)
        parts[part] += hidden[first + part] * hidden[first + part] * weights[first + part];
    }
    return std::accumulate(parts.begin(), parts.end(), 0.0F);
  }

  /// Adds to the slopes, and returns the squared error.
  float study(const Example& lesson) {
    std::array<Lanes, Net::views> hidden;
    float logit = lesson.prior;
    for (int view = 0; view < Net::views; ++view) {
      Lanes sums{};
      for (const int fact : lesson.facts[view]) add(sums, weights_[fact]);
      for (int lane = 0; lane < Net::width; ++lane)
        hidden[view][lane] = std::min(std::max(sums[lane], 0.0F), 1.0F);
      logit += weighted_squares(hidden[view], weights_[Net::head_row(lesson.head, view)]);
    }
    const float error = error_of(logit, lesson);
    for (int view = 0; view < Net::views; ++view) blame(lesson, view, hidden[view], error);
    return error * error;
  }

  void blame(const Example& lesson, int view, const Lanes& hidden, float error) {
    const int head = Net::head_row(lesson.head, view);
    const Lanes weights = weights_[head];
    Lanes back;
    for (int lane = 0; lane < Net::width; ++lane) {
      const float rise = hidden[lane] < 1 ? 2 * hidden[lane] : 0;
      back[lane] = error * weights[lane] * rise;
      slopes_[head][lane] += error * hidden[lane] * hidden[lane];
    }
    for (const int fact : lesson.facts[view]) add(slopes_[fact], back);
  }

  void step(float length, float decay) {
    ++steps_;
    // The mean of the squares starts at 0, which would make the first steps too long.
    length *= std::sqrt(1 - std::pow(0.999F, static_cast<float>(steps_)));
    for (int row = 0; row < Net::row_count; ++row) {
      const float largest = largest_weight / unit_of(row);
      // Copies, which a compiler knows not to overlap.
      const Lanes slopes = std::exchange(slopes_[row], {});
      Lanes weights = weights_[row];
      auto& [means, squares] = habits_[row];
      for (int lane = 0; lane < Net::width; ++lane) {
        const float slope = slopes[lane] + least_slope;
        float& mean = means[lane];
        float& square = squares[lane];
        float& weight = weights[lane];
        mean += 0.1F * (slope - mean);
        square += 0.001F * (slope * slope - square);
        weight -= length * (mean / (std::sqrt(square) + 1e-4F) + decay * weight);
        weight = std::min(std::max(weight, -largest), largest);
      }
      weights_[row] = weights;
    }
  }

  Net rounded() const {
    Net network;
    for (int row = 0; row < Net::row_count; ++row) {
      for (int lane = 0; lane < Net::width; ++lane) {
        network[row].lanes[lane] =
            static_cast<std::int16_t>(std::lround(weights_[row][lane] * unit_of(row)));
      }
    }
    return network;
  }

  Random random_{1};
  Rows weights_ = Rows(Net::row_count);
  Rows slopes_ = Rows(Net::row_count);
  std::vector<Habit> habits_ = std::vector<Habit>(Net::row_count);
  int steps_ = 0;
};

}  // namespace ply
