# What the engine leaves to a native program: dice, time, threads, files and English.
find_package(Threads REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

add_library(ply_host STATIC clock.cpp threads.cpp dice.cpp file_writer.cpp files.cpp pipes.cpp
                            temporary_file.cpp texts.cpp)
target_link_libraries(ply_host PUBLIC ply_engine PRIVATE Threads::Threads
                      $<BUILD_INTERFACE:${SODIUM_LIBRARY}> $<INSTALL_INTERFACE:plyboard::sodium>)

ply_embed(ply_host text_files ${PROJECT_SOURCE_DIR} engine/texts/en.json)
