#ifndef KMSNAKE_GFX_PIXEL_PIECE_PAINTER_H
#define KMSNAKE_GFX_PIXEL_PIECE_PAINTER_H

#include "canvas.h"
#include "placement.h"

/* `shift` moves it across the board, to where the part beyond a seam shows. */
void piece_paint(const struct canvas *canvas, const struct board_place *place,
		 const struct piece *piece, struct point shift);

#endif
