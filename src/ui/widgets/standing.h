#ifndef KMSNAKE_UI_WIDGETS_STANDING_H
#define KMSNAKE_UI_WIDGETS_STANDING_H

/* How a game stands, in figures. */

#include "ui/widgets/draw.h"

/* Score and best, or each player's wins and length; and in `progress`, as far as it has room, the
 * speed or the length. */
void standing_draw(const struct layout *layout, const struct rect figures[2], struct rect progress,
		   const struct model *model);

#endif
