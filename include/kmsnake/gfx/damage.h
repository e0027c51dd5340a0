#ifndef KMSNAKE_GFX_DAMAGE_H
#define KMSNAKE_GFX_DAMAGE_H

#include "kmsnake/gfx/font.h"
#include "kmsnake/gfx/scene.h"

#define DAMAGE_RECTS_MAX 16

/* In panel pixels. The rectangles do not overlap. */
struct damage {
	int count;
	struct rect rects[DAMAGE_RECTS_MAX];
};

/* Every pixel in which the two pictures may differ. With `held` NULL, the whole panel. */
void damage_between(struct damage *damage, const struct font *font, const struct scene *held,
		    const struct scene *wanted);

#endif
