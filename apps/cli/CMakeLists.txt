find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n GLOBAL)
find_package(Threads REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)

set(PLYBOARD_WEB_DIR ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The built web app, to embed")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ply_cli STATIC ${sources})
target_link_libraries(ply_cli PRIVATE ply_games ply_process ply_server ply_backup CLI11::CLI11 fmt::fmt
                                      ICU::uc ICU::i18n Threads::Threads ${QRENCODE_LIBRARY})
target_compile_definitions(ply_cli PRIVATE PLYBOARD_VERSION="${PROJECT_VERSION}")
ply_embed(ply_cli page_files ${PROJECT_SOURCE_DIR}
          engine/texts/*.json web/texts/*.json games/*/texts/*.json games/*/view/gallery.json)

# Adds the whole program, with the files in `web_folder` as its app.
function(ply_add_program name web_folder)
  add_executable(${name})
  ply_embed(${name} web_files ${web_folder} *)
  target_link_libraries(${name} PRIVATE ply_cli ply_engine)
endfunction()

ply_add_program(plyboard ${PLYBOARD_WEB_DIR})
set_target_properties(plyboard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS plyboard COMPONENT program)
