#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace ply::server {

/// A failed call to the database. The message is for the server's operator, and never holds
/// a password.
class StoreError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    failing,      ///< A disk, a lock or a connection failed. A write may still have succeeded.
    unavailable,  ///< The database cannot be reached, or another program is using it.
    refused,      ///< The database rejected these values and wrote nothing. Others may succeed.
    damaged,
    unsuitable,  ///< The database is missing, foreign, too new, misnamed or misconfigured.
  };

  explicit StoreError(const std::string& reason) : StoreError(Kind::failing, reason) {}
  StoreError(Kind kind, const std::string& reason) : std::runtime_error(reason), kind_(kind) {}

  static StoreError damaged(const std::string& detail) {
    return {Kind::damaged, "it is damaged: " + detail};
  }
  static StoreError unsuitable(const std::string& reason) { return {Kind::unsuitable, reason}; }
  static StoreError in_use() {
    return {Kind::unavailable, "a server or another program is using it: stop it first"};
  }

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// Calls `work`, and puts `name` before the message of any `StoreError` that it throws.
template <class Work>
auto with_name_in_errors(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const StoreError& error) {
    throw StoreError(error.kind(), name + ": " + error.what());
  }
}

}  // namespace ply::server
