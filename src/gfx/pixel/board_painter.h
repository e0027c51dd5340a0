#ifndef KMSNAKE_GFX_PIXEL_BOARD_PAINTER_H
#define KMSNAKE_GFX_PIXEL_BOARD_PAINTER_H

#include "canvas.h"
#include "placement.h"

/* Where the board and its pieces fall: worked out once a frame, for all its tiles. */
struct board_plan {
	struct board_place place;
	struct rect opaque; /* the board hides whatever lies under this */
	struct piece_place pieces[PIECES_MAX];
	int ground_pieces; /* the first so many */
};

void board_plan(struct board_plan *plan, const struct scene *scene, const struct item *item);
void board_paint(const struct canvas *canvas, const struct scene *scene, const struct item *item,
		 const struct board_plan *plan);

#endif
