#pragma once

namespace ply {

/// The `Clock` of native programs. It never goes back.
double steady_milliseconds();

}  // namespace ply
