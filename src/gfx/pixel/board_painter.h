#ifndef KMSNAKE_GFX_PIXEL_BOARD_PAINTER_H
#define KMSNAKE_GFX_PIXEL_BOARD_PAINTER_H

#include "canvas.h"

/* Where the board hides all that is behind it; perhaps nowhere. */
struct rect board_opaque_box(const struct scene *scene, const struct item *item);

/* Costs only the cells that the canvas shows. */
void board_paint(const struct canvas *canvas, const struct scene *scene, const struct item *item);

#endif
