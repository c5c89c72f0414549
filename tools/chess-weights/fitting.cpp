#include "tools/chess-weights/fitting.hpp"

#include <cmath>
#include <cstdio>
#include <vector>

#include "engine/core/random.hpp"
#include "games/chess/bot/evaluation.hpp"
#include "games/chess/bot/features.hpp"
#include "games/chess/bot/static_exchange.hpp"
#include "tools/learning.hpp"
#include "tools/network_trainer.hpp"

namespace ply::chess {
namespace {

/// The strength of the L2 pull towards the prior: a weight is expected to stay within about 12
/// centipawns of it.
constexpr double prior_strength = 1.0 / (12 * 12);

/// This many positions are enough to fit the weights. The network is fitted to all of them.
constexpr std::size_t max_examples = 1'500'000;
constexpr int epochs = 12;
constexpr std::size_t batch_size = 2'048;
constexpr double first_step = 0.8;
constexpr Schedule network_schedule{.epochs = 8, .learning_rate = 0.005F, .decay = 1.0F};

/// Weight n has its opening value at index 2·n, and its ending value after that.
using Vector = std::vector<double>;
constexpr std::size_t dimensions = std::size_t{2} * Weights::count;

struct Term {
  std::uint16_t weight;
  std::int16_t times;
};

struct TermExample {
  std::vector<Term> terms;
  double opening_share;
  std::array<double, 2> ending_share;  ///< Indexed by the colour that is ahead.
  double target;
};

double expected_score(double centipawns) {
  return 1 / (1 + std::exp(-centipawns / centipawns_per_logit));
}

TermExample example_of(const Sample& sample) {
  std::array<int, Weights::count> counts{};
  auto tally = [&](int weight, int times) { counts[weight] += times; };
  Features(sample.position, tally).count_all();
  const double opening = static_cast<double>(phase_of(sample.position)) / full_phase;
  const auto ending = [&](Colour strong_side) {
    return (1 - opening) * scale_factor(sample.position, strong_side) / full_scale;
  };
  TermExample example{{}, opening, {ending(white), ending(black)}, sample.share};
  for (std::uint16_t weight = 0; weight < Weights::count; ++weight) {
    if (counts[weight] != 0)
      example.terms.push_back({weight, static_cast<std::int16_t>(counts[weight])});
  }
  return example;
}

Vector vector_of(const Weights& weights) {
  Vector values;
  for (const auto [opening, ending] : weights.values) {
    values.push_back(opening);
    values.push_back(ending);
  }
  return values;
}

/// Adds to the gradient of the cross-entropy, and returns the squared error.
double add_gradient(const TermExample& example, const Vector& values, Vector& gradient) {
  double opening = 0;
  double ending = 0;
  for (const auto [weight, times] : example.terms) {
    opening += times * values[2UL * weight];
    ending += times * values[2UL * weight + 1];
  }
  const double ending_share = example.ending_share[ending > 0 ? white : black];
  const double error =
      expected_score(opening * example.opening_share + ending * ending_share) - example.target;
  for (const auto [weight, times] : example.terms) {
    gradient[2UL * weight] += times * error * example.opening_share / centipawns_per_logit;
    gradient[2UL * weight + 1] += times * error * ending_share / centipawns_per_logit;
  }
  return error * error;
}

}  // namespace

Weights prior_weights() {
  Weights weights;
  for (int piece = pawn; piece < king; ++piece) {
    weights.values[Weights::material + piece] = {piece_values[piece] * 9 / 10,
                                                 piece_values[piece] * 11 / 10};
  }
  constexpr std::array<int, 4> per_square{6, 5, 3, 2};
  constexpr std::array<int, 4> average_squares{4, 6, 7, 13};
  for (int kind = 0; kind < 4; ++kind) {
    for (int squares = 0; squares < Weights::mobility_steps; ++squares) {
      const int value = per_square[kind] * (squares - average_squares[kind]);
      weights.values[Weights::mobility + kind * Weights::mobility_steps + squares] = {value, value};
    }
  }
  for (int rank = 1; rank < 7; ++rank)
    weights.values[Weights::passer + rank] = {rank * rank, 2 * rank * rank};
  weights.values[Weights::pawn_unstoppable] = {0, 200};
  return weights;
}

Weights fit(const Weights& start, std::span<const Sample> samples) {
  std::vector<TermExample> examples;
  const std::size_t stride = 1 + samples.size() / max_examples;
  for (std::size_t index = 0; index < samples.size(); index += stride)
    examples.push_back(example_of(samples[index]));
  const Vector plain = vector_of(prior_weights());
  Vector values = vector_of(start);
  Adam adam(dimensions);
  Random random(1);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(examples);
    double loss = 0;
    for (std::size_t first = 0; first + batch_size <= examples.size(); first += batch_size) {
      Vector gradient(dimensions);
      for (const TermExample& example : std::span(examples).subspan(first, batch_size))
        loss += add_gradient(example, values, gradient);
      const double pull = prior_strength * batch_size / static_cast<double>(examples.size());
      for (std::size_t index = 2UL * Weights::placement; index < dimensions; ++index) {
        gradient[index] += pull * (values[index] - plain[index]);
      }
      adam.step(values, gradient, first_step * (epochs - epoch) / epochs);
    }
    if (epoch + 1 < epochs) continue;
    std::fprintf(stderr, "%zu samples, mean squared error %.5f\n", examples.size(),
                 loss / static_cast<double>(examples.size()));
  }
  Weights fitted;
  for (std::size_t index = 0; index < Weights::count; ++index) {
    fitted.values[index] = {static_cast<int>(std::lround(values[2 * index])),
                            static_cast<int>(std::lround(values[2 * index + 1]))};
  }
  return fitted;
}

Net fit(const Net& start, const Weights& weights, std::span<const Sample> samples) {
  struct Remainder {
    const Sample* sample;
    float prior;
  };
  std::vector<Remainder> remainders;
  for (const Sample& sample : samples) {
    const auto [value, scale] = classical_score(sample.position, weights);
    if (scale >= min_trusted_scale)
      remainders.push_back({&sample, static_cast<float>(value) / centipawns_per_logit});
  }
  const auto fill_example = [&](std::size_t index, Random& /*random*/,
                                TrainingExample<2>& example) {
    const auto& [position, share] = *remainders[index].sample;
    for (int view = 0; view < Net::views; ++view) {
      const auto perspective =
          Perspective::of(position, view == 0 ? position.to_move() : position.opponent());
      example.features[view].push_back(bias_feature);
      for (const Square square : Squares(position.occupied())) {
        example.features[view].push_back(
            perspective.feature(position.colour_at(square), position.at(square), square));
      }
    }
    example.head = head_for(position);
    example.prior = remainders[index].prior;
    example.target = position.to_move() == white ? share : 1 - share;
  };
  return NetworkTrainer(start).fit(remainders.size(), network_schedule, fill_example);
}

}  // namespace ply::chess
