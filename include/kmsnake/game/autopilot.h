#ifndef KMSNAKE_GAME_AUTOPILOT_H
#define KMSNAKE_GAME_AUTOPILOT_H

/* Plays a one-player game from game_new() until the board is full. Both sides must be even,
 * and any walls those of a valid maze. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/board.h"
#include "kmsnake/base/random.h"
#include "kmsnake/game/autopilot_lanes.h"

/* A safe way to the food from where the snake last ate, moves already made included. */
struct route {
	int length;
	int cost;
	uint8_t exits[BOARD_CELLS_MAX]; /* enum zone_kind */
};

struct autopilot {
	struct lanes lanes;
	struct trail trail;
	int food;
	struct route route;   /* the best so far */
	int too_soon;         /* the latest deadline found to be out of reach */
	struct random random; /* its own: it knows nothing of the game's */
};

/* Before each game. */
void autopilot_init(struct autopilot *pilot);

/* Once a step; the snake must then go that way. */
enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap);

#endif
