#ifndef KMSNAKE_UI_WIDGETS_REWIND_H
#define KMSNAKE_UI_WIDGETS_REWIND_H

/* The way out, on the board of a result: an arrow if the last position had one; otherwise the board
 * goes back to the position that had, and the escape is dotted in. */

#include "ui/widgets/draw.h"

#define REWIND_AFTER_MS 1500 /* from when the dialog comes */

bool rewind_has_arrow(const struct model *model, enum direction *way);

/* Whether there is, or may yet be, a position to go back to. */
bool rewind_may_come(const struct model *model);

/* `shown_ms` is how long the dialog has been up. */
bool rewind_has_begun(const struct model *model, int64_t shown_ms);

/* As draw_run, for the current game's run. */
struct rect rewind_draw_board(const struct layout *layout, struct rect room,
			      const struct model *model, int64_t shown_ms);

/* Says how far back it went, on the part of the board where that hides least. `above` is a line to
 * go above that, or "". */
void rewind_draw_caption(const struct layout *layout, struct rect board, const struct model *model,
			 const char *above);

#endif
