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

/// One position's features, and the output that the network should give for them.
template <int Views>
struct TrainingExample {
  std::array<std::vector<int>, Views> features{};
  int head = 0;
  float prior = 0;   ///< A logit that is added to the network's own.
  float target = 0;  ///< The position's expected share of the points, from 0 to 1.
};

struct Schedule {
  int epochs = 0;
  float learning_rate = 0.002F;  ///< The first rate, which falls linearly to 0.
  float decay = 0.05F;           ///< Weight decay, relative to the learning rate.
};

/// Fits a `Network` by Adam on the cross-entropy, in floating point.
template <class Net>
class NetworkTrainer {
 public:
  using Example = TrainingExample<Net::views>;

  /// Continues from the weights of `start`. Its rows of zeros begin as small random numbers.
  explicit NetworkTrainer(const Net& start) {
    for (int row = 0; row < Net::row_count; ++row) {
      const bool is_blank = start[row] == typename Net::Sums{};
      for (int lane = 0; lane < Net::width; ++lane) {
        const auto noise = static_cast<float>(random_.below(201) - 90) / 1'500;
        weights_[row][lane] = is_blank ? noise : start[row].lanes[lane] / unit_of(row);
      }
    }
  }

  /// `make_example(index, random, example)` fills in an example, and may rotate or mirror its
  /// position at random. The last fortieth of the examples is held back for validation.
  template <class MakeExample>
  Net fit(std::size_t count, const Schedule& schedule, const MakeExample& make_example) {
    const std::size_t training_count = count - count / 40;
    std::vector<std::uint32_t> order(training_count);
    std::iota(order.begin(), order.end(), 0);
    Example example;
    const auto loss_on = [&](std::size_t index) {
      for (auto& features : example.features) features.clear();
      make_example(index, random_, example);
      return vectorised([&] { return add_gradients(example); });
    };

    double training_loss = 0;
    for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
      random_.shuffle(order);
      training_loss = 0;
      for (std::size_t place = 0; place < training_count; ++place) {
        training_loss += loss_on(order[place]) / static_cast<double>(training_count);
        if ((place + 1) % batch_size != 0) continue;
        const auto done = static_cast<float>(epoch * training_count + place) /
                          static_cast<float>(schedule.epochs * training_count);
        vectorised([&] { step(schedule.learning_rate * (1 - done), schedule.decay); });
      }
    }
    double validation_loss = 0;
    double prior_loss = 0;
    for (std::size_t index = training_count; index < count; ++index) {
      validation_loss += loss_on(index) / static_cast<double>(count - training_count);
      prior_loss += std::pow(error_of(example.prior, example), 2) /
                    static_cast<double>(count - training_count);
    }
    std::fprintf(stderr,
                 "%zu positions: mean squared error %.5f; on those held back %.5f, and %.5f "
                 "without the network\n",
                 count, training_loss, validation_loss, prior_loss);
    return rounded();
  }

 private:
  struct alignas(64) Lanes : std::array<float, Net::width> {};
  using Rows = std::vector<Lanes>;

  /// Adam's moving averages of a row's gradients and of their squares.
  struct Moments {
    Lanes means;
    Lanes squares;
  };

  static constexpr std::size_t batch_size = 2'048;
  /// Keeps the averages of an unused weight from fading to subnormal numbers, which are slow.
  static constexpr float min_gradient = 1e-12F;

  static float unit_of(int row) { return row < Net::features ? hidden_unit : head_unit; }

  static float error_of(float logit, const Example& example) {
    return 1 / (1 + std::exp(-logit)) - example.target;
  }

  static void add(Lanes& sums, const Lanes& row) {
#pragma GCC unroll 32
    for (int lane = 0; lane < Net::width; ++lane) sums[lane] += row[lane];
  }

  /// Sums in eight parts, because a compiler may not reorder a sum of floats to use vectors.
  static float weighted_squares(const Lanes& hidden, const Lanes& weights) {
    std::array<float, 8> parts{};
    for (int first = 0; first < Net::width; first += 8) {
      for (int part = 0; part < 8; ++part)
        parts[part] += hidden[first + part] * hidden[first + part] * weights[first + part];
    }
    return std::accumulate(parts.begin(), parts.end(), 0.0F);
  }

  /// Adds one example's gradients, and returns its squared error.
  float add_gradients(const Example& example) {
    std::array<Lanes, Net::views> hidden;
    float logit = example.prior;
    for (int view = 0; view < Net::views; ++view) {
      Lanes sums{};
      for (const int feature : example.features[view]) add(sums, weights_[feature]);
      for (int lane = 0; lane < Net::width; ++lane)
        hidden[view][lane] = std::min(std::max(sums[lane], 0.0F), 1.0F);
      logit += weighted_squares(hidden[view], weights_[Net::head_row(example.head, view)]);
    }
    const float error = error_of(logit, example);
    for (int view = 0; view < Net::views; ++view) backpropagate(example, view, hidden[view], error);
    return error * error;
  }

  void backpropagate(const Example& example, int view, const Lanes& hidden, float error) {
    const int head = Net::head_row(example.head, view);
    const Lanes weights = weights_[head];
    Lanes hidden_gradient;
    for (int lane = 0; lane < Net::width; ++lane) {
      const float derivative = hidden[lane] < 1 ? 2 * hidden[lane] : 0;
      hidden_gradient[lane] = error * weights[lane] * derivative;
      gradients_[head][lane] += error * hidden[lane] * hidden[lane];
    }
    for (const int feature : example.features[view]) add(gradients_[feature], hidden_gradient);
  }

  void step(float rate, float decay) {
    ++steps_;
    // The mean of the squares starts at 0, which would make the first steps too long.
    rate *= std::sqrt(1 - std::pow(0.999F, static_cast<float>(steps_)));
    for (int row = 0; row < Net::row_count; ++row) {
      const float largest = largest_weight / unit_of(row);
      // These are copies, so that the compiler knows that they do not overlap.
      const Lanes gradients = std::exchange(gradients_[row], {});
      Lanes weights = weights_[row];
      auto& [means, squares] = moments_[row];
      for (int lane = 0; lane < Net::width; ++lane) {
        const float gradient = gradients[lane] + min_gradient;
        float& mean = means[lane];
        float& square = squares[lane];
        float& weight = weights[lane];
        mean += 0.1F * (gradient - mean);
        square += 0.001F * (gradient * gradient - square);
        weight -= rate * (mean / (std::sqrt(square) + 1e-4F) + decay * weight);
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
  Rows gradients_ = Rows(Net::row_count);
  std::vector<Moments> moments_ = std::vector<Moments>(Net::row_count);
  int steps_ = 0;
};

}  // namespace ply
