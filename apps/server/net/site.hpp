#pragma once

#include "apps/host/embedded.hpp"
#include "apps/server/net/http.hpp"

namespace ply::server {

/// The web app's files: cacheable, and compressed for those who accept that.
Reply answer_from_site(EmbeddedFiles files, const Request& request);

}  // namespace ply::server
