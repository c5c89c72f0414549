# The script that ply_embed runs. The assembler reads the files itself, which takes milliseconds
# where a C++ array of the same bytes would take many seconds.
cmake_minimum_required(VERSION 3.25)

function(escape_for_string variable)
  string(REGEX REPLACE "([\\\"])" "\\\\\\1" escaped "${${variable}}")
  set(${variable} "${escaped}" PARENT_SCOPE)
endfunction()

# The folder's own name is not a pattern.
string(REGEX REPLACE "([[*?])" "[\\1]" literal_folder "${folder}")
set(names "")
foreach(glob IN LISTS globs)
  file(GLOB_RECURSE found RELATIVE "${folder}" "${literal_folder}/${glob}")
  list(APPEND names ${found})
endforeach()

set(definitions "")
set(rows "")
set(count 0)
foreach(name IN LISTS names)
  set(path "${folder}/${name}")
  file(SIZE "${path}" size)
  file(SHA256 "${path}" digest)
  string(SUBSTRING ${digest} 0 32 digest)
  escape_for_string(path)
  escape_for_string(name)
  set(label ply_${function}_${count})
  string(APPEND definitions
         "asm(R\"asm(.pushsection .rodata\n${label}: .incbin \"${path}\"\n.popsection)asm\");\n"
         "extern \"C\" const char ${label}[];\n")
  string(APPEND rows "      {\"${name}\", {${label}, ${size}}, \"${digest}\"},\n")
  math(EXPR count "${count} + 1")
endforeach()

configure_file(${CMAKE_CURRENT_LIST_DIR}/embedded.cpp.in "${source}" @ONLY)
