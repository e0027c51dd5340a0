#ifndef KMSNAKE_BASE_BOARD_H
#define KMSNAKE_BASE_BOARD_H

/* The grid that the rules play on, the score table keeps and the painters draw. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/geometry.h"

#define BOARD_SIDE_MIN 4
#define BOARD_SIDE_MAX 30
#define BOARD_CELLS_MAX (BOARD_SIDE_MAX * BOARD_SIDE_MAX)
#define BOARD_TEXT_SIZE (BOARD_CELLS_MAX + BOARD_SIDE_MAX + 1)
#define PLAYERS_MAX 2

/* A snake's cell points to the next cell toward its head; the head points the way it faces. */
enum cell_bits {
	CELL_FREE = 0,
	CELL_DIRECTION = 0x03,
	CELL_PLAYER_2 = 0x04,
	CELL_SNAKE = 0x08,
	CELL_HEAD = 0x10, /* together with CELL_SNAKE */
	CELL_FOOD = 0x20,
	CELL_WALL = 0x40, /* of a maze */
};

struct board {
	int width, height;
	uint8_t cells[BOARD_CELLS_MAX]; /* in row order, `width` to a row */
};

static inline uint8_t cell_of_snake(int player, enum direction direction)
{
	return (uint8_t)(CELL_SNAKE | (player ? CELL_PLAYER_2 : 0) | direction);
}

static inline enum direction cell_direction(uint8_t cell)
{
	return (enum direction)(cell & CELL_DIRECTION);
}

static inline int cell_player(uint8_t cell)
{
	return (cell & CELL_PLAYER_2) != 0;
}

static inline bool board_contains(const struct board *board, struct point at)
{
	return rect_contains((struct rect){0, 0, board->width, board->height}, at);
}

static inline int board_cell_count(const struct board *board)
{
	return board->width * board->height;
}

/* A cell's place in `cells`, and in any array that is laid out like it. */
static inline int board_index(const struct board *board, struct point at)
{
	return at.y * board->width + at.x;
}

static inline struct point board_point(const struct board *board, int index)
{
	return (struct point){index % board->width, index / board->width};
}

static inline uint8_t board_get(const struct board *board, struct point at)
{
	return board->cells[board_index(board, at)];
}

static inline void board_set(struct board *board, struct point at, uint8_t cell)
{
	board->cells[board_index(board, at)] = cell;
}

/* The next cell, coming in at the opposite edge if need be. */
static inline struct point board_neighbour(const struct board *board, struct point at,
					   enum direction direction)
{
	if (direction == DIRECTION_UP)
		at.y = (at.y ? at.y : board->height) - 1;
	else if (direction == DIRECTION_RIGHT)
		at.x = at.x + 1 < board->width ? at.x + 1 : 0;
	else if (direction == DIRECTION_DOWN)
		at.y = at.y + 1 < board->height ? at.y + 1 : 0;
	else
		at.x = (at.x ? at.x : board->width) - 1;
	return at;
}

/* For a search: the index of the cell that each step leads to, or BOARD_WALLED. */
#define BOARD_WALLED (-1)

struct board_steps {
	int16_t to[BOARD_CELLS_MAX][DIRECTION_COUNT];
};

void board_list_steps(const struct board *board, bool wrap, struct board_steps *steps);

/* The first cell that has all of `bits`. */
bool board_find(const struct board *board, uint8_t bits, struct point *at);

/* The cell that points to this one: the next toward the tail. False at the tail. */
bool board_behind(const struct board *board, struct point at, struct point *behind);

/* Reads rows of ".#*@><^v", each ended by `separator` (optional after the last). They must hold one
 * unbroken snake and at most one food. The head faces away from its neck.
 * Returns NULL, or what is wrong. */
const char *board_parse(struct board *board, const char *text, char separator);

/* The inverse, with a separator after every row. */
void board_format(const struct board *board, char separator, char out[BOARD_TEXT_SIZE]);

#endif
