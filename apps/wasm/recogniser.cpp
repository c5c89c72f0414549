// The recogniser module finds which game a file belongs to, so that a page need load only that
// game's module. It uses plain text, because a JSON library would double its size.
//
// A request is the start of a file. The reply's first line has "GAME:FORMAT " for each format that
// recognises it. The rest of the reply is the encoding that the file names, if it names one.

#include "apps/wasm/recogniser.hpp"

#include "apps/wasm/exports.hpp"

std::string ply::wasm::answer(std::string_view request) {
  const std::string head = TextStream(request).head();
  std::string formats;
  std::string encoding;
  for (const auto& [game, signatures] : registered_signatures()) {
    for (const FileSignature& signature : signatures) {
      if (signature.recognises(head))
        formats.append(game).append(":").append(signature.format).append(" ");
      if (encoding.empty() && signature.named_encoding != nullptr)
        encoding = signature.named_encoding(request);
    }
  }
  return formats + '\n' + encoding;
}
