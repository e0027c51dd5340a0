#include "kmsnake/game/history.h"

#include <assert.h>
#include <string.h>

void history_clear(struct history *history)
{
	history->count = 0;
}

void history_add(struct history *history, const struct game *before, enum direction move)
{
	if (history->count == 2 * HISTORY_HALF) {
		history->oldest = history->midway;
		memcpy(history->moves, history->moves + HISTORY_HALF, HISTORY_HALF);
		history->count = HISTORY_HALF;
	}
	if (history->count == 0)
		history->oldest = game_forget_turns(*before, 0);
	if (history->count == HISTORY_HALF)
		history->midway = game_forget_turns(*before, 0);
	history->moves[history->count++] = (uint8_t)move;
}

int history_reach(const struct history *history)
{
	return min_int(history->count - 1, HISTORY_BACK_MAX);
}

struct game history_position(const struct history *history, int back)
{
	assert(back >= 0 && back <= history_reach(history));
	int end = history->count - 1 - back;
	int move = end < HISTORY_HALF ? 0 : HISTORY_HALF;
	struct game game = move ? history->midway : history->oldest;
	for (; move < end; move++)
		game = game_step(game_turn(game, 0, (enum direction)history->moves[move]));
	return game;
}

enum direction history_move(const struct history *history, int back)
{
	return (enum direction)history->moves[history->count - 1 - back];
}
