#ifndef KMSNAKE_GFX_PAINTER_H
#define KMSNAKE_GFX_PAINTER_H

/* Scenes to pixels. It paints a tile of ordinary memory, then turns and converts it on the way
 * out: the surface, which may be write-combined, is never read. */

#include <stddef.h>
#include <stdint.h>

#include "kmsnake/gfx/masks.h"
#include "kmsnake/gfx/scene.h"

#define PAINTER_TILE_PIXELS 32768
#define DAMAGE_RECTS_MAX 16

/* In panel pixels. The rectangles do not overlap. */
struct damage {
	int count;
	struct rect rects[DAMAGE_RECTS_MAX];
};

/* Every pixel in which the two pictures may differ. With `held` NULL, the whole panel. */
void damage_between(struct damage *damage, const struct font *font, const struct scene *held,
		    const struct scene *wanted);

enum pixel_format {
	PIXEL_XRGB8888,
	PIXEL_RGB565,
	PIXEL_PACKED, /* any other, as the surface's `packing` says; slower */
};

#define PIXEL_CHANNEL_BITS_MAX 16

struct pixel_channel {
	uint32_t offset, length; /* in bits, from the least significant */
};

struct pixel_packing {
	uint32_t bytes;                               /* 2, 3 or 4, the least significant first */
	struct pixel_channel red, green, blue, alpha; /* alpha is made opaque, and may be empty */
};

/* As large as the panel of the scene's view. */
struct surface {
	void *pixels;
	size_t pitch; /* bytes */
	enum pixel_format format;
	struct pixel_packing packing;
};

static inline size_t surface_pixel_bytes(const struct surface *surface)
{
	if (surface->format == PIXEL_PACKED)
		return surface->packing.bytes;
	return surface->format == PIXEL_RGB565 ? 2 : 4;
}

/* Too large for the stack. Only the part in use is ever touched. */
struct painter {
	struct masks masks;
	uint32_t tile[PAINTER_TILE_PIXELS];
};

void painter_init(struct painter *painter);
void painter_paint(struct painter *painter, const struct scene *scene, const struct damage *damage,
		   const struct surface *surface);

#endif
