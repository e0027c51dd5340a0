#ifndef KMSNAKE_GFX_PIXEL_COPY_OUT_H
#define KMSNAKE_GFX_PIXEL_COPY_OUT_H

#include "kmsnake/gfx/painter.h"

/* The longest row, on the panel, of a tile that is turned. */
#define COPY_OUT_ROW_MAX 512

/* Turns and converts an upright tile into its place. The surface is only written, a row at a time
 * and forward, which is what write-combined memory needs to be quick. */
void copy_out(const uint32_t *pixels, struct rect tile, const struct view *view,
	      const struct surface *surface);

#endif
