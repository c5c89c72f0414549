find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Registers the suites that `filter` picks as so many tests, which can run side by side.
function(ply_add_shards name program filter shards labels)
  foreach(number RANGE 1 ${shards})
    math(EXPR index "${number} - 1")
    add_test(NAME ${name}_${number} COMMAND ${program} --gtest_filter=${filter})
    set_tests_properties(${name}_${number} PROPERTIES LABELS "${labels}" TIMEOUT 3600
      COST ${shards} ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

# Adds a test program made of the .cpp files in some folders. Suites whose names start with "Slow"
# run only in `./run test --full`.
function(ply_add_tests name folders shards)
  list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folders})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ply_games GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_definitions(${name}_tests PRIVATE PLYBOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # The conformance suite spends its time running, and the others being compiled.
  if(NOT name STREQUAL conformance)
    target_compile_options(${name}_tests PRIVATE -Og ${PLYBOARD_COLD_FLAGS})
  endif()
  ply_add_shards(${name} ${name}_tests "-Slow*:*/Slow*" ${shards} quick)
  ply_add_shards(${name}_slow ${name}_tests "Slow*:*/Slow*" ${shards} slow)
endfunction()

ply_add_tests(engine "engine/tests;apps/host/tests;apps/library/tests" 1 ply_host ply_library rapidcheck)
ply_add_tests(conformance tests/conformance 5 ply_host rapidcheck)
list(TRANSFORM PLYBOARD_GAMES REPLACE ".+" "games/\\0/tests" OUTPUT_VARIABLE game_folders)
ply_add_tests(game "${game_folders}" 4)
list(TRANSFORM PLYBOARD_GAMES REPLACE ".+" "games/\\0/tests/coach" OUTPUT_VARIABLE coach_folders)
ply_add_tests(coach "tests/coach;${coach_folders}" 2 ply_host)

ply_add_tests(server apps/server/tests 1 ply_services)

add_executable(careless_server server/careless/main.cpp)
target_link_libraries(careless_server PRIVATE ply_server)
target_compile_options(careless_server PRIVATE -O0)

# Every build of the tests compiles the fuzzers' targets, so that they are linted and cannot rot.
foreach(subject files messages)
  add_library(fuzz_${subject}_target OBJECT fuzz/${subject}.cpp)
  target_link_libraries(fuzz_${subject}_target PRIVATE ply_games ply_tables)
  target_compile_options(fuzz_${subject}_target PRIVATE -O0)
endforeach()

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

ply_add_tests(cli tests/cli 1)
add_dependencies(cli_tests plyboard plyboard_with_site plyboard_without_site)
target_compile_definitions(cli_tests PRIVATE
  PLYBOARD_PROGRAM="$<TARGET_FILE:plyboard>"
  PLYBOARD_WITH_SITE="$<TARGET_FILE:plyboard_with_site>"
  PLYBOARD_WITHOUT_SITE="$<TARGET_FILE:plyboard_without_site>")
