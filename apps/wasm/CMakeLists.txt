# There is one module for each game, so that a page loads only the game that it shows.
set(CMAKE_UNITY_BUILD OFF)
add_library(ply_exports OBJECT exports.cpp library_stubs.cpp)
target_link_libraries(ply_exports PUBLIC ply_engine)
add_library(ply_game_module OBJECT game_module.cpp)
target_link_libraries(ply_game_module PUBLIC ply_engine)

# The flags for code that does not search. With link-time optimisation a module loses all of that
# code which its game does not use. One instruction for a copy is smaller than a call, but would be
# slow for the short copies of a search.
set(PLYBOARD_SIZE_FLAGS -Oz -flto -mbulk-memory CACHE INTERNAL "")
foreach(target ply_engine ply_exports ply_game_module)
  target_compile_options(${target} PRIVATE ${PLYBOARD_SIZE_FLAGS})
endforeach()
# Boost.JSON then prints fractions with small tables, which saves 9 kB of each module.
target_compile_definitions(ply_engine PRIVATE BOOST_JSON_RYU_OPTIMIZE_SIZE)

find_program(PLYBOARD_WASM_OPT wasm-opt REQUIRED)

function(ply_add_module name)
  add_executable(${name} ${ARGN})
  ply_use_project_settings(${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF SUFFIX .wasm
                                           RUNTIME_OUTPUT_DIRECTORY ${Plyboard_BINARY_DIR})
  target_link_libraries(${name} PRIVATE ply_exports)
  # Functions of different units often become identical only after link-time optimisation.
  target_link_options(${name} PRIVATE LINKER:-mllvm,-enable-merge-functions)
  # These optimisations make the code that is built for size larger. Searches are not compiled here.
  target_link_options(${name} PRIVATE
    LINKER:-mllvm=-disable-lsr,-mllvm=-disable-machine-licm,-mllvm=-disable-licm-promotion
    LINKER:-mllvm=-combiner-store-merging=false,-mllvm=-inline-call-penalty=0,-mllvm=-enable-pre=false)
  # The lowest addresses are the far end of the stack, so wasm-opt may take them to be unused.
  # Functions that it does not inline stay alike, and so compress better.
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${PLYBOARD_WASM_OPT} -Oz --low-memory-unused --zero-filled-memory
            --one-caller-inline-max-function-size=0
            --strip-target-features $<TARGET_FILE:${name}> -o $<TARGET_FILE:${name}>)
endfunction()

ply_add_module(recogniser recogniser.cpp)
ply_add_listing_source(recogniser ${CMAKE_CURRENT_SOURCE_DIR}/signatures.cpp.in)

# Adds <id>.wasm, and gives the recogniser the game's file signatures.
function(ply_add_game_module id folder)
  # Rules and search are built for speed. These files hold neither, so they are built for size, as
  # a second unit that includes them all.
  target_compile_options(ply_${id} PRIVATE -O2)
  if(EXISTS "${folder}/wasm-flags.txt")
    file(STRINGS "${folder}/wasm-flags.txt" flags)
    target_compile_options(ply_${id} PRIVATE ${flags})
  endif()
  set(includes "")
  foreach(name game view notation position house_rules coach reasons risk openings)
    if(EXISTS "${folder}/${name}.cpp")
      set_source_files_properties("${folder}/${name}.cpp" PROPERTIES HEADER_FILE_ONLY ON)
      string(APPEND includes "#include \"${folder}/${name}.cpp\"\n")
    endif()
  endforeach()
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/generated/${id}_for_size.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}" @ONLY)
  target_sources(ply_${id} PRIVATE ${unit})
  set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${PLYBOARD_SIZE_FLAGS}")

  ply_add_module(${id} $<TARGET_OBJECTS:ply_game_module>)
  ply_add_registry(${id})
  ply_register_game(${id} ${id})

  if(EXISTS "${folder}/file_signatures.cpp")
    string(MAKE_C_IDENTIFIER ${id} namespace)
    ply_list_game(recogniser
      "namespace ply::${namespace} { std::vector<FileSignature> file_signatures(); }"
      "{\"${id}\", ${namespace}::file_signatures()},")
    target_link_libraries(recogniser PRIVATE ply_${id})
  endif()
endfunction()
