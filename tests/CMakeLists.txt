find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

# Registers the tests that `filter` picks as several CTest tests, which can run in parallel.
function(ply_add_shards name program filter shards labels)
  foreach(number RANGE 1 ${shards})
    math(EXPR index "${number} - 1")
    add_test(NAME ${name}_${number} COMMAND ${program} --gtest_filter=${filter})
    set_tests_properties(${name}_${number} PROPERTIES LABELS "${labels}" TIMEOUT 3600
      COST ${shards} ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

# Every test links this.
add_library(ply_testing INTERFACE)
target_link_libraries(ply_testing INTERFACE ply_engine GTest::gmock GTest::gtest_main)
target_compile_definitions(ply_testing INTERFACE PLYBOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# These suites count the results of many searches. Under a sanitizer they would take minutes, and
# reach no code that the other suites do not.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=")
  set(PLYBOARD_SUITES_LEFT_OUT ":*Style.*:BlunderRate.*" CACHE INTERNAL "")
endif()

# Adds the program <name>_tests. Suites whose names start with "Slow" run only in `./run test --full`.
function(ply_add_test_program name sources shards)
  add_executable(${name}_tests ${sources})
  ply_use_project_settings(${name}_tests)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${Plyboard_BINARY_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ply_testing ${ARGN})
  # Tests take longer to compile than to run.
  target_compile_options(${name}_tests PRIVATE -Og ${PLYBOARD_COLD_FLAGS})
  ply_add_shards(${name} ${name}_tests "-Slow*:*/Slow*${PLYBOARD_SUITES_LEFT_OUT}" ${shards} "quick;${name}")
  ply_add_shards(${name}_slow ${name}_tests "Slow*:*/Slow*" ${shards} "slow;${name}")
  add_dependencies(all_tests ${name}_tests)
endfunction()
add_custom_target(all_tests)

# Adds a test program that has every game, from the .cpp files in some folders.
function(ply_add_tests name folders shards)
  list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folders})
  ply_add_test_program(${name} "${sources}" ${shards} ply_games ${ARGN})
endfunction()

# The conformance suite tests the games of whichever program links it. It takes longer to run than
# to compile, so it is fully optimised.
file(GLOB sources CONFIGURE_DEPENDS conformance/*.cpp)
add_library(ply_conformance OBJECT ${sources})
target_link_libraries(ply_conformance PUBLIC ply_testing ply_host rapidcheck)
target_compile_definitions(ply_conformance PRIVATE PLYBOARD_GAMES_DIR="${PROJECT_BINARY_DIR}/links/games")

# The helpers that the games' tests share.
file(GLOB sources CONFIGURE_DEPENDS coach/*.cpp support/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_library(ply_test_support OBJECT ${sources})
target_link_libraries(ply_test_support PUBLIC ply_testing ply_host)
target_compile_options(ply_test_support PRIVATE -Og ${PLYBOARD_COLD_FLAGS})

# Adds <id>_tests: the game's own tests and the conformance suite, with no other game linked.
function(ply_add_game_tests id folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/tests/*.cpp")
  ply_add_test_program(${id} "${sources}" 2 ply_conformance ply_test_support)
  ply_add_registry(${id}_tests)
  ply_register_game(${id}_tests ${id})
endfunction()

# After a change to the engine, this runs the suite on every game without compiling their own tests.
add_executable(conformance_tests EXCLUDE_FROM_ALL)
target_link_libraries(conformance_tests PRIVATE ply_conformance ply_games)

ply_add_tests(engine "engine/tests;apps/host/tests;apps/library/tests" 1 ply_process ply_library rapidcheck)

file(GLOB sources CONFIGURE_DEPENDS coach/*_test.cpp)
ply_add_test_program(coach "${sources}" 1 ply_games ply_test_support)

ply_add_tests(server apps/server/tests 1 ply_services ply_process)

add_executable(early_ack_server server/early-ack/main.cpp)
target_link_libraries(early_ack_server PRIVATE ply_server ply_games)
target_compile_options(early_ack_server PRIVATE -O0)

# Every build of the tests compiles the fuzzers' targets, so that they are linted and keep compiling.
foreach(subject files messages)
  add_library(fuzz_${subject}_target OBJECT fuzz/${subject}.cpp)
  target_link_libraries(fuzz_${subject}_target PRIVATE ply_games ply_tables)
  target_compile_options(fuzz_${subject}_target PRIVATE -O0)
endforeach()

# The server is tested in two more copies of the program: one with a small app whose every byte is
# known, and one whose app was never built.
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
foreach(name index.html embed.js embed.js.gz "two words.svg" app.webmanifest assets/game-1a2b.wasm
             assets/look-3c4d.css assets/app-5e6f.js assets/app-5e6f.js.br assets/app-5e6f.js.gz
             help/index.html unknown.kind)
  file(CONFIGURE OUTPUT "${site}/${name}" CONTENT "This is ${name}.\n")
endforeach()
string(REPEAT "0123456789abcde\n" 131072 two_megabytes)
file(CONFIGURE OUTPUT ${site}/large.txt CONTENT "${two_megabytes}")
ply_add_program(plyboard_with_site ${site})
ply_add_program(plyboard_without_site ${CMAKE_CURRENT_BINARY_DIR}/missing)

ply_add_tests(cli tests/cli 1 ply_process)
add_dependencies(cli_tests plyboard plyboard_with_site plyboard_without_site)
target_compile_definitions(cli_tests PRIVATE
  PLYBOARD_PROGRAM="$<TARGET_FILE:plyboard>"
  PLYBOARD_WITH_SITE="$<TARGET_FILE:plyboard_with_site>"
  PLYBOARD_WITHOUT_SITE="$<TARGET_FILE:plyboard_without_site>")
