#ifndef KMSNAKE_GFX_PIXEL_SIMD_H
#define KMSNAKE_GFX_PIXEL_SIMD_H

/* Four pixels at once. The compiler makes SSE2 or NEON of this, or plain code without them. */

#include <stdint.h>
#include <string.h>

#define SIMD_LANES 4

typedef uint32_t simd_pixels __attribute__((vector_size(SIMD_LANES * sizeof(uint32_t))));
typedef uint16_t simd_halves __attribute__((vector_size(sizeof(simd_pixels))));
typedef uint8_t simd_bytes __attribute__((vector_size(SIMD_LANES)));

static inline simd_pixels simd_load(const uint32_t *pixels)
{
	simd_pixels value;
	memcpy(&value, pixels, sizeof value);
	return value;
}

static inline void simd_store(uint32_t *pixels, simd_pixels value)
{
	memcpy(pixels, &value, sizeof value);
}

/* Lanes 0 to 3 are the first's, and 4 to 7 the second's. */
#ifdef __clang__
#define SIMD_PICK(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define SIMD_PICK(first, second, ...) __builtin_shuffle(first, second, (simd_pixels){__VA_ARGS__})
#endif

#endif
