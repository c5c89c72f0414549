# shellcheck shell=bash disable=SC2154
# Runs the benchmarks, and installs the programs that they compare Plyboard with.

run_engine_benchmarks() {
  install_packages stockfish glaurung
  build_program
  compile native bench_playouts
  node_modules/.bin/vite-node bench/engines/main.ts -- "$@"
}

run_review_benchmark() {
  install_packages stockfish
  build_program
  node_modules/.bin/vite-node bench/review.ts -- "$@"
}

run_server_benchmarks() {
  install_packages postgresql
  build_program
  install_node_modules bench
  # Ten thousand players need ten thousand sockets.
  ulimit -n "$(ulimit -Hn)"
  node_modules/.bin/vite-node bench/server/main.ts "$@"
}

run_convert_benchmark() {
  install_packages pgn-extract time
  build_program
  node_modules/.bin/vite-node bench/convert.ts "$@"
}

run_browser_benchmark() {
  install_packages "${browser_packages[@]}"
  build_program
  node_modules/.bin/vite-node "bench/$1.ts"
}
