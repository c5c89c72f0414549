# Gives `target` a function `ply::<function>()` that returns the files under `folder` whose paths
# match the globs that follow. A missing folder gives no files.
#
# The folder is read at every build, because a bundler's output has new names each time. The source
# that lists the files is rewritten, and so compiled, only when their names or contents change.
function(ply_embed target function folder)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${target}_${function}.cpp)
  add_custom_target(${target}_${function}
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dfolder=${folder} -Dsource=${source}
            "-Dglobs=${ARGN}" -P ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake
    BYPRODUCTS ${source}
    COMMENT "Looking for changes to ${function} of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
