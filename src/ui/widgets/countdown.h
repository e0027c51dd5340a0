#ifndef KMSNAKE_UI_WIDGETS_COUNTDOWN_H
#define KMSNAKE_UI_WIDGETS_COUNTDOWN_H

/* What lies on the board before the snakes set off: the number and, in a match, a name beside each
 * head. They keep off the heads and the apple, which the players are looking for. */

#include "ui/widgets/draw.h"

void countdown_draw(const struct layout *layout, struct rect board, const struct model *model);

#endif
