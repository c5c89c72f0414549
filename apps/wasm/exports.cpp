// The whole interface of a WebAssembly module: a request goes in and a reply comes out, as UTF-8.

#include "apps/wasm/exports.hpp"

#include <boost/assert/source_location.hpp>
#include <cstddef>
#include <cstdlib>
#include <exception>

namespace {

std::string request;
std::string reply;

}  // namespace

/// Makes room for a request of `size` bytes, and returns the address to write it at.
extern "C" __attribute__((export_name("request_buffer"))) char* request_buffer(std::size_t size) {
  request.resize(size);
  return request.data();
}

/// Answers the request in the buffer, and returns the size of the reply.
extern "C" __attribute__((export_name("handle"))) std::size_t handle() {
  reply = ply::wasm::answer(request);
  return reply.size();
}

extern "C" __attribute__((export_name("reply_buffer"))) const char* reply_buffer() {
  return reply.data();
}

// Boost calls these where it would throw. The engine uses only the forms that return errors, so
// reaching one is a bug and not bad input.
namespace boost {

void throw_exception(const std::exception& /*error*/) {
  std::abort();
}

void throw_exception(const std::exception& /*error*/, const boost::source_location& /*where*/) {
  std::abort();
}

}  // namespace boost
