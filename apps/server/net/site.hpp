#pragma once

#include "apps/host/embedded.hpp"
#include "apps/server/net/http.hpp"

namespace ply::server {

/// Serves one of the web app's files, with cache headers, and compressed if the client accepts
/// that.
Reply answer_from_site(EmbeddedFiles files, const Request& request);

}  // namespace ply::server
