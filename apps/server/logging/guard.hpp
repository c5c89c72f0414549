#pragma once

#include <exception>
#include <string_view>

#include "apps/server/logging/log.hpp"

namespace ply::server {

/// Runs the work of one connection, table or bot, so that an exception from it harms no other. If
/// there is one, this logs it under the name `part` and returns false.
template <class Work>
bool guarded(std::string_view part, const Work& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    log_error("internal_error", {{"part", part}, {"reason", error.what()}});
  } catch (...) {
    log_error("internal_error", {{"part", part}});
  }
  return false;
}

}  // namespace ply::server
