#include "kmsnake/base/random.h"

#include <assert.h>

uint64_t random_next(struct random *random)
{
	random->state += UINT64_C(0x9e3779b97f4a7c15);
	uint64_t bits = random->state;
	bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
	return bits ^ bits >> 31;
}

int random_below(struct random *random, int bound)
{
	assert(bound > 0);
	return (int)(random_next(random) % (uint64_t)bound);
}
