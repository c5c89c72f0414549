#pragma once

#include <string>

namespace ply::cli {

/// A QR code in block characters, with two of its rows on each line. With `has_colours` it is black
/// on white whatever the terminal's own colours; without, it suits light text on a dark background.
std::string qr_code_of(const std::string& text, bool has_colours);

}  // namespace ply::cli
