#ifndef KMSNAKE_UI_WIDGETS_BEST_FIGURE_H
#define KMSNAKE_UI_WIDGETS_BEST_FIGURE_H

/* The score to beat: today's best with the record under it, or one figure if they are equal. */

#include "ui/widgets/draw.h"

/* The record goes at the top of `below`, or if that has no room, in the box. */
void best_figure_draw(const struct layout *layout, struct rect box, struct rect below,
		      struct tally tally);

/* The same in one line, as far as it fits. */
void best_figure_draw_line(const struct layout *layout, struct rect box, struct tally tally);

/* "Today 63". */
struct phrase best_figure_phrase(enum language language, enum word label, int score);

#endif
