#ifndef KMSNAKE_UI_WIDGETS_COUNTDOWN_H
#define KMSNAKE_UI_WIDGETS_COUNTDOWN_H

/* What lies on the board before the snakes set off: the number, a name beside each head in a match,
 * and that of a maze just laid. They keep off the heads and the apple, which players look for. */

#include "ui/widgets/draw.h"

void countdown_draw(const struct layout *layout, struct rect board, const struct model *model);

/* While the snake waits: what to do, with the control in use. */
void countdown_draw_prompt(const struct layout *layout, struct rect board,
			   const struct model *model);

#endif
