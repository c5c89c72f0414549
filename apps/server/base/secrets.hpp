#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ply::server {

/// The server replaces a shorter token with one of its own, because it could be guessed.
inline constexpr std::size_t min_token_bytes = 16;

/// 192 random bits. Only `digest_of` a token is ever stored.
std::string new_token();

/// The text that is stored in place of a client's address. It stays the same while this process
/// runs. It is made with a key that is never stored, so the address cannot be worked out from it.
std::string pseudonym_of(std::string_view address);

/// 24 letters of Crockford's base 32, which is 120 random bits.
std::string new_table_id();
bool is_table_id(std::string_view text);

/// The first 40 bits of an id, for people to read out: "7K3M-Q9XA".
std::string code_of_table(std::string_view id);

/// The prefix of the table id that a code stands for. Case, spaces and punctuation are ignored.
std::optional<std::string> id_start_of(std::string_view code);

}  // namespace ply::server
