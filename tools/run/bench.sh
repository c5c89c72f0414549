# shellcheck shell=bash disable=SC2154
# Benchmarks, and the peers from npm that they run beside Plyboard.

run_server_benchmarks() {
  install_packages postgresql
  build_program
  install_node_modules bench
  # Ten thousand players are as many sockets.
  ulimit -n "$(ulimit -Hn)"
  node_modules/.bin/vite-node bench/server/main.ts "$@"
}
