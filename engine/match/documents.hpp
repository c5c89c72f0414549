#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/match/json.hpp"

namespace ply {

inline constexpr std::size_t max_document_bytes = 64U << 10U;

/// `options` with each document checked to be a JSON object and written in one compact way. One
/// that equals the game's own gets that one's name. What a document must hold is the game's affair.
Expected<Options> settle_documents(const std::vector<OptionSpec>& specs, const Options& options);

/// Whether the game's own document is written as its name or in full. A name keeps a listing small,
/// but a record needs the whole, to replay after the game's document has changed.
enum class Documents : bool { by_name, in_full };

/// A document in `value` must be the game's own or a settled one.
Json option_value_json(const OptionValue& value, Documents documents = Documents::by_name);

}  // namespace ply
