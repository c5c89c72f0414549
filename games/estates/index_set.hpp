#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace ply::estates {

/// A set of numbers from 0 to 63, which iterates in ascending order. In JSON it is a list.
class IndexSet {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = int;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = int;

    constexpr Iterator() = default;
    constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}

    constexpr int operator*() const { return std::countr_zero(bits_); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t bits_ = 0;
  };

  constexpr IndexSet() = default;
  static constexpr IndexSet only(int index) { return IndexSet(std::uint64_t{1} << index); }
  static constexpr IndexSet below(int count) { return IndexSet(only(count).bits_ - 1); }

  constexpr void add(int index) { bits_ |= only(index).bits_; }
  constexpr void remove(int index) { bits_ &= ~only(index).bits_; }

  constexpr bool contains(int index) const { return includes(only(index)); }
  constexpr bool includes(IndexSet other) const { return other.without(*this).empty(); }
  constexpr bool intersects(IndexSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// The set must not be empty.
  constexpr int first() const { return *begin(); }

  constexpr IndexSet operator|(IndexSet other) const { return IndexSet(bits_ | other.bits_); }
  constexpr IndexSet operator&(IndexSet other) const { return IndexSet(bits_ & other.bits_); }
  constexpr IndexSet without(IndexSet other) const { return IndexSet(bits_ & ~other.bits_); }
  constexpr void operator|=(IndexSet other) { bits_ |= other.bits_; }

  /// An iterator holds its own copy, so a loop may change the set that it walks.
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return {}; }

  constexpr bool operator==(const IndexSet&) const = default;

 private:
  constexpr explicit IndexSet(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

}  // namespace ply::estates
