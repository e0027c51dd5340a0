#include "kmsnake/gfx/picture.h"

struct point picture_fit(struct point size, struct point room)
{
	if (size.x * room.y > size.y * room.x)
		return (struct point){room.x, max_int(1, size.y * room.x / size.x)};
	return (struct point){max_int(1, size.x * room.y / size.y), room.y};
}

/* Along one axis, pixel `at` of the result covers `from` units, and each of the source `to`. */
static uint64_t overlap(int at, int from, int source, int to)
{
	return (uint64_t)(min_int((at + 1) * from, (source + 1) * to) -
			  max_int(at * from, source * to));
}

struct picture_pixel picture_sample(const struct picture *picture, struct point size,
				    struct point at)
{
	struct point from = picture->size;
	uint64_t red = 0, green = 0, blue = 0, alpha = 0;
	for (int y = at.y * from.y / size.y; y * size.y < (at.y + 1) * from.y; y++) {
		for (int x = at.x * from.x / size.x; x * size.x < (at.x + 1) * from.x; x++) {
			struct picture_pixel pixel = picture->pixels[y * from.x + x];
			/* What is transparent has a colour too, which must not tint the edges. */
			uint64_t weight = overlap(at.x, from.x, x, size.x) *
					  overlap(at.y, from.y, y, size.y) * pixel.alpha;
			red += pixel.red * weight;
			green += pixel.green * weight;
			blue += pixel.blue * weight;
			alpha += weight;
		}
	}
	if (alpha == 0)
		return (struct picture_pixel){0};
	return (struct picture_pixel){(uint8_t)(red / alpha), (uint8_t)(green / alpha),
				      (uint8_t)(blue / alpha),
				      (uint8_t)(alpha / ((uint64_t)from.x * (uint64_t)from.y))};
}
