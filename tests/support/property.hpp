#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdint>
#include <sstream>

namespace ply::testing {

/// Checks a RapidCheck property on the same `cases` in every run, and fails the test with the
/// shrunk counterexample. RapidCheck's public entry points take a seed only from the environment.
template <class Property>
void check_property(int cases, const Property& property, std::uint64_t seed = 1) {
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = cases;
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkProperty(rc::detail::toProperty(property), {}, parameters, silent, {});
  if (result.template is<rc::detail::SuccessResult>()) return;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ADD_FAILURE() << report.str();
}

/// Generates any number from `min` to `max` inside a property, whatever RapidCheck's current size.
inline int any_between(int min, int max) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

}  // namespace ply::testing
