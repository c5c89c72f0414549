# One module per game, so that a page loads only the game that it shows.
add_library(ply_module OBJECT module.cpp library_stubs.cpp)
set_target_properties(ply_module PROPERTIES UNITY_BUILD OFF)
target_link_libraries(ply_module PUBLIC ply_engine)
# One instruction for a copy is smaller than a call, but slow for the short copies of a search.
target_compile_options(ply_engine PRIVATE -mbulk-memory)
# Boost.JSON then prints fractions with small tables, which saves 9 kB of each module.
target_compile_definitions(ply_engine PRIVATE BOOST_JSON_RYU_OPTIMIZE_SIZE)

# Adds <id>.wasm.
function(ply_add_game_module id folder)
  # Rules and search are built for speed. These files hold neither, so they are built for size.
  target_compile_options(ply_${id} PRIVATE -O2)
  foreach(name game view notation position house_rules coach reasons)
    set_source_files_properties("${folder}/${name}.cpp" PROPERTIES COMPILE_OPTIONS "-Oz;-mbulk-memory")
  endforeach()

  add_executable(${id} $<TARGET_OBJECTS:ply_module>)
  ply_use_project_settings(${id})
  set_target_properties(${id} PROPERTIES UNITY_BUILD OFF SUFFIX .wasm
                                         RUNTIME_OUTPUT_DIRECTORY ${Plyboard_BINARY_DIR})
  ply_add_registry(${id})
  ply_register_game(${id} ${id})
endfunction()
