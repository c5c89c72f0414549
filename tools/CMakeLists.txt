# Each folder with a main.cpp is a program that makes a game's book, tables or weights.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.cpp)
foreach(main IN LISTS mains)
  get_filename_component(name ${main} DIRECTORY)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ply_games ply_host)
  # This lets the compiler vectorise a loop that compares floats.
  target_compile_options(${name} PRIVATE -fno-trapping-math)
endforeach()

add_subdirectory(typescript-types)
