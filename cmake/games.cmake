# Every line of games/list.txt names a folder whose sources become the library ply_<id>.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/list.txt)
file(STRINGS games/list.txt PLYBOARD_GAMES)

# Lets a game's sources include each text file data/NAME as a string literal, by the name
# "games/<id>/data/NAME.inc".
function(ply_embed_data id)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} games/${id}/data/*)
  foreach(file IN LISTS files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT generated/${file}.inc CONTENT "R\"data(@text@)data\"\n" @ONLY)
  endforeach()
  target_include_directories(ply_${id} PRIVATE ${PROJECT_BINARY_DIR}/generated)
  target_compile_options(ply_${id} PRIVATE -Wno-overlength-strings)
endfunction()

foreach(id IN LISTS PLYBOARD_GAMES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS games/${id}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/games/${id}/tests/")
  add_library(ply_${id} STATIC ${sources})
  target_link_libraries(ply_${id} PUBLIC ply_engine)
  ply_embed_data(${id})
endforeach()

# Adds a library whose ply::registered_games() gives the games that follow its name.
function(ply_add_registry name)
  set(declarations "")
  set(calls "")
  foreach(id IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${id} namespace)
    string(APPEND declarations "namespace ${namespace} { AnyGame game(); }\n")
    string(APPEND calls "${namespace}::game(), ")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/registry.cpp.in generated/${name}.cpp @ONLY)
  add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  list(TRANSFORM ARGN PREPEND ply_ OUTPUT_VARIABLE libraries)
  target_link_libraries(${name} PUBLIC ${libraries})
endfunction()
