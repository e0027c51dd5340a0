#ifndef KMSNAKE_GAME_HISTORY_H
#define KMSNAKE_GAME_HISTORY_H

/* The latest positions of a one-player game, kept as an old position and the moves since. */

#include "kmsnake/game/game.h"

#define HISTORY_BACK_MAX 128
#define HISTORY_HALF (HISTORY_BACK_MAX + 1)

struct history {
	int count;          /* of moves */
	struct game oldest; /* before the first of them */
	struct game midway; /* takes its place when the older half is dropped */
	uint8_t moves[2 * HISTORY_HALF];
};

void history_clear(struct history *history);
void history_add(struct history *history, const struct game *before, enum direction move);

/* The largest `back` that may be asked for, or -1 before the first move. */
int history_reach(const struct history *history);

/* With `back` 0, the position from which the last move was made. */
struct game history_position(const struct history *history, int back);

/* The move that was made from there. */
enum direction history_move(const struct history *history, int back);

#endif
