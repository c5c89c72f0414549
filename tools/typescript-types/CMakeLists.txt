# The target `types` writes build/types. Only the type checker, the linter and the npm package read
# that folder, so a plain build does not need it.
add_executable(write_types write_types.cpp)
ply_add_listing_source(write_types ${CMAKE_CURRENT_SOURCE_DIR}/games.cpp.in)
set_target_properties(write_types PROPERTIES UNITY_BUILD OFF)
target_include_directories(write_types PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/links)
target_compile_definitions(write_types PRIVATE BOOST_JSON_NO_LIB BOOST_CONTAINER_NO_LIB)
target_compile_options(write_types PRIVATE -O0)
add_custom_target(types COMMAND write_types ${PROJECT_SOURCE_DIR}/build/types)

# Adds build/types/<id>.ts, with the game's View and Event.
function(ply_add_game_types id)
  string(MAKE_C_IDENTIFIER ${id} namespace)
  ply_list_game(write_types "#include \"games/${id}/rules.hpp\""
                "add_game<${namespace}::Rules>(modules, \"${id}\");")
endfunction()
