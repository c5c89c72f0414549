#include "engine/formats/file_signature.hpp"
#include "games/gomoku/formats/formats.hpp"

namespace ply::gomoku {

std::vector<FileSignature> file_signatures() {
  return signatures_of(psq_format(), playok_format(), sgf_format());
}

}  // namespace ply::gomoku
