#ifndef KMSNAKE_GAME_AUTOPILOT_LANES_H
#define KMSNAKE_GAME_AUTOPILOT_LANES_H

/* The traffic rules that keep the autopilot alive; docs/autopilot.md has the proof.
 *
 * Rows and columns are one-way lanes that alternate in direction. The board is cut into 2x2
 * blocks, and the four cells around a point where blocks meet are a crossing; all the cells on the
 * rim are one crossing. Blocks and crossings are zones. A cell is in one of each, and has two
 * exits: one into another block, one into another crossing.
 *
 * The rule: a zone that holds part of the snake is entered only on the side where it was left. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/board.h"

/* Cells are indices into board.cells. */
#define NO_CELL BOARD_CELLS_MAX
#define ZONES_MAX (BOARD_CELLS_MAX / 2)

/* A kind of zone, and the kind of move that enters one. */
enum zone_kind {
	ZONE_CROSSING,
	ZONE_BLOCK,
	ZONE_KINDS,
};

struct lane_cell {
	int16_t to[ZONE_KINDS], from[ZONE_KINDS]; /* NO_CELL off the board */
	int16_t zone[ZONE_KINDS];
};

struct lanes {
	int cell_count;
	struct lane_cell cells[BOARD_CELLS_MAX];
};

/* Where the head has been. A mark counts up from 1 at the tail, and 0 is never, so a cell is free
 * again on the move whose number is its mark. */
struct trail {
	int head;
	int moves; /* since trail_read() */
	int length;
	int16_t cell_marks[BOARD_CELLS_MAX + 1]; /* NO_CELL is never free */
	int16_t zone_marks[ZONES_MAX];           /* the newest of its cells' */
};

/* Lays the lanes so that the head's row runs to the right. */
void lanes_init(struct lanes *lanes, const struct board *board);

void trail_read(struct trail *trail, const struct lanes *lanes, const struct board *board);

static inline void trail_extend(struct trail *trail, const struct lanes *lanes, int cell)
{
	int16_t mark = (int16_t)(trail->length + ++trail->moves);
	trail->head = cell;
	trail->cell_marks[cell] = mark;
	for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++)
		trail->zone_marks[lanes->cells[cell].zone[kind]] = mark;
}

/* The mark that the tail must have left before the rule allows this kind of move into `cell`. */
static inline int trail_barrier(const struct trail *trail, const struct lanes *lanes, int cell,
				enum zone_kind kind)
{
	/* The cell of the opposite lane, by which the snake leaves the zone on this side. There is
	 * none for a move along the rim, which enters no new zone. */
	int way_out = lanes->cells[cell].from[!kind];
	int newest = trail->zone_marks[lanes->cells[cell].zone[kind]];
	return way_out == NO_CELL || trail->cell_marks[way_out] == newest ? 0 : newest;
}

#endif
