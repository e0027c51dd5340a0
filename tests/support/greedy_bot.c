#include "greedy_bot.h"

#include <limits.h>
#include <stdlib.h>

static bool find_next(const struct game *game, struct point from, enum direction way,
		      struct point *to)
{
	*to = game->params.wrap ? board_neighbour(&game->board, from, way)
				: point_moved(from, way, 1);
	return board_contains(&game->board, *to) && board_get(&game->board, *to) != CELL_WALL;
}

/* Round a maze's walls, or it would stay behind one for ever; but straight through the body. It
 * stops once it has passed the head. */
static void measure(const struct game *game, struct point food,
		    int16_t steps[BOARD_SIDE_MAX][BOARD_SIDE_MAX])
{
	struct point head = game->snakes[0].head;
	struct point queue[BOARD_CELLS_MAX];
	int count = 0;
	queue[count++] = food;
	steps[food.y][food.x] = 1;
	for (int i = 0; i < count && !point_equal(queue[i], head); i++) {
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			struct point to;
			if (!find_next(game, queue[i], way, &to) || steps[to.y][to.x])
				continue;
			steps[to.y][to.x] = (int16_t)(steps[queue[i].y][queue[i].x] + 1);
			queue[count++] = to;
		}
	}
}

enum direction greedy_bot_choose(const struct game *game, struct random *random)
{
	const struct snake *snake = &game->snakes[0];
	enum direction best = snake->heading;
	struct point food;
	if (!board_find(&game->board, CELL_FOOD, &food))
		return best;
	int16_t steps[BOARD_SIDE_MAX][BOARD_SIDE_MAX] = {0};
	if (game->params.mazes)
		measure(game, food, steps);
	int nearest = INT_MAX;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		struct point to;
		if (!find_next(game, snake->head, way, &to) ||
		    (board_get(&game->board, to) & CELL_SNAKE && !point_equal(to, snake->tail)))
			continue;
		int distance = abs(to.x - food.x) + abs(to.y - food.y);
		if (game->params.mazes)
			distance = steps[to.y][to.x] ? steps[to.y][to.x] : BOARD_CELLS_MAX;
		/* Chance settles a tie. */
		int rank = distance * DIRECTION_COUNT + random_below(random, DIRECTION_COUNT);
		if (rank < nearest) {
			nearest = rank;
			best = way;
		}
	}
	return best;
}
