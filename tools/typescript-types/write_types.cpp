// Writes the TypeScript types of everything that C++ sends to the web app, into the folder that is
// its argument: engine.ts, server.ts and one file for each game. They are imported as
// "@plyboard/types/NAME".

#include <filesystem>
#include <fstream>
#include <iostream>

#include "apps/server/table/protocol.hpp"
#include "apps/server/table/table_status.hpp"
#include "engine/api/coach_operations.hpp"
#include "engine/api/file_operations.hpp"
#include "engine/api/general_operations.hpp"
#include "engine/api/opening_operations.hpp"
#include "engine/api/review_operations.hpp"
#include "engine/api/solver_operations.hpp"
#include "engine/api/study_operations.hpp"
#include "tools/typescript-types/module.hpp"

namespace ply::typescript {
namespace {

void add_engine(Module& module) {
  const std::string with_match = " & " + module.type_of<api::MatchHandle>();
  module.add("Operations", "{\n" + module.rows_of(api::general_operations, "") +
                               module.rows_of(api::match_operations, with_match) +
                               module.rows_of(api::study_operations, with_match) +
                               module.rows_of(api::file_operations, with_match) +
                               module.rows_of(api::coach_operations, with_match) +
                               module.rows_of(api::review_operations, with_match) +
                               module.rows_of(api::opening_operations, with_match) +
                               module.rows_of(api::solver_operations, with_match) + "}");
  module.alias<ActorJson>("Actor");
  module.alias<OptionsJson>("Options");
  module.alias<OptionSpecJson>("OptionSpec");
  module.alias<api::ImportedGameJson>("ImportedGame");
  module.alias<Phrase>("Phrase");
}

void add_server(Module& module) {
  using namespace server;
  module.alias<ClientMessage>("ClientMessage");
  module.alias<ServerMessage>("ServerMessage");
  module.type_of<std::variant<NewTableRequest, NewTableReply, TableIdReply, TableRecordJson,
                              TableListReply, ServerInfoReply, StatusRequest, StatusReply>>();
}

void write_modules(const std::filesystem::path& folder) {
  Modules modules;
  add_engine(modules["engine"]);
  add_server(modules["server"]);
  add_games(modules);
  std::filesystem::create_directories(folder);
  for (const auto& [name, module] : modules) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(folder / (name + ".ts"));
    file << module.text() << std::flush;
  }
}

}  // namespace
}  // namespace ply::typescript

int main(int count, char** arguments) try {
  if (count != 2) throw std::invalid_argument("one argument is needed: the folder");
  ply::typescript::write_modules(arguments[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "write_types: " << error.what() << '\n';
  return 1;
}
