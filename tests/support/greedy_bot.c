#include "greedy_bot.h"

#include <limits.h>
#include <stdlib.h>

/* Behind a wall it would circle for ever, so now and then it takes any safe cell. */
#define WANDERS_ONE_IN 12

enum direction greedy_bot_choose(const struct game *game, struct random *random)
{
	const struct board *board = &game->board;
	const struct snake *snake = &game->snakes[0];
	struct point food = {0};
	board_find(board, CELL_FOOD, &food);
	bool wanders = random_below(random, WANDERS_ONE_IN) == 0;
	enum direction best = snake->heading;
	int nearest = INT_MAX;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		struct point to = game->params.wrap ? board_neighbour(board, snake->head, way)
						    : point_moved(snake->head, way, 1);
		if (!board_contains(board, to) ||
		    (board_get(board, to) & ~CELL_FOOD && !point_equal(to, snake->tail)))
			continue;
		int distance = wanders ? 0 : abs(to.x - food.x) + abs(to.y - food.y);
		int rank = distance * DIRECTION_COUNT + random_below(random, DIRECTION_COUNT);
		if (rank < nearest) {
			nearest = rank;
			best = way;
		}
	}
	return best;
}
