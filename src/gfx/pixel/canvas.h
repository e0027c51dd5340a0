#ifndef KMSNAKE_GFX_PIXEL_CANVAS_H
#define KMSNAKE_GFX_PIXEL_CANVAS_H

/* Shapes on one tile of the picture, in upright pixels. A pixel comes out the same whichever tile
 * it is painted in: that is what makes a partial redraw equal a full one. */

#include <stdint.h>

#include "kmsnake/gfx/masks.h"

struct canvas {
	uint32_t *pixels;
	struct rect tile; /* what `pixels` holds */
	struct rect clip; /* inside it */
	struct masks *masks;
	const struct swatch *palette;
};

static inline struct canvas canvas_clipped(const struct canvas *canvas, struct rect clip)
{
	struct canvas clipped = *canvas;
	clipped.clip = rect_intersection(canvas->clip, clip);
	return clipped;
}

void canvas_fill(const struct canvas *canvas, struct rect box, enum colour colour);
void canvas_rounded(const struct canvas *canvas, struct rect box, struct point radius,
		    enum colour colour);
void canvas_disc(const struct canvas *canvas, struct rect box, enum colour colour);
/* It widens along `way`: its sides lie `from` inside the box at the start, and `to` at the end. */
void canvas_wedge(const struct canvas *canvas, struct rect box, enum direction way, int from,
		  int to, enum colour colour);
void canvas_marker(const struct canvas *canvas, struct rect box, enum marker marker,
		   enum colour colour);
void canvas_picture(const struct canvas *canvas, struct rect box, const struct picture *picture);
void canvas_text(const struct canvas *canvas, struct point pen, struct point em, enum face face,
		 const char *text, enum colour colour);

#endif
