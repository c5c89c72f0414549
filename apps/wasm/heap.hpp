#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace ply::wasm {

/// A textbook allocator with boundary tags, and a list of free blocks for each power of two. It
/// replaces the C library's, which is 3 kB more to download with every game.
///
/// Each block starts with its own size and that of the block before it, so that a freed block can
/// join its neighbours. A region of memory ends with a used block of size 0.
class Heap {
 public:
  static constexpr std::size_t alignment = 16;

  /// Returns at least so many more bytes, or none. Their address and number must be aligned.
  using Grow = std::span<std::byte> (*)(std::size_t bytes);

  constexpr explicit Heap(Grow grow) : grow_(grow) {}

  /// Returns null if there is no more memory.
  void* allocate(std::size_t bytes) {
    if (bytes > max_bytes) return nullptr;
    const std::size_t size = block_size_for(bytes);
    Block* block = find_free(size);
    if (block == nullptr && add_region(size)) block = find_free(size);
    if (block == nullptr) return nullptr;
    unlist(block);
    if (block->size >= size + sizeof(Block)) release(split(block, size));
    return contents_of(block);
  }

  /// `boundary` is a power of two.
  void* allocate_aligned(std::size_t bytes, std::size_t boundary) {
    if (bytes > max_bytes || boundary > max_bytes) return nullptr;
    void* const padded = allocate(block_size_for(bytes) + boundary + sizeof(Block));
    if (padded == nullptr) return nullptr;
    const auto address = reinterpret_cast<std::uintptr_t>(padded);
    Block* const rest =
        split(block_of(padded), round_up(address + sizeof(Block), boundary) - address);
    release(block_of(padded));
    return contents_of(rest);
  }

  void deallocate(void* contents) {
    if (contents != nullptr) release(block_of(contents));
  }

  static std::size_t capacity_of(void* contents) { return block_of(contents)->size - header_bytes; }

 private:
  struct Block {
    std::size_t size_before;  ///< It is 0 at the start of a region.
    std::size_t size : 8 * sizeof(std::size_t) - 1;
    std::size_t is_free : 1;
    // A used block has its contents in place of these two.
    Block* next_free;
    Block** link;  ///< The pointer in its list that points to this block.
  };

  static constexpr std::size_t header_bytes = offsetof(Block, next_free);
  static constexpr std::size_t max_bytes = std::size_t{1} << 30U;
  /// So many blocks of about the right size are tried before a larger one is cut.
  static constexpr int max_tries = 8;

  static std::size_t round_up(std::size_t number, std::size_t step) {
    return (number + step - 1) & ~(step - 1);
  }
  static std::size_t block_size_for(std::size_t bytes) {
    return std::max(round_up(bytes + header_bytes, alignment), sizeof(Block));
  }
  static Block* block_at(void* address, std::ptrdiff_t offset) {
    return reinterpret_cast<Block*>(static_cast<std::byte*>(address) + offset);
  }
  static Block* block_of(void* contents) {
    return block_at(contents, -std::ptrdiff_t{header_bytes});
  }
  static void* contents_of(Block* block) { return block_at(block, header_bytes); }
  static Block* after(Block* block) { return block_at(block, block->size); }
  static Block* before(Block* block) {
    return block_at(block, -static_cast<std::ptrdiff_t>(block->size_before));
  }

  static void resize(Block* block, std::size_t size) {
    block->size = size;
    after(block)->size_before = size;
  }

  /// Cuts a used block in two used ones, and returns the second.
  static Block* split(Block* block, std::size_t size) {
    const std::size_t rest = block->size - size;
    resize(block, size);
    after(block)->is_free = 0;
    resize(after(block), rest);
    return after(block);
  }

  static void unlist(Block* block) {
    *block->link = block->next_free;
    if (block->next_free != nullptr) block->next_free->link = block->link;
    block->is_free = 0;
  }

  Block* find_free(std::size_t size) const {
    for (std::size_t list = std::bit_width(size); list < free_lists_.size(); ++list) {
      Block* block = free_lists_[list];
      for (int tries = 0; block != nullptr && tries < max_tries; ++tries) {
        if (block->size >= size) return block;
        block = block->next_free;
      }
    }
    return nullptr;
  }

  void release(Block* block) {
    if (Block* const next = after(block); next->is_free != 0) {
      unlist(next);
      resize(block, block->size + next->size);
    }
    if (Block* const previous = before(block); previous->is_free != 0) {
      unlist(previous);
      resize(previous, previous->size + block->size);
      block = previous;
    }
    Block*& first = free_lists_[std::bit_width(std::size_t{block->size})];
    block->is_free = 1;
    block->next_free = first;
    block->link = &first;
    if (first != nullptr) first->link = &block->next_free;
    first = block;
  }

  bool add_region(std::size_t size) {
    const std::span<std::byte> region = grow_(size + 2 * alignment);
    if (region.empty()) return false;
    // A region that follows the last one takes over the block that ended it.
    const bool follows = region.data() == end_;
    std::byte* const start = region.data() + (follows ? 0 : alignment);
    end_ = region.data() + region.size();
    Block* const block = block_of(start);
    if (!follows) block->size_before = 0;
    block->is_free = 0;
    resize(block, end_ - start);
    after(block)->size = 0;
    after(block)->is_free = 0;
    release(block);
    return true;
  }

  Grow grow_;
  std::byte* end_ = nullptr;
  std::array<Block*, 8 * sizeof(std::size_t)> free_lists_{};
};

}  // namespace ply::wasm
