// The whole interface of a game's WebAssembly module: a request goes in and a reply comes out, both
// as UTF-8 JSON (see engine/api/api.hpp).

#include <boost/assert/source_location.hpp>
#include <cstddef>
#include <cstdlib>
#include <exception>
#include <string>

#include "engine/api/api.hpp"
#include "games/registry.hpp"

extern "C" __attribute__((import_module("host"), import_name("now"))) double host_now();

namespace {

struct Exchange {
  ply::Api api{ply::registered_games(), {.clock = [] { return host_now(); }}};
  std::string request;
  std::string reply;
};

Exchange& exchange() {
  static Exchange only;
  return only;
}

}  // namespace

/// Makes room for a request of `size` bytes, and says where to write it.
extern "C" __attribute__((export_name("request_buffer"))) char* request_buffer(std::size_t size) {
  exchange().request.resize(size);
  return exchange().request.data();
}

/// Answers the request in the buffer, and returns the size of the reply.
extern "C" __attribute__((export_name("handle"))) std::size_t handle() {
  exchange().reply = exchange().api.handle(exchange().request);
  return exchange().reply.size();
}

extern "C" __attribute__((export_name("reply_buffer"))) const char* reply_buffer() {
  return exchange().reply.data();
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
