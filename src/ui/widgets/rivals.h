#ifndef KMSNAKE_UI_WIDGETS_RIVALS_H
#define KMSNAKE_UI_WIDGETS_RIVALS_H

/* The two sides of a match: who they are, and how they stand. */

#include "ui/widgets/draw.h"

static inline enum colour rivals_colour(int player)
{
	return player ? COLOUR_RIVAL : COLOUR_BODY;
}

/* Each player's name, wins and length, in as much room as their box has. */
void rivals_draw(const struct layout *layout, const struct rect boxes[PLAYERS_MAX],
		 const struct model *model);

/* The steps that the round has left, and its number if there is room. */
void rivals_draw_clock(const struct layout *layout, struct rect area, const struct model *model);

/* "Player 1", "You" or "Computer", which is shortened if it is wider than `width`. */
struct phrase rivals_name(const struct layout *layout, const struct run *run, int player,
			  int width);

#endif
