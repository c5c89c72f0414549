#include <fmt/core.h>

#include <cstdio>

#include "apps/cli/commands.hpp"
#include "apps/cli/opening.hpp"
#include "apps/cli/output.hpp"

namespace ply::cli {

int run_serve(const server::Address& address, Format format) {
  if (address.host.empty()) throw BadInput("--host must name a host or an address");
  if (find_file(web_files(), "index.html") == nullptr) {
    throw BadInput(
        "the web app was not built into this program: ./run build makes one that has it");
  }
  const auto announce = [&](const std::string& url) {
    if (format == Format::json) {
      print_json(JsonObject{{"url", url}});
    } else {
      fmt::print("Plyboard is at {}\n", url);
      std::fflush(stdout);
    }
  };
  accepted(server::serve(address, web_files(), announce), Texts());
  return 0;
}

}  // namespace ply::cli
