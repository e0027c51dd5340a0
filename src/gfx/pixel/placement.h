#ifndef KMSNAKE_GFX_PIXEL_PLACEMENT_H
#define KMSNAKE_GFX_PIXEL_PLACEMENT_H

/* Where things fall in upright pixels. The painter and the damage both go by this. */

#include "kmsnake/gfx/scene.h"

/* A length in layout units, across and down; at least one pixel unless it is 0. */
struct point place_length(const struct view *view, int length);

/* How far a glyph may reach outside its advance. */
static inline int glyph_lean(int em)
{
	return em / 16;
}

/* Nothing of the item is painted outside this. */
struct rect place_item(const struct scene *scene, const struct item *item);

/* Where the pen starts for a text that is `width` pixels wide. */
int place_pen(const struct view *view, const struct item *item, int width);

/* A part of a box, in hundredths of it: its centre's offset from the box's, and its size. */
struct rect place_part(struct rect box, struct point offset, int size);

struct board_place {
	struct rect grid;
	struct point cell;  /* whole pixels */
	struct point frame; /* its thickness */
	struct point gap;   /* between the body and the side of its cell */
};

struct board_place place_board(const struct scene *scene, const struct item *item);

/* A cell's box, moved along `way` by `offset`, as a piece is. The cell may be off the board. */
struct rect place_cell(const struct board_place *place, struct point cell, enum direction way,
		       int offset);

/* As long as the limb, less its rounded start, and as wide as a cell. */
struct rect place_limb(const struct board_place *place, const struct piece *limb);

/* From the side of its cell to a limb of that size. */
struct point place_girth(const struct board_place *place, int size);

/* The box of any piece but a limb. */
struct rect place_sprite(const struct board_place *place, const struct piece *piece);

struct piece_place {
	struct rect box;   /* nothing of the piece is painted outside this, */
	struct point echo; /* or, if it hangs over an edge, outside the same box so far away */
};

struct piece_place place_piece(const struct board_place *place, const struct piece *piece);

#endif
