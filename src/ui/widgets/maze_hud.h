#ifndef KMSNAKE_UI_WIDGETS_MAZE_HUD_H
#define KMSNAKE_UI_WIDGETS_MAZE_HUD_H

/* How a game of Maze stands, in figures. */

#include "ui/widgets/draw.h"

/* "Maze 4 · Mill". */
struct phrase maze_title(enum language language, const struct maze_set *set, int number);

/* The score and the foods eaten. The lives go in `left` or, if that is too low, over the score. The
 * bar and the best score go in `right`, as far as it has room; if it is empty, they follow the
 * lives. */
void maze_hud_draw(const struct layout *layout, const struct rect figures[2], struct rect left,
		   struct rect right, const struct model *model);

#endif
