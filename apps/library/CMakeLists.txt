# plyboard::plyboard, for find_package and FetchContent. The targets behind it are private.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(ply_library STATIC plyboard.cpp)
add_library(plyboard::plyboard ALIAS ply_library)
set_target_properties(ply_library PROPERTIES EXPORT_NAME plyboard)
target_include_directories(ply_library PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(ply_library INTERFACE cxx_std_17)
target_compile_definitions(ply_library PRIVATE PLYBOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ply_library PRIVATE ply_host ply_games)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/plyboard)
function(ply_install_libraries)
  install(TARGETS ${ARGN} EXPORT plyboard-targets
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/plyboard COMPONENT library)
endfunction()
ply_install_libraries(ply_library ply_host ply_games ply_engine)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT plyboard-targets NAMESPACE plyboard:: DESTINATION ${package_folder} COMPONENT library)
# A program that was written for one release works with every later one.
write_basic_package_version_file(plyboard-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES plyboard-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/plyboard-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plyboard
        COMPONENT library)
