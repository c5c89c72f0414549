#include "apps/cli/decoder.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "apps/cli/errors.hpp"

namespace ply::cli {
namespace {

constexpr std::string_view utf8 = "UTF-8";

/// As in browsers, each of these names selects the Windows encoding that extends it.
constexpr std::array<std::pair<const char*, const char*>, 4> wider_encodings{{
    {"ISO-8859-1", "windows-1252"},
    {"US-ASCII", "windows-1252"},
    {"GB2312", "GBK"},
    {"EUC-KR", "windows-949"},
}};

/// Null if there is no encoding of that name.
icu::LocalUConverterPointer converter_for(const std::string& encoding) {
  UErrorCode error = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(ucnv_open(encoding.c_str(), &error));
}

/// ICU's own name for an encoding, or empty if it does not know it.
std::string usual_name(const std::string& encoding) {
  UErrorCode error = U_ZERO_ERROR;
  const auto converter = converter_for(encoding);
  return encoding.empty() || converter.isNull() ? "" : ucnv_getName(converter.getAlias(), &error);
}

bool is_utf8(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, std::to_address(bytes.begin()),
                static_cast<std::int32_t>(bytes.size()), &error);
  return error != U_INVALID_CHAR_FOUND;
}

/// ICU's best match, or empty if it has none.
std::string detected_encoding(std::string_view sample) {
  // ICU gives a confidence of 10 to an encoding that it cannot rule out, and 80 to well-formed
  // UTF-8, which it may still rank below Latin-1 if the words are English.
  constexpr int no_evidence = 10;
  constexpr int well_formed = 80;
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
  ucsdet_setText(detector.getAlias(), std::to_address(sample.begin()),
                 static_cast<std::int32_t>(sample.size()), &error);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &error);
  std::string best;
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const int confidence = ucsdet_getConfidence(match, &error);
    const std::string_view name = ucsdet_getName(match, &error);
    if ((best.empty() && confidence > no_evidence) || (name == utf8 && confidence >= well_formed))
      best = name;
  }
  return best;
}

}  // namespace

struct Decoder::State {
  std::string encoding;
  bool is_guess = false;
  bool has_met_bad_bytes = false;
  std::string partial_line;
  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to = converter_for(std::string(utf8));
  /// ICU converts by way of UTF-16, and keeps here what it has not passed on yet.
  std::array<UChar, 4'096> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();

  static void replace_bad_bytes(const void* context, UConverterToUnicodeArgs* arguments,
                                const char* /*bytes*/, std::int32_t /*size*/,
                                UConverterCallbackReason reason, UErrorCode* error) {
    if (reason > UCNV_IRREGULAR) return;
    static_cast<State*>(const_cast<void*>(context))->has_met_bad_bytes = true;
    *error = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, u"\uFFFD", 1, 0, error);
  }
};

Decoder::Decoder(const std::string& encoding) : state_(std::make_unique<State>()) {
  const std::string name = usual_name(encoding);
  if (name.empty()) {
    throw BadInput("--encoding", fmt::format("there is no encoding “{}”: give a name such as "
                                             "utf-8, windows-1251 or shift_jis",
                                             encoding));
  }
  state_->encoding = encoding;
  for (const auto& [narrow, wide] : wider_encodings) {
    if (name == usual_name(narrow)) state_->encoding = wide;
  }
  state_->from = converter_for(state_->encoding);
  UErrorCode error = U_ZERO_ERROR;
  ucnv_setToUCallBack(state_->from.getAlias(), State::replace_bad_bytes, state_.get(), nullptr,
                      nullptr, &error);
}

Decoder Decoder::for_sample(std::string_view sample, const std::string& named) {
  const std::string detected = detected_encoding(sample);
  if (detected.starts_with("UTF")) return Decoder(detected);
  const std::string own = usual_name(named);
  if (!own.empty() && !own.starts_with("UTF")) return Decoder(named);
  Decoder decoder(detected.empty() ? std::string(utf8) : detected);
  decoder.state_->is_guess = !detected.empty();
  return decoder;
}

Decoder::Decoder(Decoder&&) noexcept = default;
Decoder& Decoder::operator=(Decoder&&) noexcept = default;
Decoder::~Decoder() = default;

std::string Decoder::decode(std::string_view block) {
  if (!state_->is_guess || ucnv_getMaxCharSize(state_->from.getAlias()) > 1) return convert(block);
  // Collections are joined from many files, and those that were UTF-8 must not be garbled. So each
  // line that is valid UTF-8 is kept as it is.
  std::string& bytes = state_->partial_line;
  bytes += block;
  const std::size_t last_end = bytes.find_last_of("\r\n");
  const std::size_t size =
      block.empty() || last_end == std::string::npos ? bytes.size() : last_end + 1;
  std::string text;
  for (std::string_view lines(bytes.data(), size); !lines.empty();) {
    const auto line = lines.substr(0, std::min(lines.find_first_of("\r\n"), lines.size() - 1) + 1);
    text += is_utf8(line) ? std::string(line) : convert(line);
    lines.remove_prefix(line.size());
  }
  bytes.erase(0, size);
  return text;
}

std::string Decoder::convert(std::string_view block) {
  State& state = *state_;
  const char* read = block.empty() ? "" : std::to_address(block.begin());
  const char* const end = read + block.size();
  std::string text;
  std::array<char, 1U << 10U> buffer{};
  for (UErrorCode error = U_BUFFER_OVERFLOW_ERROR; error == U_BUFFER_OVERFLOW_ERROR;) {
    error = U_ZERO_ERROR;
    char* written = buffer.data();
    ucnv_convertEx(state.to.getAlias(), state.from.getAlias(), &written,
                   buffer.data() + buffer.size(), &read, end, state.pivot.data(), &state.pivot_read,
                   &state.pivot_written, state.pivot.data() + state.pivot.size(), /*reset=*/0,
                   /*flush=*/static_cast<UBool>(block.empty()), &error);
    text.append(buffer.data(), written);
  }
  return text;
}

const std::string& Decoder::encoding() const {
  return state_->encoding;
}

bool Decoder::is_guess() const {
  return state_->is_guess;
}

bool Decoder::has_met_bad_bytes() const {
  return state_->has_met_bad_bytes;
}

}  // namespace ply::cli
