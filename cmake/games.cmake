# plyboard_add_game(<id> [DIRECTORY <folder>] [EXCLUDE_FROM_REGISTRY])
#
# Adds the game in a folder, which is by default the one that calls this function. The folder may be
# anywhere: its headers are always included as "games/<id>/NAME". docs/adding-a-game.md says what it
# holds. The game gets the library ply_<id> and, depending on the build, the module <id>.wasm, the
# test program <id>_tests and TypeScript types. It is also put in the registry, and so in the
# program, the server and the C++ library, unless EXCLUDE_FROM_REGISTRY is given.
function(plyboard_add_game id)
  cmake_parse_arguments(PARSE_ARGV 1 arg EXCLUDE_FROM_REGISTRY DIRECTORY "")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "plyboard_add_game(${id}) does not know ${arg_UNPARSED_ARGUMENTS}.")
  endif()
  get_filename_component(folder "${arg_DIRECTORY}" ABSOLUTE)
  foreach(file game.cpp rules.hpp texts/en.json)
    if(NOT EXISTS "${folder}/${file}")
      message(FATAL_ERROR "The game ${id} needs the file ${folder}/${file}.")
    endif()
  endforeach()

  ply_add_game_library(${id} "${folder}")
  ply_write_registry_entry(${id} "${folder}")
  if(PLYBOARD_WASM)
    ply_add_game_module(${id} "${folder}")
  elseif(NOT arg_EXCLUDE_FROM_REGISTRY)
    ply_register_game(ply_games ${id})
    if(Plyboard_IS_TOP_LEVEL)
      ply_install_libraries(ply_${id})
    endif()
  endif()
  if(TARGET write_types)
    ply_add_game_types(${id})
  endif()
  if(TARGET ply_conformance)
    ply_add_game_tests(${id} "${folder}")
  endif()
endfunction()

# Compiles a target as Plyboard's own are, even if another project's folder added it.
function(ply_use_project_settings target)
  get_directory_property(options DIRECTORY ${Plyboard_SOURCE_DIR} COMPILE_OPTIONS)
  set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}")
  foreach(name CXX_STANDARD CXX_STANDARD_REQUIRED CXX_EXTENSIONS CXX_SCAN_FOR_MODULES UNITY_BUILD
               UNITY_BUILD_BATCH_SIZE POSITION_INDEPENDENT_CODE CXX_VISIBILITY_PRESET)
    get_directory_property(value DIRECTORY ${Plyboard_SOURCE_DIR} DEFINITION CMAKE_${name})
    set_property(TARGET ${target} PROPERTY ${name} ${value})
  endforeach()
endfunction()

# Sets `variable` to a C++ string literal of a file's text. CMake runs again when the file changes.
function(ply_read_as_literal file variable)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  set(${variable} "R\"data(${text})data\"" PARENT_SCOPE)
endfunction()

function(ply_add_game_library id folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "^(tests|build)/")
  list(TRANSFORM sources PREPEND "${folder}/")
  add_library(ply_${id} STATIC ${sources})
  ply_use_project_settings(ply_${id})
  target_link_libraries(ply_${id} PUBLIC ply_engine)

  # This link gives the compiler and the conformance tests one path to a game, wherever it is.
  set(links ${Plyboard_BINARY_DIR}/links)
  file(MAKE_DIRECTORY ${links}/games)
  file(CREATE_LINK "${folder}" ${links}/games/${id} SYMBOLIC)
  if(NOT folder STREQUAL "${Plyboard_SOURCE_DIR}/games/${id}")
    target_include_directories(ply_${id} PUBLIC $<BUILD_INTERFACE:${links}>)
  endif()

  # Sources include the text of data/NAME as a string literal, by the name "games/<id>/data/NAME.inc".
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/data/*")
  foreach(file IN LISTS files)
    ply_read_as_literal("${folder}/${file}" literal)
    file(CONFIGURE OUTPUT ${Plyboard_BINARY_DIR}/generated/games/${id}/${file}.inc
         CONTENT "@literal@\n" @ONLY)
  endforeach()
  target_include_directories(ply_${id} PRIVATE ${Plyboard_BINARY_DIR}/generated)
  target_compile_options(ply_${id} PRIVATE -Wno-overlength-strings)
endfunction()

# Writes the function that gives a registry the game together with its English texts.
function(ply_write_registry_entry id folder)
  string(MAKE_C_IDENTIFIER ${id} namespace)
  if(NOT PLYBOARD_WASM)
    ply_read_as_literal("${folder}/texts/en.json" texts)
  endif()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/registry_entry.inc.in
                 ${Plyboard_BINARY_DIR}/generated/games/${id}/registry_entry.inc @ONLY)
endfunction()

# Gives a target a source that is made from a template once every game has been added. The template
# reads the target's properties PLYBOARD_DECLARATIONS and PLYBOARD_CALLS, which ply_list_game fills.
function(ply_add_listing_source target template)
  set(source ${Plyboard_BINARY_DIR}/generated/${target}.cpp)
  file(GENERATE OUTPUT ${source} INPUT ${template} TARGET ${target})
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} PRIVATE ${Plyboard_BINARY_DIR}/generated)
endfunction()

function(ply_list_game target declaration call)
  set_property(TARGET ${target} APPEND_STRING PROPERTY PLYBOARD_DECLARATIONS "${declaration}\n")
  set_property(TARGET ${target} APPEND_STRING PROPERTY PLYBOARD_CALLS "${call}\n")
endfunction()

# Defines ply::registered_games() in a target. ply_register_game then adds each game.
function(ply_add_registry target)
  ply_add_listing_source(${target} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/registry.cpp.in)
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()

function(ply_register_game target id)
  string(MAKE_C_IDENTIFIER ${id} namespace)
  ply_list_game(${target} "#include \"games/${id}/registry_entry.inc\""
                "${namespace}::registry_entry(),")
  target_link_libraries(${target} PUBLIC ply_${id})
endfunction()
