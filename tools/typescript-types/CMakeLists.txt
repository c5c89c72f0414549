# The target `types` writes build/types. Only the type checker, the linter and the npm package read
# that folder, so a plain build does not need it.
set(includes "")
set(calls "")
foreach(id IN LISTS PLYBOARD_GAMES)
  string(MAKE_C_IDENTIFIER ${id} namespace)
  string(APPEND includes "#include \"games/${id}/rules.hpp\"\n")
  string(APPEND calls "  add_game<${namespace}::Rules>(modules, \"${id}\");\n")
endforeach()
configure_file(games.cpp.in generated/games.cpp @ONLY)

add_executable(write_types write_types.cpp ${CMAKE_CURRENT_BINARY_DIR}/generated/games.cpp)
set_target_properties(write_types PROPERTIES UNITY_BUILD OFF)
target_include_directories(write_types PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(write_types PRIVATE BOOST_JSON_NO_LIB BOOST_CONTAINER_NO_LIB)
target_compile_options(write_types PRIVATE -O0)
add_custom_target(types COMMAND write_types ${PROJECT_SOURCE_DIR}/build/types)
