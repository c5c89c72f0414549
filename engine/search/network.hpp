#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "engine/core/text.hpp"

// A neural network that is small enough to evaluate at every node of a search. Its inputs are
// binary features, so the hidden layer is a sum of rows, and a move changes only a few of them:
//
//   features ──► sum of their rows ──► clip to 0…1, square ──► weights of one head ──► logit
//
// It uses integers, so that every platform searches alike.

namespace ply {

/// The fixed-point value of 1 in the hidden layer, in the weights of a head, and in the result.
inline constexpr int hidden_unit = 127;
inline constexpr int head_unit = 64;
inline constexpr int logit_unit = 1'024;

/// With this limit, a weight of a head times a clipped sum fits in 16 bits.
inline constexpr int largest_weight = 255;

template <int Width>
struct alignas(32) Row {
  std::array<std::int16_t, Width> lanes;

  void operator+=(const Row& other) {
#pragma GCC unroll 16
    for (int lane = 0; lane < Width; ++lane)
      lanes[lane] = static_cast<std::int16_t>(lanes[lane] + other.lanes[lane]);
  }

  void operator-=(const Row& other) {
#pragma GCC unroll 16
    for (int lane = 0; lane < Width; ++lane)
      lanes[lane] = static_cast<std::int16_t>(lanes[lane] - other.lanes[lane]);
  }

  bool operator==(const Row&) const = default;
};

/// The sum over all lanes of weight × (clipped sum)².
template <int Width>
int weighted_squares(const Row<Width>& sums, const Row<Width>& weights) {
#ifdef __wasm_simd128__
  // clang does not find the instruction for a dot product by itself.
  v128_t totals = wasm_i32x4_splat(0);
#pragma unroll
  for (int lane = 0; lane < Width; lane += 8) {
    const v128_t positive = wasm_i16x8_max(wasm_v128_load(&sums.lanes[lane]), wasm_i16x8_splat(0));
    const v128_t clipped = wasm_i16x8_min(positive, wasm_i16x8_splat(hidden_unit));
    const v128_t weighted = wasm_i16x8_mul(clipped, wasm_v128_load(&weights.lanes[lane]));
    totals = wasm_i32x4_add(totals, wasm_i32x4_dot_i16x8(weighted, clipped));
  }
  return wasm_i32x4_extract_lane(totals, 0) + wasm_i32x4_extract_lane(totals, 1) +
         wasm_i32x4_extract_lane(totals, 2) + wasm_i32x4_extract_lane(totals, 3);
#else
  int total = 0;
#pragma GCC unroll 16
  for (int lane = 0; lane < Width; ++lane) {
    const std::int16_t clipped =
        std::min<std::int16_t>(std::max<std::int16_t>(sums.lanes[lane], 0), hidden_unit);
    total += static_cast<std::int16_t>(clipped * weights.lanes[lane]) * clipped;
  }
  return total;
#endif
}

/// A position may have several `Views`, such as one from each side, which share the rows of the
/// features. The game picks one of the `Heads`, or output layers, for each position.
template <int Features, int Width, int Heads, int Views = 1>
class Network {
 public:
  using Sums = Row<Width>;
  static constexpr int features = Features;
  static constexpr int width = Width;
  static constexpr int views = Views;
  static constexpr int row_count = Features + Heads * Views;
  static_assert(Width % 16 == 0 && Width * Views <= 512, "The total must fit 32 bits.");

  /// The index of the row that holds a head's weights.
  static constexpr int head_row(int head, int view) { return Features + head * Views + view; }

  const Sums& operator[](int row) const { return rows_[row]; }
  Sums& operator[](int row) { return rows_[row]; }

  /// The network's output, in `logit_unit`s.
  int logit(int head, const std::array<const Sums*, Views>& sums) const {
    int total = 0;
    for (int view = 0; view < Views; ++view)
      total += weighted_squares(*sums[view], rows_[head_row(head, view)]);
    return total / (hidden_unit * hidden_unit * head_unit / logit_unit);
  }

  /// Reads one row from each line. Returns nothing unless the shape is right and every weight is in
  /// range.
  static std::optional<Network> parse(std::string_view text) {
    const auto lines = split(text, "\r\n");
    if (std::ssize(lines) != row_count) return std::nullopt;
    Network network;
    for (int row = 0; row < row_count; ++row) {
      const auto weights = parse_ints(lines[row], " ");
      if (!weights || std::ssize(*weights) != Width) return std::nullopt;
      for (int lane = 0; lane < Width; ++lane) {
        const int weight = (*weights)[lane];
        if (weight < -largest_weight || weight > largest_weight) return std::nullopt;
        network[row].lanes[lane] = static_cast<std::int16_t>(weight);
      }
    }
    return network;
  }

  std::string text() const {
    std::string text;
    for (const Sums& row : rows_) {
      for (const int weight : row.lanes) text += std::to_string(weight) + ' ';
      text.back() = '\n';
    }
    return text;
  }

 private:
  std::vector<Sums> rows_ = std::vector<Sums>(row_count);
};

}  // namespace ply
