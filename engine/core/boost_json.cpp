// Boost.JSON is compiled here once, so that native and wasm builds need only its headers.
#include <boost/json/src.hpp>
