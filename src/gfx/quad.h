#ifndef KMSNAKE_GFX_QUAD_H
#define KMSNAKE_GFX_QUAD_H

/* Four pixels at once. The compiler makes SSE2 or NEON of this, or plain code without them. */

#include <stdint.h>
#include <string.h>

#define QUAD 4

typedef uint32_t quad __attribute__((vector_size(QUAD * sizeof(uint32_t))));

static inline quad quad_load(const uint32_t *pixels)
{
	quad value;
	memcpy(&value, pixels, sizeof value);
	return value;
}

static inline void quad_store(uint32_t *pixels, quad value)
{
	memcpy(pixels, &value, sizeof value);
}

/* Lanes 0 to 3 are the first's, and 4 to 7 the second's. */
#ifdef __clang__
#define QUAD_PICK(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define QUAD_PICK(first, second, ...) __builtin_shuffle(first, second, (quad){__VA_ARGS__})
#endif

#endif
