#include "kmsnake/game/maze.h"

#include <assert.h>

#define BLOCKS (MAZE_SIDE * MAZE_SIDE)

/* The snake starts in the first two, with the next two to run in. It lies along the side of the
 * last two, which it could cut off if either were a wall. */
static const struct point start[] = {{4, 5}, {5, 5}, {6, 5}, {7, 5}, {4, 4}, {5, 4}};

static bool is_open(const struct maze *maze, struct point block)
{
	return rect_contains((struct rect){0, 0, MAZE_SIDE, MAZE_SIDE}, block) &&
	       maze->rows[block.y][block.x] == MAZE_OPEN;
}

static struct point block_at(int index)
{
	return (struct point){index % MAZE_SIDE, index / MAZE_SIDE};
}

int maze_count_open(const struct maze *maze)
{
	int count = 0;
	for (int i = 0; i < BLOCKS; i++)
		count += is_open(maze, block_at(i));
	return count;
}

bool maze_find_wall_at_start(const struct maze *maze, struct point *block)
{
	for (int i = 0; i < COUNT_OF(start); i++) {
		*block = start[i];
		if (!is_open(maze, *block))
			return true;
	}
	return false;
}

/* Walls up all that can be reached from the start, without wrap. What stays open is an island. */
bool maze_find_island(const struct maze *maze, struct point *block)
{
	struct maze rest = *maze;
	struct point queue[BLOCKS] = {start[0]};
	rest.rows[start[0].y][start[0].x] = MAZE_WALL;
	for (int next = 0, count = 1; next < count; next++) {
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			struct point beside = point_moved(queue[next], way, 1);
			if (is_open(&rest, beside)) {
				rest.rows[beside.y][beside.x] = MAZE_WALL;
				queue[count++] = beside;
			}
		}
	}
	for (int i = 0; i < BLOCKS; i++) {
		*block = block_at(i);
		if (is_open(&rest, *block))
			return true;
	}
	return false;
}

void maze_lay(const struct maze *maze, struct board *board)
{
	assert(board->width == MAZE_SIDE * MAZE_BLOCK && board->height == board->width);
	for (int y = 0; y < board->height; y++)
		for (int x = 0; x < board->width; x++)
			if (!is_open(maze, (struct point){x / MAZE_BLOCK, y / MAZE_BLOCK}))
				board_set(board, (struct point){x, y}, CELL_WALL);
}
