# The services that a native program gives the engine: dice, time, threads, files and English texts.
find_package(Threads REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

add_library(ply_host STATIC clock.cpp threads.cpp dice.cpp file_writer.cpp files.cpp
                            temporary_file.cpp texts.cpp)
target_link_libraries(ply_host PUBLIC ply_engine PRIVATE Threads::Threads
                      $<BUILD_INTERFACE:${SODIUM_LIBRARY}> $<INSTALL_INTERFACE:plyboard::sodium>)

ply_embed(ply_host text_files ${PROJECT_SOURCE_DIR} engine/texts/en.json)

# This starts other programs and talks to them. It is not part of the installed library.
if(PROJECT_IS_TOP_LEVEL)
  add_library(ply_process STATIC child_process.cpp pipes.cpp)
  set_source_files_properties(child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -O0)
  target_link_libraries(ply_process PUBLIC ply_host)
endif()
