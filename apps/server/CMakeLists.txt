find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
# Static where possible, so that the program needs no Boost library to run.
find_library(BOOST_URL_LIBRARY NAMES libboost_url.a boost_url REQUIRED)

# Five libraries: the table logic, storage, backups, the services and routes, and the sockets.
file(GLOB sources CONFIGURE_DEPENDS base/*.cpp logging/*.cpp table/*.cpp)
add_library(ply_tables STATIC ${sources})
target_link_libraries(ply_tables PUBLIC ply_host PRIVATE fmt::fmt ICU::uc)

file(GLOB sources CONFIGURE_DEPENDS store/*.cpp)
add_library(ply_store STATIC ${sources})
target_link_libraries(ply_store PUBLIC ply_tables SQLiteCpp SQLite::SQLite3 PostgreSQL::PostgreSQL
                                       Threads::Threads)

file(GLOB sources CONFIGURE_DEPENDS backup/*.cpp)
add_library(ply_backup STATIC ${sources})
target_link_libraries(ply_backup PUBLIC ply_store PRIVATE ply_process)

file(GLOB sources CONFIGURE_DEPENDS services/*.cpp net/*.cpp)
add_library(ply_services STATIC ${sources})
target_link_libraries(ply_services PUBLIC ply_store PRIVATE ${BOOST_URL_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS transport/*.cpp)
add_library(ply_server STATIC ${sources})
target_link_libraries(ply_server PUBLIC ply_services PRIVATE Threads::Threads)
