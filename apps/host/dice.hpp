#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/chance.hpp"
#include "engine/match/record.hpp"

namespace ply {

/// The draw with that number: the HMAC-SHA-256 of `number` as 8 big-endian bytes followed by the
/// key's entropy, keyed with the seed that applies to that draw. Every host is tested against
/// tests/dice_vectors.json.
RandomBits draw_of(const DiceKey& key, std::uint64_t number);

/// The SHA-256 of the key's seed in hexadecimal, which a server publishes before a game. It fixes
/// the seed without revealing it.
std::string commitment_to(const DiceKey& key);

/// The SHA-256 of `bytes` in hexadecimal.
std::string digest_of(std::string_view bytes);

/// A key that nobody can guess.
DiceKey secret_dice_key();

/// The same key whenever `seed` is the same, for games that must repeat.
DiceKey seeded_dice_key(std::uint64_t seed);

/// A seed for bots that differs from run to run.
std::uint64_t fresh_seed();

}  // namespace ply
