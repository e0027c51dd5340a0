#ifndef KMSNAKE_GAME_COMPUTER_H
#define KMSNAKE_GAME_COMPUTER_H

/* The rival in a match's empty seat. It is given what a person sees, the board, and so knows
 * neither the other player's remembered turns nor where the next food will fall. */

#include "kmsnake/base/board.h"
#include "kmsnake/base/random.h"

#define COMPUTER_LEVELS 3

struct computer {
	int level;            /* 1 to COMPUTER_LEVELS */
	struct random random; /* its own: for its detours, and to choose among equals */
};

/* After a round: a level up if that player lost it, and down if they won. -1 is a draw. */
void computer_adapt(struct computer *computer, int player, int winner);

/* The way for that player's snake to go. The board must hold two snakes and a food. */
enum direction computer_choose(struct computer *computer, const struct board *board, bool wrap,
			       int player);

#endif
