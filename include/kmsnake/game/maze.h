#ifndef KMSNAKE_GAME_MAZE_H
#define KMSNAKE_GAME_MAZE_H

/* The walls of a board. They come in blocks of 2x2 cells, so every corridor has room for a U-turn,
 * and no food lies in a dead end. */

#include "kmsnake/base/board.h"

#define MAZE_SIDE 10 /* in blocks */
#define MAZE_BLOCK 2 /* cells to a block's side */
#define MAZE_OPEN_MIN 30
#define MAZE_NAME_SIZE 64
#define MAZES_MAX 64

#define MAZE_OPEN '.'
#define MAZE_WALL '#'

struct maze {
	char name[MAZE_NAME_SIZE]; /* may be "" */
	char rows[MAZE_SIDE][MAZE_SIDE + 1];
};

struct maze_set {
	int count;
	const struct maze *mazes; /* in the order played */
};

/* The files in mazes/. */
extern const struct maze_set built_in_mazes;

/* A maze can be played if it has MAZE_OPEN_MIN open blocks and neither of these finds one. */
int maze_count_open(const struct maze *maze);
bool maze_find_wall_at_start(const struct maze *maze, struct point *block);
bool maze_find_island(const struct maze *maze, struct point *block);

/* Puts the walls on a board of MAZE_SIDE * MAZE_BLOCK cells a side. */
void maze_lay(const struct maze *maze, struct board *board);

#endif
