# shellcheck shell=bash disable=SC2154
# Tests, linters and formatters.

cores=$(getconf _NPROCESSORS_ONLN)

run_ctest() {
  local preset=$1
  shift
  ctest --test-dir "build/$preset" -j "$cores" --output-on-failure --no-tests=error "$@"
}

# "quick" or "full".
run_tests() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${browser_packages[@]}"
  build_program -DPLYBOARD_TESTS=ON
  say 'Building the C++ tests'
  compile native

  local without_slow=(--label-exclude slow)
  if [[ $1 == full ]]; then
    without_slow=()
    export PLYBOARD_FULL_TESTS=1
  fi
  say 'Testing C++'
  run_ctest native "${without_slow[@]}"
  say 'Testing TypeScript and the wasm modules'
  node_modules/.bin/vitest run --config tests/vitest.config.ts
  say 'Testing in the browser'
  node_modules/.bin/playwright test --config tests/playwright.config.ts
}

run_sanitized_tests() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${sanitizer_packages[@]}"
  install_node_modules
  build_web
  say 'Testing C++ under the sanitizers'
  configure sanitize
  compile sanitize tests/all
  run_ctest sanitize --label-exclude slow
}

# Each format starts from the fixtures that can be written in it. What a run finds is kept for the next.
run_fuzzers() {
  local seconds=$1 format fixture corpus
  install_packages "${sanitizer_packages[@]}"
  build_program
  configure fuzz
  compile fuzz fuzz_files
  for format in json $(build/plyboard games | sed -n 's/^  Files://p' | tr -d ,); do
    say "Fuzzing $format"
    corpus=build/fuzz/corpus/$format
    mkdir -p "$corpus"
    for fixture in games/*/fixtures/*.json; do
      build/plyboard convert "$fixture" --to "$format" -o "$corpus/${fixture//\//-}" 2>/dev/null || true
    done
    PLYBOARD_FUZZ_FORMAT=$format build/fuzz/fuzz_files "$corpus" -max_total_time="$seconds" \
      -max_len=4096 -timeout=10 -artifact_prefix=build/fuzz/ -verbosity=0 -print_final_stats=1
  done
}

cpp_files() {
  find apps engine games tests tools \( -name '*.cpp' -o -name '*.hpp' \) -print0
}

format_code() {
  install_packages nodejs npm clang-format-19
  install_node_modules
  cpp_files | xargs -0 clang-format-19 -i
  node_modules/.bin/prettier --write --log-level warn .
}

tidy() {
  clang-tidy-22 --quiet --extra-arg=-Wno-unknown-warning-option "$@" 2>&1 |
    sed '/ warnings\? generated\.$/d'
}

# Every unit of the native build that is not generated, and the one that only wasm builds.
run_clang_tidy() {
  configure native -DPLYBOARD_TESTS=ON
  configure wasm
  ninja -C build/native build.ninja >/dev/null
  export -f tidy
  # shellcheck disable=SC2016
  node_modules/.bin/vite-node tools/run/lint-units.ts |
    xargs -d '\n' -n 1 -P "$cores" bash -o pipefail -c 'tidy -p build/lint "$0"'
  tidy -p build/wasm apps/wasm/module.cpp
}

run_linters() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${lint_packages[@]}"
  install_node_modules
  say 'Checking formatting'
  cpp_files | xargs -0 clang-format-19 --dry-run -Werror
  node_modules/.bin/prettier --check --log-level warn .
  say 'Checking types and linting TypeScript and shell'
  node_modules/.bin/tsc
  node_modules/.bin/eslint --max-warnings 0
  shellcheck --external-sources run .ci/run tools/run/*.sh
  say 'Linting C++'
  run_clang_tidy
}
