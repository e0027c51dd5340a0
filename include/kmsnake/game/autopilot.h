#ifndef KMSNAKE_GAME_AUTOPILOT_H
#define KMSNAKE_GAME_AUTOPILOT_H

/* Plays a one-player game from game_new() until the board is full. Both sides must be even. */

#include <stdbool.h>

#include "kmsnake/base/board.h"
#include "kmsnake/game/autopilot_lanes.h"

struct autopilot {
	struct lanes lanes;
	int route_length, moves_made;
	int16_t route[BOARD_CELLS_MAX];
};

/* Before each game. */
void autopilot_init(struct autopilot *pilot);

/* Once a step; the snake must then go that way. */
enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap);

#endif
