#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/json.hpp"
#include "engine/core/options.hpp"

namespace ply {

inline constexpr std::size_t max_document_bytes = 64U << 10U;

/// Checks that each document in `options` is a JSON object, and rewrites it in one compact form. A
/// document that equals the game's own gets its name. The game checks what a document holds.
Expected<Options> normalise_documents(const std::vector<OptionSpec>& specs, const Options& options);

/// Selects whether the game's own document is written as its name or in full. A name keeps a
/// listing small, but a record needs the whole, to replay after the game's document has changed.
enum class Documents : bool { by_name, in_full };

/// A document in `value` must be the game's own or a normalised one.
Json option_value_json(const OptionValue& value, Documents documents = Documents::by_name);

}  // namespace ply
