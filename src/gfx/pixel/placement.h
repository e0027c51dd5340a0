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

struct board_place {
	struct rect grid;
	struct point cell;  /* whole pixels */
	struct point frame; /* its thickness */
};

struct board_place place_board(const struct scene *scene, const struct item *item);

/* A cell's box, held back against `heading` by what is left of the slide. The cell may be off the
 * board. */
struct rect place_cell(const struct board_place *place, struct point cell, enum direction heading,
		       int slide);

#endif
