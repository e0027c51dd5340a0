#ifndef KMSNAKE_BASE_NUMBERS_H
#define KMSNAKE_BASE_NUMBERS_H

#include <stdint.h>

#define VOLUME_MAX 10 /* of the setting, and so of the mixer */

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Every time in the program is an int64_t of milliseconds on a monotonic clock. */
#define TIME_NEVER INT64_MAX
#define SECOND_MS INT64_C(1000)
#define MINUTE_MS (60 * SECOND_MS)
#define HOUR_MS (60 * MINUTE_MS)

static inline int64_t time_earlier(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t time_later(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return max_int(low, min_int(value, high));
}

/* value modulo count, never negative. */
static inline int wrap_int(int value, int count)
{
	return (value % count + count) % count;
}

#endif
