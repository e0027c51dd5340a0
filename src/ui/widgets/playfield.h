#ifndef KMSNAKE_UI_WIDGETS_PLAYFIELD_H
#define KMSNAKE_UI_WIDGETS_PLAYFIELD_H

/* All that is on screen while a game is played: the board, its figures, Pause and the D-pad. */

#include "ui/screen.h"
#include "ui/widgets/draw.h"

/* A screen's `input`: Pause, Start or the button on the screen. Not confirm, since a player who has
 * just crashed is still pressing it. */
struct request playfield_take_pause(const struct context *context, const struct input *input);

/* Returns the board's box. */
struct rect playfield_draw(const struct layout *layout, const struct model *model);

#endif
