#include "apps/wasm/heap.hpp"

#include <vector>

#include "tests/support/property.hpp"

namespace ply::testing {
namespace {

/// Stands in for a module's memory, which only grows.
struct Pages {
  static constexpr std::size_t page_bytes = 4'096;
  static constexpr std::size_t total_bytes = 2'048 * page_bytes;

  static std::span<std::byte> grow(std::size_t wanted) {
    alignas(page_bytes) static std::array<std::byte, total_bytes> memory;
    const std::size_t bytes = (wanted + page_bytes - 1) / page_bytes * page_bytes;
    if (used + gap + bytes > total_bytes) return {};
    used += gap + bytes;
    const auto region = std::span(memory).subspan(used - bytes, bytes);
    std::ranges::fill(region, std::byte{0xFF});
    return region;
  }

  static wasm::Heap new_heap(std::size_t gap_bytes = 0) {
    used = 0;
    gap = gap_bytes;
    return wasm::Heap(grow);
  }

  static inline std::size_t used = 0;
  static inline std::size_t gap = 0;
};

TEST(WasmHeap, BlocksAreAlignedAndKeepTheirContents) {
  check_property(40, [] {
    wasm::Heap heap = Pages::new_heap(any_between(0, 1) * Pages::page_bytes);
    std::vector<std::pair<std::span<std::byte>, std::byte>> live;
    const auto free_one = [&] {
      std::swap(live[any_between(0, static_cast<int>(live.size()) - 1)], live.back());
      const auto [block, mark] = live.back();
      RC_ASSERT(std::ranges::count(block, mark) == std::ssize(block));
      heap.deallocate(block.data());
      live.pop_back();
    };
    for (int step = 0; step < 300; ++step) {
      if (!live.empty() && any_between(0, 9) < 4) free_one();
      const std::size_t bytes = any_between(0, 1 << any_between(0, 13));
      const std::size_t boundary = std::size_t{1} << any_between(0, 8);
      void* const contents =
          boundary > 4 ? heap.allocate_aligned(bytes, boundary) : heap.allocate(bytes);
      const auto address = reinterpret_cast<std::uintptr_t>(contents);
      RC_ASSERT(address != 0U);
      RC_ASSERT(address % std::max(boundary, wasm::Heap::alignment) == 0U);
      RC_ASSERT(wasm::Heap::capacity_of(contents) >= bytes);
      live.emplace_back(std::span(static_cast<std::byte*>(contents), bytes), std::byte(step));
      std::ranges::fill(live.back().first, live.back().second);
    }
    while (!live.empty()) free_one();
    // Freed blocks join, so memory without gaps is one block again.
    const std::size_t used = Pages::used;
    if (Pages::gap == 0) heap.allocate(used - 4 * wasm::Heap::alignment);
    RC_ASSERT(Pages::used == used);
  });
}

TEST(WasmHeap, ReturnsNullWhenMemoryRunsOutAndGoesOnWorking) {
  wasm::Heap heap = Pages::new_heap();
  for (const std::size_t bytes : {Pages::total_bytes, SIZE_MAX, SIZE_MAX - 20}) {
    EXPECT_EQ(heap.allocate(bytes), nullptr);
    EXPECT_EQ(heap.allocate_aligned(bytes, 64), nullptr);
  }
  heap.deallocate(nullptr);
  EXPECT_NE(heap.allocate(Pages::total_bytes / 2), nullptr);
}

}  // namespace
}  // namespace ply::testing
