#ifndef KMSNAKE_UI_WIDGETS_HUD_H
#define KMSNAKE_UI_WIDGETS_HUD_H

/* How a game stands, in figures. */

#include "ui/widgets/draw.h"

/* Score and best, or each player's wins and length. */
void hud_draw(const struct layout *layout, const struct rect figures[2], const struct model *model);

/* Those of a game of one; and in `progress`, as far as it has room, the speed, the length or the
 * lives. `other_side` is empty unless the board has room on both. */
void hud_draw_game(const struct layout *layout, const struct rect figures[2], struct rect progress,
		   struct rect other_side, const struct model *model);

#endif
