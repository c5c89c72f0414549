#pragma once

#include <cstdint>

#include "engine/core/chance.hpp"
#include "engine/match/record.hpp"

namespace ply {

/// HMAC-SHA-256, under the key's seed, of `number` as 8 big-endian bytes followed by the key's
/// entropy. tests/dice_vectors.json holds every host to the same draws.
Draw draw_of(const DiceKey& key, std::uint64_t number);

/// A key that nobody can guess.
DiceKey secret_dice_key();

/// The same key whenever `seed` is the same, for games that must repeat.
DiceKey seeded_dice_key(std::uint64_t seed);

/// A seed for bots that differs from run to run.
std::uint64_t fresh_seed();

}  // namespace ply
