// The C library's functions for memory, in versions that are smaller than its own.

#include <algorithm>
#include <cerrno>
#include <cstddef>

#include "apps/wasm/heap.hpp"

namespace {

std::span<std::byte> grow_memory(std::size_t bytes) {
  constexpr std::size_t page_bytes = 65'536;
  const std::size_t pages = (bytes + page_bytes - 1) / page_bytes;
  const std::size_t first = __builtin_wasm_memory_grow(0, pages);
  if (first == SIZE_MAX) return {};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): an address is an offset in the module's memory.
  return {reinterpret_cast<std::byte*>(first * page_bytes), pages * page_bytes};
}

constinit ply::wasm::Heap heap(grow_memory);

}  // namespace

extern "C" {

void* malloc(std::size_t bytes) {
  return heap.allocate(bytes);
}

void free(void* contents) {
  heap.deallocate(contents);
}

void* aligned_alloc(std::size_t boundary, std::size_t bytes) {
  return heap.allocate_aligned(bytes, boundary);
}

int posix_memalign(void** contents, std::size_t boundary, std::size_t bytes) {
  *contents = heap.allocate_aligned(bytes, boundary);
  return *contents == nullptr ? ENOMEM : 0;
}

void* calloc(std::size_t count, std::size_t item_bytes) {
  std::size_t bytes = 0;
  void* const contents =
      __builtin_mul_overflow(count, item_bytes, &bytes) ? nullptr : heap.allocate(bytes);
  return contents == nullptr ? nullptr : __builtin_memset(contents, 0, bytes);
}

void* realloc(void* old, std::size_t bytes) {
  void* const contents = heap.allocate(bytes);
  if (contents == nullptr || old == nullptr) return contents;
  __builtin_memcpy(contents, old, std::min(bytes, ply::wasm::Heap::capacity_of(old)));
  heap.deallocate(old);
  return contents;
}

// The library calls its allocator by these names too.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
[[gnu::alias("malloc")]] void* __libc_malloc(std::size_t bytes);
[[gnu::alias("free")]] void __libc_free(void* contents);
[[gnu::alias("calloc")]] void* __libc_calloc(std::size_t count, std::size_t item_bytes);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

char* strncpy(char* target, const char* source, std::size_t size) {
  for (std::size_t index = 0; index < size; ++index)
    target[index] = *source != '\0' ? *source++ : '\0';
  return target;
}
}
