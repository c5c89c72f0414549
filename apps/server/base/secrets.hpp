#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ply::server {

/// A shorter token could be guessed, so the server makes one in its place.
inline constexpr std::size_t min_token_bytes = 16;

/// 192 random bits. Only `digest_of` a token is ever stored.
std::string new_token();

/// What is stored in place of a client's address. It is the same for as long as this process runs,
/// and the key that it is made with is never stored, so the address cannot be found from it.
std::string pseudonym_of(std::string_view address);

/// 24 letters of Crockford's base 32, which is 120 random bits.
std::string new_table_id();
bool is_table_id(std::string_view text);

/// The first 40 bits of an id, for people to read out: "7K3M-Q9XA".
std::string code_of_table(std::string_view id);

/// The start of the id that a code stands for, however it was typed.
std::optional<std::string> id_start_of(std::string_view code);

}  // namespace ply::server
