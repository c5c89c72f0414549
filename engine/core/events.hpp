#pragma once

#include <type_traits>
#include <utility>
#include <vector>

namespace ply {

/// The sink to which `apply` reports what happened. Animation, sound, the move list and speech are
/// all made from events.
///
/// `Event` is a std::variant of structs that Boost.Describe knows, each with a static
/// `std::string_view type`. Where several types share a struct, `type` is an undescribed member: a
/// described enum or a string_view.
/// A member called `seat`, or ending in `_seat`, is shown as that seat's name in the text
/// `event.<type>`.
template <class Event>
class Events {
 public:
  /// A sink that keeps nothing, for search.
  Events() = default;
  explicit Events(std::vector<Event>& kept) : kept_(&kept) {}

  /// False during search, so that the rules can skip an event that is costly to make.
  bool wanted() const { return kept_ != nullptr; }

  template <class Alternative>
  void emit(Alternative&& event) {
    // With no argument to `emplace_back`, its code is not repeated for each alternative.
    if (wanted())
      kept_->emplace_back().template emplace<std::decay_t<Alternative>>(
          std::forward<Alternative>(event));
  }

 private:
  std::vector<Event>* kept_ = nullptr;
};

}  // namespace ply
