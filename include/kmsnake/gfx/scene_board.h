#ifndef KMSNAKE_GFX_SCENE_BOARD_H
#define KMSNAKE_GFX_SCENE_BOARD_H

/* A board as it is to be seen: skin, which lies still in its cell, and a few pieces, which move.
 * Every effect is one or the other, so the painters and the damage know of none. */

#include "kmsnake/base/board.h"
#include "kmsnake/gfx/theme.h"

#define CELL_LENGTH 256 /* the unit of positions between cells */
#define PIECES_MAX 64
#define SKIN_BULGE_SIZE 98 /* hundredths of a cell */

enum skin_shape {
	SKIN_LINKS = 0x0f, /* bit n: it reaches the cell's edge in direction n */
	SKIN_BEND = 0x10,
	SKIN_BULGE = 0x20,
};

/* All that is painted in a cell. One at a snake's end has a colour but no links, since pieces stand
 * in for it. A wall has COLOUR_WALL, and links to where it goes on. */
struct skin {
	_Alignas(uint32_t) uint8_t colour; /* enum colour */
	uint8_t shape;
	uint8_t trail; /* dots run to the edges named as in SKIN_LINKS */
	uint8_t unused;
};

enum piece_kind {
	PIECE_CRUMB, /* this and the next lie under the skin, and so hide nothing */
	PIECE_POINTS,
	PIECE_APPLE,
	PIECE_LIMB, /* a straight part of the body, from here on along `way` */
	PIECE_DISC,
	PIECE_HEAD,
	PIECE_ARROW, /* points along `way` */
	PIECE_TICK,
	PIECE_CROSS,
	PIECE_CRASH, /* this and the next may lie on the frame */
	PIECE_CROWN,
};

enum eyes {
	EYES_CALM,
	EYES_WIDE,
	EYES_CROSSED,
};

/* Pieces are compared byte by byte, so there is no padding. What hangs of a snake over an
 * edge of the board shows at the opposite one. */
struct piece {
	enum piece_kind kind;
	enum colour colour;
	struct point cell;
	enum direction way;
	int offset; /* from the middle of the cell, along `way` */
	int size;   /* in hundredths of a cell; of a limb, in hundredths of the body's width */

	int end_size, length; /* a limb's */
	int is_rounded;       /* where it starts */

	enum direction look; /* a head's */
	enum eyes eyes;
	int is_gaping;

	struct point shift; /* after `offset`, and in its unit; not for a limb */
	int points;
};

static inline bool piece_is_on_ground(const struct piece *piece)
{
	return piece->kind <= PIECE_POINTS;
}

static inline bool piece_may_leave_grid(const struct piece *piece)
{
	return piece->kind >= PIECE_CRASH;
}

struct scene_board {
	struct board grid;
	struct skin skin[BOARD_CELLS_MAX]; /* like grid.cells */
	bool bulges[BOARD_CELLS_MAX];
	bool is_plain; /* the skin follows from `grid` and `bulges` alone: no wave, and no trail */
	bool wrap;
	int piece_count;
	struct piece pieces[PIECES_MAX]; /* from back to front */
};

static inline uint8_t skin_link(enum direction direction)
{
	return (uint8_t)(1U << direction);
}

#endif
