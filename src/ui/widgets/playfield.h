#ifndef KMSNAKE_UI_WIDGETS_PLAYFIELD_H
#define KMSNAKE_UI_WIDGETS_PLAYFIELD_H

/* All that is on screen while a game is played: the board, its figures, Pause and the D-pad. */

#include "ui/widgets/draw.h"

#define TARGET_PAUSE 1

/* Returns the board's box. */
struct rect playfield_draw(const struct layout *layout, const struct model *model);

#endif
