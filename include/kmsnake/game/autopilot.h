#ifndef KMSNAKE_GAME_AUTOPILOT_H
#define KMSNAKE_GAME_AUTOPILOT_H

/* Plays a one-player game from game_new() until the board is full. Both sides must be even. */

#include <stdbool.h>

#include "kmsnake/base/board.h"

struct autopilot {
	bool started;
	bool mirrored;
};

/* Before each game. */
void autopilot_init(struct autopilot *pilot);

/* Once a step; the snake must then go that way. */
enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap);

#endif
