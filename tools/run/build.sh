# shellcheck shell=bash disable=SC2154
# The build: the wasm modules, then the web app round them, then the program round that.

# Configures a CMake preset, unless it already is with the same arguments.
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

build_web() {
  say 'Building the WebAssembly modules'
  configure wasm
  compile wasm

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
  install_node_modules
  build_web
  say 'Building build/plyboard'
  configure native "$@"
  compile native plyboard
  # A new file, so that a server that is running from the old one is no obstacle.
  if ! cmp -s build/native/plyboard build/plyboard; then
    rm -f build/plyboard
    cp build/native/plyboard build/plyboard
  fi
}
