#pragma once

// One program runs on any x86-64, and still uses the wide vectors and the bit instructions of the
// processors that have them. Elsewhere the compiler's own choice is the only one: NEON on ARM, and
// 128-bit SIMD in wasm.

namespace ply {

#ifdef __x86_64__

/// Tests clear it, to show that both ways give the same results.
inline bool uses_wide_vectors =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

/// A second copy of `work` and of all that it calls. It leaves out fused multiply-add, which would
/// round differently.
template <class Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto with_wide_vectors(const Work& work) {
  return work();
}

/// Runs `work` with the best instructions that this processor has. It should be a small, hot piece.
template <class Work>
auto vectorised(const Work& work) {
  return uses_wide_vectors ? with_wide_vectors(work) : work();
}

#else

inline bool uses_wide_vectors = false;

template <class Work>
[[gnu::flatten]] auto vectorised(const Work& work) {
  return work();
}

#endif

}  // namespace ply
