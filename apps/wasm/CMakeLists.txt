# One module per game, so that a page loads only the game that it shows.
add_library(ply_module OBJECT module.cpp library_stubs.cpp)
set_target_properties(ply_module PROPERTIES UNITY_BUILD OFF)
target_link_libraries(ply_module PUBLIC ply_engine)
# One instruction for a copy is smaller than a call, but slow for the short copies of a search.
target_compile_options(ply_engine PRIVATE -mbulk-memory)
# Boost.JSON then prints fractions with small tables, which saves 9 kB of each module.
target_compile_definitions(ply_engine PRIVATE BOOST_JSON_RYU_OPTIMIZE_SIZE)

foreach(id IN LISTS PLYBOARD_GAMES)
  # Search is worth its bytes; the rest of a module is built for size.
  target_compile_options(ply_${id} PRIVATE -O2)
  get_target_property(cold ply_${id} SOURCES)
  list(FILTER cold INCLUDE REGEX "/${id}/(coach|game|house_rules|notation|position|reasons|view)\\.cpp$")
  set_source_files_properties(${cold} TARGET_DIRECTORY ply_${id} PROPERTIES COMPILE_OPTIONS "-Oz;-mbulk-memory")
  ply_add_registry(ply_only_${id} ${id})
  add_executable(${id} $<TARGET_OBJECTS:ply_module>)
  target_link_libraries(${id} PRIVATE ply_only_${id})
  set_target_properties(${id} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
