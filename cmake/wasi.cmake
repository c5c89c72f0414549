# Builds for WebAssembly with clang and wasi-libc. The target has no exceptions: a throw is a trap.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_FLAGS_INIT
    "-fno-exceptions -fno-rtti -msimd128 -mnontrapping-fptoint -DBOOST_NO_EXCEPTIONS -DBOOST_DISABLE_CURRENT_LOCATION -DBOOST_DISABLE_THREADS -DBOOST_SYSTEM_DISABLE_THREADS")
# A module is never shut down, and it is smaller if identical functions are merged.
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-c++-static-destructors -fno-threadsafe-statics -Xclang -fmerge-functions")
# Without their sizes, the deallocations of different types are identical too.
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-sized-deallocation")
# clang runs any wasm-opt on PATH when it links with optimisation. Linking at -O0 leaves that step to
# apps/wasm/CMakeLists.txt. wasm-opt reads the section target_features.
set(CMAKE_CXX_LINK_EXECUTABLE "<CMAKE_CXX_COMPILER> <FLAGS> <LINK_FLAGS> -O0 <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-mexec-model=reactor -Wl,--strip-all -Wl,--keep-section=target_features -Wl,--compress-relocations -Wl,-z,stack-size=1048576 -Wl,--stack-first")
# The archives hold LLVM bitcode, which the system's ar may be too old to index. lld needs no index.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
set(PLYBOARD_WASM ON)
