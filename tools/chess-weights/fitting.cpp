#include "tools/chess-weights/fitting.hpp"

#include <cmath>
#include <cstdio>
#include <vector>

#include "engine/core/random.hpp"
#include "games/chess/bot/evaluation.hpp"
#include "games/chess/bot/features.hpp"
#include "games/chess/bot/swap_off.hpp"
#include "tools/learning.hpp"
#include "tools/network_trainer.hpp"

namespace ply::chess {
namespace {

/// How far a weight is expected to stray from its plain value, against the evidence of one sample.
constexpr double stiffness = 1.0 / (12 * 12);

/// So many positions are enough for the weights, and the network takes all.
constexpr std::size_t most_lessons = 1'500'000;
constexpr int epochs = 12;
constexpr std::size_t batch_size = 2'048;
constexpr double first_step = 0.8;
constexpr Schedule network_schedule{.epochs = 8, .learning_rate = 0.005F, .decay = 1.0F};

/// The opening's weight at 2·n, and the ending's after it.
using Vector = std::vector<double>;
constexpr std::size_t dimensions = std::size_t{2} * Weights::count;

struct Term {
  std::uint16_t weight;
  std::int16_t times;
};

struct TermLesson {
  std::vector<Term> terms;
  double opening_share;
  std::array<double, 2> ending_share;  ///< By the colour that leads.
  double target;
};

double odds_of(double centipawns) {
  return 1 / (1 + std::exp(-centipawns / centipawns_per_logit));
}

TermLesson lesson_of(const Sample& sample) {
  std::array<int, Weights::count> counts{};
  auto tally = [&](int weight, int times) { counts[weight] += times; };
  Features(sample.position, tally).count_all();
  const double opening = static_cast<double>(phase_of(sample.position)) / full_phase;
  const auto ending = [&](Colour leader) {
    return (1 - opening) * winnability(sample.position, leader) / full_scale;
  };
  TermLesson lesson{{}, opening, {ending(white), ending(black)}, sample.share};
  for (std::uint16_t weight = 0; weight < Weights::count; ++weight) {
    if (counts[weight] != 0)
      lesson.terms.push_back({weight, static_cast<std::int16_t>(counts[weight])});
  }
  return lesson;
}

Vector vector_of(const Weights& weights) {
  Vector values;
  for (const auto [opening, ending] : weights.values) {
    values.push_back(opening);
    values.push_back(ending);
  }
  return values;
}

/// Adds to the slope of the cross-entropy, and returns the squared error.
double add_slope(const TermLesson& lesson, const Vector& values, Vector& slope) {
  double opening = 0;
  double ending = 0;
  for (const auto [weight, times] : lesson.terms) {
    opening += times * values[2UL * weight];
    ending += times * values[2UL * weight + 1];
  }
  const double ending_share = lesson.ending_share[ending > 0 ? white : black];
  const double error =
      odds_of(opening * lesson.opening_share + ending * ending_share) - lesson.target;
  for (const auto [weight, times] : lesson.terms) {
    slope[2UL * weight] += times * error * lesson.opening_share / centipawns_per_logit;
    slope[2UL * weight + 1] += times * error * ending_share / centipawns_per_logit;
  }
  return error * error;
}

}  // namespace

Weights plain_weights() {
  Weights weights;
  for (int piece = pawn; piece < king; ++piece) {
    weights.values[Weights::material + piece] = {rough_worth[piece] * 9 / 10,
                                                 rough_worth[piece] * 11 / 10};
  }
  constexpr std::array<int, 4> per_square{6, 5, 3, 2};
  constexpr std::array<int, 4> usual_squares{4, 6, 7, 13};
  for (int kind = 0; kind < 4; ++kind) {
    for (int squares = 0; squares < Weights::mobility_steps; ++squares) {
      const int worth = per_square[kind] * (squares - usual_squares[kind]);
      weights.values[Weights::mobility + kind * Weights::mobility_steps + squares] = {worth, worth};
    }
  }
  for (int rank = 1; rank < 7; ++rank)
    weights.values[Weights::passer + rank] = {rank * rank, 2 * rank * rank};
  weights.values[Weights::pawn_unstoppable] = {0, 200};
  return weights;
}

Weights fit(const Weights& start, std::span<const Sample> samples) {
  std::vector<TermLesson> lessons;
  const std::size_t stride = 1 + samples.size() / most_lessons;
  for (std::size_t index = 0; index < samples.size(); index += stride)
    lessons.push_back(lesson_of(samples[index]));
  const Vector plain = vector_of(plain_weights());
  Vector values = vector_of(start);
  Adam adam(dimensions);
  Random random(1);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(lessons);
    double loss = 0;
    for (std::size_t first = 0; first + batch_size <= lessons.size(); first += batch_size) {
      Vector slope(dimensions);
      for (const TermLesson& lesson : std::span(lessons).subspan(first, batch_size))
        loss += add_slope(lesson, values, slope);
      const double pull = stiffness * batch_size / static_cast<double>(lessons.size());
      for (std::size_t index = 2UL * Weights::placement; index < dimensions; ++index) {
        slope[index] += pull * (values[index] - plain[index]);
      }
      adam.step(values, slope, first_step * (epochs - epoch) / epochs);
    }
    if (epoch + 1 < epochs) continue;
    std::fprintf(stderr, "%zu samples, mean squared error %.5f\n", lessons.size(),
                 loss / static_cast<double>(lessons.size()));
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
    const auto [worth, scale] = terms_of(sample.position, weights);
    if (scale >= least_trusted_scale)
      remainders.push_back({&sample, static_cast<float>(worth) / centipawns_per_logit});
  }
  const auto teach = [&](std::size_t index, Random& /*random*/, TrainingExample<2>& lesson) {
    const auto& [position, share] = *remainders[index].sample;
    for (int view = 0; view < Net::views; ++view) {
      const auto viewpoint =
          Viewpoint::of(position, view == 0 ? position.to_move() : position.waiting());
      lesson.features[view].push_back(constant_fact);
      for (const Square square : Each(position.occupied())) {
        lesson.features[view].push_back(
            viewpoint.fact(position.colour_at(square), position.at(square), square));
      }
    }
    lesson.head = head_for(position);
    lesson.prior = remainders[index].prior;
    lesson.target = position.to_move() == white ? share : 1 - share;
  };
  return NetworkTrainer(start).fit(remainders.size(), network_schedule, teach);
}

}  // namespace ply::chess
