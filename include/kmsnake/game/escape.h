#ifndef KMSNAKE_GAME_ESCAPE_H
#define KMSNAKE_GAME_ESCAPE_H

/* An escape is a series of legal moves that brings the head onto a cell that the body has left.
 * From there the snake could follow its own tail.
 *
 * The search is depth first. At each node it floods the room around the head. If a shortest path
 * arrives late enough at a cell of the body, that is the escape. If the room is too small to wait
 * in, the node is a dead end. Otherwise the snake gains time, keeping close to the walls. */

#include "kmsnake/game/game.h"

/* Work is counted in cells visited. A game_step, or a node by itself, costs about this many. */
#define ESCAPE_WORK_OF_STEP 16

struct escape {
	int length;
	uint8_t moves[BOARD_CELLS_MAX]; /* enum direction */
};

enum search_result {
	SEARCH_FAILED,
	SEARCH_GOES_ON,
	SEARCH_FOUND,
};

/* A cell is an index into board.cells. */
struct escape_search {
	struct game from;
	struct escape escape; /* the moves so far */
	int nodes;
	int food;
	struct board_steps steps;
	/* 0 if free. Until the snake eats, the number of the first move that may enter the cell. */
	int16_t marks[BOARD_CELLS_MAX];
	int16_t heads[BOARD_CELLS_MAX]; /* after each number of moves */
	uint8_t tried[BOARD_CELLS_MAX]; /* from there, a bit for each direction */
};

/* `from` is a one-player game with no turn remembered. */
void escape_search_init(struct escape_search *search, const struct game *from);

/* Looks at one node, and adds the cost to `work`. An escape that is found has been played through
 * by game_step. */
enum search_result escape_search_step(struct escape_search *search, int *work);

#endif
