cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(PLYBOARD_GIT)
  include(FetchContent)
  FetchContent_Declare(plyboard GIT_REPOSITORY ${PLYBOARD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(plyboard)
else()
  find_package(plyboard 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE plyboard::plyboard)
