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
  # The conformance suite spends its time running, and the others being compiled.
  if(NOT name STREQUAL conformance)
    target_compile_options(${name}_tests PRIVATE ${PLYBOARD_COLD_FLAGS})
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_filter=-Slow*:*/Slow*)
  add_test(NAME ${name}_slow COMMAND ${name}_tests --gtest_filter=Slow*:*/Slow*)
  set_tests_properties(${name}_slow PROPERTIES LABELS slow TIMEOUT 3600)
endfunction()

ply_add_tests(engine ${PROJECT_SOURCE_DIR}/engine/tests rapidcheck)
ply_add_tests(host ${PROJECT_SOURCE_DIR}/apps/host/tests ply_host)
ply_add_tests(conformance ${CMAKE_CURRENT_SOURCE_DIR}/conformance ply_host rapidcheck)
# The quick part takes longer than all other suites together, so it runs as shards that start first.
set_tests_properties(conformance PROPERTIES COST 100 ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=0")
foreach(shard 1 2)
  add_test(NAME conformance_${shard} COMMAND conformance_tests --gtest_filter=-Slow*:*/Slow*)
  set_tests_properties(conformance_${shard} PROPERTIES
    COST 100 ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${shard}")
endforeach()
foreach(id IN LISTS PLYBOARD_GAMES)
  ply_add_tests(${id} ${PROJECT_SOURCE_DIR}/games/${id}/tests)
endforeach()

# Every build of the tests compiles the fuzzer's target, so that it is linted and cannot rot.
add_library(fuzz_target OBJECT fuzz/files.cpp)
target_link_libraries(fuzz_target PRIVATE ply_games)

# The server is tested in two more copies of the program: one with a small app whose every byte is
# known, and one whose app was never built.
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
foreach(name index.html embed.js embed.js.gz "two words.svg" app.webmanifest assets/game-1a2b.wasm
             assets/look-3c4d.css help/index.html unknown.kind)
  file(CONFIGURE OUTPUT "${site}/${name}" CONTENT "This is ${name}.\n")
endforeach()
string(REPEAT "0123456789abcde\n" 131072 two_megabytes)
file(CONFIGURE OUTPUT ${site}/large.txt CONTENT "${two_megabytes}")
ply_add_program(plyboard_with_site ${site})
ply_add_program(plyboard_without_site ${CMAKE_CURRENT_BINARY_DIR}/missing)

ply_add_tests(cli ${CMAKE_CURRENT_SOURCE_DIR}/cli)
add_dependencies(cli_tests plyboard plyboard_with_site plyboard_without_site)
target_compile_definitions(cli_tests PRIVATE
  PLYBOARD_PROGRAM="$<TARGET_FILE:plyboard>"
  PLYBOARD_WITH_SITE="$<TARGET_FILE:plyboard_with_site>"
  PLYBOARD_WITHOUT_SITE="$<TARGET_FILE:plyboard_without_site>")
