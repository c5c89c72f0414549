#pragma once

// The program runs on any x86-64, and uses AVX2 and BMI2 on the processors that have them. Other
// targets have one version of the code: NEON on ARM, and 128-bit SIMD in wasm.

namespace ply {

#ifdef __x86_64__

/// Tests set this to false, to show that both versions give the same results.
inline bool uses_wide_vectors =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

/// Compiles a second copy of `work` and of all that it calls. Fused multiply-add is left off,
/// because it would round differently.
template <class Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto with_wide_vectors(const Work& work) {
  return work();
}

/// Runs `work`, which should be a small hot loop, with the best instructions of this processor.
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
