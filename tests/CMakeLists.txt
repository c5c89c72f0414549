find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Adds a test program made of the .cpp files in a folder. Suites whose names start with "Slow" run
# only in `./run test --full`.
function(ply_add_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ply_games GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE PLYBOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # One unit for each program: the test libraries' headers cost more than the tests do.
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_filter=-Slow*:*/Slow*)
  add_test(NAME ${name}_slow COMMAND ${name}_tests --gtest_filter=Slow*:*/Slow*)
  set_tests_properties(${name}_slow PROPERTIES LABELS slow TIMEOUT 3600)
endfunction()

ply_add_tests(engine ${PROJECT_SOURCE_DIR}/engine/tests rapidcheck)
ply_add_tests(conformance ${CMAKE_CURRENT_SOURCE_DIR}/conformance rapidcheck)
foreach(id IN LISTS PLYBOARD_GAMES)
  ply_add_tests(${id} ${PROJECT_SOURCE_DIR}/games/${id}/tests)
endforeach()
