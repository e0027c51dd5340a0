#ifndef KMSNAKE_UI_WIDGETS_REWIND_H
#define KMSNAKE_UI_WIDGETS_REWIND_H

/* The way out, on the board of a result. The board goes back to the last position that had one. The
 * snake then drives it, along a trail that ends in a tick, goes back, and drives it again. */

#include "ui/widgets/draw.h"

#define REWIND_AFTER_MS 1500 /* from when the dialog comes */

/* `shown_ms` is how long the dialog has been up. */
bool rewind_has_begun(const struct model *model, int64_t shown_ms);

/* How long until the board next changes by a whole cell, or begins to move; 0 for never. */
int64_t rewind_next_change(const struct model *model, int64_t shown_ms);

/* As draw_run, for the current game's run. */
struct rect rewind_draw_board(const struct layout *layout, struct rect room,
			      const struct model *model, int64_t shown_ms);

/* Says how far back it went, on the part of the board where that hides least. `above` is a line to
 * go above that, and `praise` one to go between; or "". */
void rewind_draw_caption(const struct layout *layout, struct rect board, const struct model *model,
			 const char *above, const char *praise);

#endif
