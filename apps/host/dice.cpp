#include "apps/host/dice.hpp"

#include <sodium.h>

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"

namespace ply {
namespace {

static_assert(sizeof(DiceKey::seed) == crypto_auth_hmacsha256_KEYBYTES);
static_assert(sizeof(RandomBits) == crypto_auth_hmacsha256_BYTES);

void start_sodium() {
  static const bool is_ready = sodium_init() >= 0;
  if (!is_ready) throw std::runtime_error("libsodium could not start");
}

}  // namespace

RandomBits draw_of(const DiceKey& key, std::uint64_t number) {
  start_sodium();
  std::vector<std::uint8_t> message;
  for (int shift = 56; shift >= 0; shift -= 8) {
    message.push_back(static_cast<std::uint8_t>(number >> shift));
  }
  message.insert(message.end(), key.entropy.begin(), key.entropy.end());
  const auto earlier = std::ranges::find_if(
      key.earlier, [&](const EarlierSeed& one) { return std::cmp_less(number, one.until); });
  const auto& seed = earlier == key.earlier.end() ? key.seed : earlier->seed;
  RandomBits draw{};
  crypto_auth_hmacsha256(draw.data(), message.data(), message.size(), seed.data());
  return draw;
}

std::string commitment_to(const DiceKey& key) {
  return digest_of({reinterpret_cast<const char*>(key.seed.data()), key.seed.size()});
}

std::string digest_of(std::string_view bytes) {
  start_sodium();
  std::array<std::uint8_t, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                     bytes.size());
  return to_hex(digest);
}

DiceKey secret_dice_key() {
  start_sodium();
  DiceKey key;
  randombytes_buf(key.seed.data(), key.seed.size());
  return key;
}

DiceKey seeded_dice_key(std::uint64_t seed) {
  return {.seed = draw_of({}, seed)};
}

std::uint64_t fresh_seed() {
  start_sodium();
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

}  // namespace ply
