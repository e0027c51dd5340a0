#ifndef KMSNAKE_BENCH_MICROSECONDS_H
#define KMSNAKE_BENCH_MICROSECONDS_H

#include <time.h>

static inline long long microseconds(void)
{
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

#endif
