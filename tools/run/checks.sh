# shellcheck shell=bash disable=SC2154
# Tests, linters and formatters.

cores=$(getconf _NPROCESSORS_ONLN)

run_ctest() {
  local preset=$1
  shift
  ctest --test-dir "build/$preset" -j "$cores" --output-on-failure --no-tests=error "$@"
}

run_vitest() { node_modules/.bin/vitest run --config tests/vitest.config.ts "$@"; }

run_playwright() { node_modules/.bin/playwright test --config tests/playwright.config.ts "$@"; }

# The argument is "quick" or "full".
run_tests() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${browser_packages[@]}"
  build_program -DPLYBOARD_TESTS=ON
  say 'Building the C++ tests'
  compile native
  write_packages

  local without_slow=(--label-exclude slow)
  if [[ $1 == full ]]; then
    install_packages stockfish pgn-extract "${other_browser_packages[@]}"
    without_slow=()
    export PLYBOARD_FULL_TESTS=1
  fi
  say 'Testing C++'
  run_ctest native "${without_slow[@]}"
  say 'Testing TypeScript, the wasm modules and the server'
  run_vitest
  say 'Testing in the browser'
  run_playwright
  if [[ $1 == full ]]; then run_thread_sanitized_tests; fi
}

# The C++ tests come first, because they need neither the web app nor the server nor another game.
run_game_tests() {
  local game=$1
  if ! grep -qxF -- "$game" games/list.txt; then
    echo "run: unknown game \"$game\". The games are: $(xargs <games/list.txt)" >&2
    exit 2
  fi
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}"
  say "Testing $game in C++"
  configure native -DPLYBOARD_TESTS=ON
  compile native "${game}_tests"
  run_ctest native --label-regex "^$game\$" --label-exclude slow

  install_packages "${browser_packages[@]}"
  build_program -DPLYBOARD_TESTS=ON
  say "Testing $game in TypeScript and in the browser"
  run_vitest --passWithNoTests "games/$game/"
  # The pattern finds the specs in the game's folder, and shared tests that have its id in their title.
  run_playwright tests/browser/ "games/$game/" --grep "\\b$game\\b" --pass-with-no-tests
}

run_sanitized_tests() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${sanitizer_packages[@]}"
  install_node_modules
  build_modules
  build_web_app
  say 'Testing C++ under the sanitizers'
  configure sanitize
  compile sanitize all_tests
  run_ctest sanitize --label-exclude slow
  PLYBOARD_PROGRAM=$PWD/build/sanitize/plyboard run_vitest tests/server/{protocol,playing,limits}
}

run_thread_sanitized_tests() {
  install_packages "${sanitizer_packages[@]}"
  say 'Testing the server under ThreadSanitizer'
  configure threads
  compile threads plyboard server_tests
  run_ctest threads --tests-regex '^server'
  PLYBOARD_FULL_TESTS='' PLYBOARD_PROGRAM=$PWD/build/threads/plyboard run_vitest tests/server
}

# The arguments are the fuzzer, the seconds, and the corpus folder, which keeps the inputs that one
# run finds for the next. Any others go to libFuzzer.
fuzz() {
  mkdir -p "$3"
  "build/fuzz/$1" "${@:3}" -max_total_time="$2" -max_len=4096 -timeout=10 \
    -artifact_prefix=build/fuzz/ -verbosity=0 -print_funcs=0 -print_final_stats=1
}

# A format's corpus starts with its seeds, and the fixtures and seeds that can be written in it.
fuzz_format() {
  local seconds=$1 format=$2 corpus=build/fuzz/corpus/$2 fixture
  mkdir -p "$corpus"
  find tests/fuzz/seeds -name "*.$format" -exec cp {} "$corpus" ';'
  if [[ $format == json ]]; then
    build/plyboard convert tests/fuzz/seeds/notes.pgn --to study -o "$corpus/study"
  fi
  for fixture in games/*/fixtures/*.json tests/fuzz/seeds/*; do
    build/plyboard convert "$fixture" --to "$format" -o "$corpus/${fixture//\//-}" 2>/dev/null || true
  done
  PLYBOARD_FUZZ_FORMAT=$format fuzz fuzz_files "$seconds" "$corpus" -dict=tests/fuzz/files.dict
}

# The arguments are the seconds for each subject, and optionally the only subject to fuzz.
run_fuzzers() {
  local seconds=${1:-600} subject
  install_packages "${sanitizer_packages[@]}"
  build_program
  configure fuzz
  compile fuzz fuzz_files fuzz_messages
  for subject in ${2:-messages json $(build/plyboard games | sed -n 's/^  Files://p' | tr -d ,)}; do
    say "Fuzzing $subject"
    if [[ $subject == messages ]]; then
      fuzz fuzz_messages "$seconds" build/fuzz/corpus/messages
    else
      fuzz_format "$seconds" "$subject"
    fi
  done
}

cpp_files() {
  find apps bench/engines docs/examples engine games tests tools \( -name '*.cpp' -o -name '*.hpp' \) -print0
}

format_code() {
  install_packages nodejs npm clang-format-19
  install_node_modules
  cpp_files | xargs -0 clang-format-19 -i
  node_modules/.bin/prettier --write --log-level warn .
}

# The commands are those for g++, which has a few options that clang does not.
tidy() {
  clang-tidy-22 --quiet --extra-arg=-Wno-{unknown-warning-option,unused-command-line-argument} "$@" 2>&1 |
    sed '/ warnings\? generated\.$/d'
}

# Lints every source of the native build that is not generated, and then those of apps/wasm.
run_clang_tidy() {
  configure native -DPLYBOARD_TESTS=ON
  configure wasm
  ninja -C build/native build.ninja >/dev/null
  export -f tidy
  # shellcheck disable=SC2016
  node_modules/.bin/vite-node tools/run/lint-units.ts |
    xargs -d '\n' -n 1 -P "$cores" bash -o pipefail -c 'tidy -p build/lint "$0"'
  # This clang-tidy is newer than the compiler, and calls the target name wasm32-wasi deprecated.
  tidy --extra-arg=-Wno-deprecated -p build/wasm apps/wasm/*.cpp
}

run_linters() {
  install_packages "${build_packages[@]}" "${cpp_test_packages[@]}" "${lint_packages[@]}"
  install_node_modules
  say 'Checking formatting'
  cpp_files | xargs -0 clang-format-19 --dry-run -Werror
  node_modules/.bin/prettier --check --log-level warn .
  say 'Checking types and linting TypeScript and shell'
  write_types -DPLYBOARD_TESTS=ON
  node_modules/.bin/tsc
  node_modules/.bin/eslint --max-warnings 0
  shellcheck --external-sources run .ci/run tools/run/*.sh tests/support/*.sh packaging/debian/{postinst,prerm,postrm}
  say 'Linting C++'
  run_clang_tidy
}
