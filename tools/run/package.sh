# shellcheck shell=bash disable=SC2154
# Builds everything that ships. docs/shipping.md says what each file is for.

# The build must be up to date.
write_packages() {
  install_packages dpkg-dev
  say 'Packaging'
  compile native ply_library types
  node_modules/.bin/vite-node tools/package/main.ts
}

build_packages_to_ship() {
  build_program
  write_packages
}
