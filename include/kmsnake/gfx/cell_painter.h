#ifndef KMSNAKE_GFX_CELL_PAINTER_H
#define KMSNAKE_GFX_CELL_PAINTER_H

/* Scenes that were laid out in columns and rows, to a grid of characters. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/gfx/scene.h"

#define GRID_COLUMNS_MAX 512
#define GRID_ROWS_MAX 160
#define GRID_SECOND_HALF 0 /* the character of a cell that the wide one before it covers */

enum grid_emphasis {
	GRID_BOLD = 1,
	GRID_UNDERLINED = 2,
	GRID_REVERSED = 4,
};

struct grid_style {
	uint8_t ink, paper; /* enum colour; COLOUR_NONE is the terminal's own */
	uint8_t emphasis;
};

struct grid_cell {
	uint32_t character;
	struct grid_style style;
};

/* Too large for the stack. Only the part in use is ever touched. */
struct grid {
	struct point size;
	const struct theme *theme;
	struct grid_cell cells[GRID_COLUMNS_MAX * GRID_ROWS_MAX]; /* size.x to a row */
};

enum colour_depth {
	COLOUR_DEPTH_NONE,
	COLOUR_DEPTH_16,
	COLOUR_DEPTH_256,
	COLOUR_DEPTH_TRUE,
};

struct grid_abilities {
	enum colour_depth depth;
	bool ascii_only;
};

/* Paints the whole grid, at the size that it has. What falls outside is clipped. */
void cell_painter_paint(struct grid *grid, const struct scene *scene,
			struct grid_abilities abilities);

#endif
