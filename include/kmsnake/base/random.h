#ifndef KMSNAKE_BASE_RANDOM_H
#define KMSNAKE_BASE_RANDOM_H

#include <stdint.h>

/* SplitMix64. Any value is a good seed, and gives the same stream on every machine. */
struct random {
	uint64_t state;
};

uint64_t random_next(struct random *random);

/* One draw from 0 to bound - 1; the bias is under bound / 2^64. */
int random_below(struct random *random, int bound);

#endif
