#ifndef KMSNAKE_GFX_PICTURE_H
#define KMSNAKE_GFX_PICTURE_H

/* The owner's logo: the only thing on screen that is not drawn from shapes. */

#include <stdint.h>

#include "kmsnake/base/geometry.h"

struct picture_pixel {
	uint8_t red, green, blue, alpha; /* not premultiplied, as in a PNG */
};

struct picture {
	struct point size;
	const struct picture_pixel *pixels; /* row by row */
};

/* The largest size of the same shape that fits in `room`. */
struct point picture_fit(struct point size, struct point room);

/* The pixel `at` of the picture when it is scaled to `size`: the mean of what that pixel covers. */
struct picture_pixel picture_sample(const struct picture *picture, struct point size,
				    struct point at);

#endif
