#ifndef KMSNAKE_GFX_ANSI_H
#define KMSNAKE_GFX_ANSI_H

/* The escape sequences that take a terminal from the grid that it shows to the one wanted. */

#include <stddef.h>

#include "kmsnake/gfx/cell_painter.h"

#define ANSI_ROOM_MIN 128

/* What the terminal will hold once it has read all that was encoded. */
struct ansi_screen {
	enum colour_depth depth;
	bool known; /* if not, the next update starts by clearing it */
	struct point cursor;
	struct grid_style style;
	struct grid shown;
};

/* From the values of NO_COLOR, COLORTERM and TERM, each of which may be NULL. */
enum colour_depth ansi_colour_depth(const char *no_color, const char *colorterm, const char *term);

/* Also after anything else may have drawn on the terminal. */
void ansi_screen_init(struct ansi_screen *screen, enum colour_depth depth);

/* Encodes as many changed cells as fit in `room`, at least ANSI_ROOM_MIN, and returns the length:
 * 0 once nothing differs. `wanted` may change between calls, so a slow line skips pictures. */
size_t ansi_screen_update(struct ansi_screen *screen, const struct grid *wanted, char *out,
			  size_t room);

#endif
