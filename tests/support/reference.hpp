#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace ply::testing {

/// The fixture of tests that use other people's data, which is not part of the project. They are
/// skipped unless PLYBOARD_REFERENCE_DATA names its folder.
class ReferenceTest : public ::testing::Test {
 protected:
  void SetUp() override {
    const char* const folder = std::getenv("PLYBOARD_REFERENCE_DATA");
    if (folder == nullptr) GTEST_SKIP() << "PLYBOARD_REFERENCE_DATA is not set";
    folder_ = folder;
  }

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace ply::testing
