#include "apps/cli/qr_code.hpp"

#include <qrencode.h>

#include <array>
#include <memory>

namespace ply::cli {

std::string qr_code_of(const std::string& text, bool has_colours) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return "";
  const int width = code->width;
  const auto is_light = [&](int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= width || (code->data[y * width + x] & 1U) == 0;
  };
  constexpr int margin = 4;
  constexpr std::array blocks{" ", "▄", "▀", "█"};
  std::string picture;
  for (int y = -margin; y < width + margin; y += 2) {
    if (has_colours) picture += "\x1B[97;40m";
    for (int x = -margin; x < width + margin; ++x) {
      picture += blocks[(is_light(x, y) ? 2 : 0) + (is_light(x, y + 1) ? 1 : 0)];
    }
    picture += has_colours ? "\x1B[0m\n" : "\n";
  }
  return picture;
}

}  // namespace ply::cli
