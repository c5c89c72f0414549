find_package(Threads REQUIRED)

add_library(ply_server STATIC server.cpp site.cpp)
target_link_libraries(ply_server PUBLIC ply_engine PRIVATE Threads::Threads)
