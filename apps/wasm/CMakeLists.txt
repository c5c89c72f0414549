# One module per game, so that a page loads only the game that it shows.
add_library(ply_module OBJECT module.cpp)
set_target_properties(ply_module PROPERTIES UNITY_BUILD OFF)
target_link_libraries(ply_module PUBLIC ply_engine)

foreach(id IN LISTS PLYBOARD_GAMES)
  # Search is worth its bytes; the rest of a module is built for size.
  target_compile_options(ply_${id} PRIVATE -O2)
  set_source_files_properties(${PROJECT_SOURCE_DIR}/games/${id}/game.cpp
                              TARGET_DIRECTORY ply_${id} PROPERTIES COMPILE_OPTIONS -Oz)
  ply_add_registry(ply_only_${id} ${id})
  add_executable(${id} $<TARGET_OBJECTS:ply_module>)
  target_link_libraries(${id} PRIVATE ply_only_${id})
  set_target_properties(${id} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
