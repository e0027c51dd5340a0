#ifndef KMSNAKE_UI_WIDGETS_BOARD_LAYOUT_H
#define KMSNAKE_UI_WIDGETS_BOARD_LAYOUT_H

/* Where things go around a game's board. A box for which there is no room is empty. */

#include "ui/widgets/menu.h"

struct board_layout {
	struct rect board;
	struct rect figures[2];
	struct rect corner; /* beside the figures, when they lie in a strip above the board */
	struct rect aside;  /* under the first figure, when the board stands in the middle */
	struct rect rest;
	bool words_on_board; /* `rest` has room for buttons only */
};

/* The board as large as the figures let it be. */
struct board_layout board_layout_for_play(const struct layout *layout, bool wants_corner);

/* How the room that board_layout_for_play leaves is shared out. */
struct board_controls {
	struct rect pause, status;
	struct rect dpad; /* a finger's width or more from `pause` */
	struct rect spare;
};

/* It may move the figures, so that they stand between Pause and the D-pad. */
struct board_controls board_layout_controls(const struct layout *layout, struct board_layout *boxes,
					    const struct model *model);

/* Room for a menu and a heading. The board stays where it was if it can: between `aside` and
 * `rest`, or under a strip of figures. Only in that strip have the figures a place of their own. */
struct board_layout board_layout_for_menu(const struct layout *layout, const struct menu *menu);

/* For a result. The board always stays, since the player is looking at it. */
struct board_layout board_layout_for_result(const struct layout *layout, const struct model *model,
					    const struct menu *menu);

/* A list in `rest`, a row of buttons in `corner` and, if the page is wide, a board. */
struct board_layout board_layout_for_list(const struct layout *layout);

#endif
