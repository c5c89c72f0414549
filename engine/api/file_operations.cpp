#include "engine/api/file_operations.hpp"

#include "engine/api/optional_handlers.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/game_files.hpp"

namespace ply {

void add_file_handlers(MatchHandlers& handlers) {
  add_handlers(handlers, api::file_operations);
}

Expected<std::vector<ErrorInfoJson>> api::left_out(const AnyMatch& match,
                                                   const ExportRequest& request) {
  const auto format = find_format(match.game(), request.format);
  if (!format) return failure(format);
  std::vector<ErrorInfoJson> warnings;
  if (*format == nullptr) return warnings;
  for (const Warning& warning : left_out_by(**format, match))
    warnings.push_back(error_json(warning));
  return warnings;
}

}  // namespace ply
