#include "engine/formats/file_signature.hpp"
#include "games/chess/formats/fen_file.hpp"
#include "games/chess/formats/pgn.hpp"

namespace ply::chess {

std::vector<FileSignature> file_signatures() {
  return signatures_of(fen_format(), pgn_format());
}

}  // namespace ply::chess
