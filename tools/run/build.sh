# shellcheck shell=bash disable=SC2154
# Builds the wasm modules, the web app that contains them, and the program that contains the app.

# Configures a CMake preset, unless it is already configured with the same arguments.
configure() {
  local preset=$1 stamp=build/$1/arguments
  shift
  local arguments=("-DPLYBOARD_WERROR=${PLYBOARD_WERROR:-OFF}" "$@")
  [[ -f $stamp && $(<"$stamp") == "${arguments[*]} $PWD" ]] && return
  cmake --preset "$preset" "${arguments[@]}" >/dev/null
  echo "${arguments[*]} $PWD" >"$stamp"
}

# Compilers need about a gigabyte each, so no more run than there are cores.
compile() {
  local preset=$1
  shift
  ninja -C "build/$preset" -j "$(getconf _NPROCESSORS_ONLN)" "$@"
}

web_fingerprint() {
  find web engine/texts games/list.txt games/*/view games/*/texts build/wasm/*.wasm \
    package-lock.json -type f -exec cksum {} + | sort | cksum
}

build_modules() {
  say 'Building the WebAssembly modules'
  # CMake reads a toolchain file's flags only into a new cache.
  if [[ cmake/wasi.cmake -nt build/wasm/arguments ]]; then
    rm -f build/wasm/arguments build/wasm/CMakeCache.txt
  fi
  configure wasm
  compile wasm
}

build_web_app() {
  local stamp=build/web.fingerprint fingerprint
  fingerprint=$(web_fingerprint)
  [[ -d build/web && -f $stamp && $(<"$stamp") == "$fingerprint" ]] && return
  say 'Building the web app'
  rm -f "$stamp"
  node_modules/.bin/vite build --config web/vite.config.ts --logLevel warn
  echo "$fingerprint" >"$stamp"
}

# Writes the TypeScript types of the C++ declarations into build/types. Any arguments go to CMake.
write_types() {
  configure native "$@"
  compile native types
}

# Any arguments go to CMake.
# shellcheck disable=SC2120
build_program() {
  install_packages "${build_packages[@]}"
  build_modules
  say 'Building build/plyboard'
  configure native "$@"
  # npm and the bundler leave a core idle, so C++ is compiled at the same time. The largest libraries
  # go first, because a core would be idle at the end if one of them came last.
  {
    install_node_modules
    build_web_app
  } &
  local bundler=$! status=0
  compile native ply_engine ply_services ply_server ply_cli || status=$?
  wait "$bundler"
  ((status == 0)) || return "$status"
  compile native plyboard
  # The old file is removed first, because it cannot be overwritten while a server runs from it.
  if ! cmp -s build/native/plyboard build/plyboard; then
    rm -f build/plyboard
    cp build/native/plyboard build/plyboard
  fi
}
