#include "random_maze.h"

#include <string.h>

#include "kmsnake/base/random.h"

struct maze random_maze(uint64_t seed)
{
	struct random random = {~seed}; /* a game may have the same seed */
	struct maze maze = {0};
	for (int y = 0; y < MAZE_SIDE; y++)
		memset(maze.rows[y], MAZE_OPEN, MAZE_SIDE);
	int open = MAZE_OPEN_MIN + random_below(&random, MAZE_SIDE * MAZE_SIDE - MAZE_OPEN_MIN);
	while (maze_count_open(&maze) > open) {
		struct maze next = maze;
		int y = random_below(&random, MAZE_SIDE);
		next.rows[y][random_below(&random, MAZE_SIDE)] = MAZE_WALL;
		struct point block;
		if (!maze_find_wall_at_start(&next, &block) && !maze_find_island(&next, &block))
			maze = next;
	}
	return maze;
}
