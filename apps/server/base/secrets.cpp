#include "apps/server/base/secrets.hpp"

#include <cctype>

#include "apps/host/dice.hpp"
#include "apps/server/base/typed_text.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

constexpr std::string_view id_letters = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t id_length = 24;
constexpr std::size_t code_length = 8;
constexpr std::size_t pseudonym_length = 24;

bool has_only_id_letters(std::string_view text) {
  return text.find_first_not_of(id_letters) == std::string_view::npos;
}

}  // namespace

std::string new_token() {
  const DiceKey random = secret_dice_key();
  return to_hex(std::span(random.seed).first(24));
}

std::string pseudonym_of(std::string_view address) {
  static const std::string key = new_token();
  return digest_of(key + std::string(address)).substr(0, pseudonym_length);
}

std::string new_table_id() {
  const DiceKey random = secret_dice_key();
  std::string id;
  for (const std::uint8_t byte : std::span(random.seed).first(id_length)) {
    id += id_letters[byte % id_letters.size()];
  }
  return id;
}

bool is_table_id(std::string_view text) {
  return text.size() == id_length && has_only_id_letters(text);
}

std::string code_of_table(std::string_view id) {
  std::string code(id.substr(0, code_length));
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter));
  return code.insert(code_length / 2, "-");
}

std::optional<std::string> id_start_of(std::string_view code) {
  std::string start;
  for (const char letter : lower_case(ascii_letters_and_digits(code))) {
    if (letter == 'o') {
      start += '0';
    } else if (letter == 'i' || letter == 'l') {
      start += '1';
    } else {
      start += letter;
    }
  }
  if (start.size() != code_length || !has_only_id_letters(start)) return std::nullopt;
  return start;
}

}  // namespace ply::server
