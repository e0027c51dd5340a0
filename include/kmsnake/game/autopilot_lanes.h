#ifndef KMSNAKE_GAME_AUTOPILOT_LANES_H
#define KMSNAKE_GAME_AUTOPILOT_LANES_H

/* The traffic rules that keep the autopilot alive; docs/autopilot.md has the proof.
 *
 * Rows and columns are one-way lanes that alternate in direction. The board is cut into 2x2
 * blocks, and the four cells around a point where blocks meet are a crossing; with walls, all the
 * cells on the rim are one crossing, and so are all the crossings that touch one wall of a maze.
 * Blocks and crossings are zones. A cell is in one of each, and has two exits: one into another
 * block, one into another crossing.
 *
 * The rule: enter a zone that holds part of the snake only on the side where it was last left,
 * except that the crossing may always be entered if the block may not. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/board.h"

/* A cell is an index into board.cells. */
#define NO_CELL BOARD_CELLS_MAX
#define ZONES_MAX (BOARD_CELLS_MAX / 2)

/* A kind of zone, and of the exit that leads into one. */
enum zone_kind {
	ZONE_CROSSING,
	ZONE_BLOCK,
	ZONE_KINDS,
};

struct lane_cell {
	int16_t to[ZONE_KINDS], from[ZONE_KINDS]; /* NO_CELL beyond a wall */
	int16_t zone[ZONE_KINDS];
	uint8_t direction[ZONE_KINDS]; /* of `to` */
};

struct lanes {
	int cell_count, zone_count;
	struct lane_cell cells[BOARD_CELLS_MAX];
};

/* The snake as it was read, and the moves since. Marks count up from 1 at the tail, so until the
 * snake eats, a cell is free again on the move whose number is its mark. */
struct trail {
	int length;
	int head;
	int moves;
	int debt; /* the rule holds once the tail has left the cell with this mark */
	int16_t cell_marks[BOARD_CELLS_MAX]; /* 0 if never visited */
	int16_t zone_marks[ZONES_MAX];       /* the highest of its cells' */
};

/* Lays the lanes so that the head's row runs to the right, as a new snake does. */
void lanes_init(struct lanes *lanes, const struct board *board, bool wrap);

/* The snake on the board must obey the rule. */
void trail_read(struct trail *trail, const struct lanes *lanes, const struct board *board);

/* The rest is inline because the search spends its time there. */

/* The mark that bars entering this zone of `cell` at `cell`, or 0. */
static inline int trail_barrier(const struct trail *trail, const struct lanes *lanes, int cell,
				enum zone_kind kind)
{
	/* The way out on the same side is in the opposite lane. There is none beside a move along
	 * the rim or a wall, which stays in its crossing. */
	int way_out = lanes->cells[cell].from[!kind];
	int newest = trail->zone_marks[lanes->cells[cell].zone[kind]];
	return way_out == NO_CELL || trail->cell_marks[way_out] == newest ? 0 : newest;
}

/* The trail's debt once the head has taken an exit, which must not be a wall. */
static inline int trail_debt_after(const struct trail *trail, const struct lanes *lanes,
				   enum zone_kind kind)
{
	const int16_t *to = lanes->cells[trail->head].to;
	int debt = max_int(trail->debt, trail->cell_marks[to[kind]]);
	int barrier = trail_barrier(trail, lanes, to[kind], kind);
	if (barrier <= debt)
		return debt;
	bool only_way = kind == ZONE_CROSSING &&
			trail_barrier(trail, lanes, to[ZONE_BLOCK], ZONE_BLOCK) > debt;
	return only_way ? debt : barrier;
}

static inline void trail_mark_head(struct trail *trail, const struct lanes *lanes, int mark)
{
	trail->cell_marks[trail->head] = (int16_t)mark;
	for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++)
		trail->zone_marks[lanes->cells[trail->head].zone[kind]] = (int16_t)mark;
}

static inline void trail_move(struct trail *trail, const struct lanes *lanes, enum zone_kind kind)
{
	trail->debt = trail_debt_after(trail, lanes, kind);
	trail->head = lanes->cells[trail->head].to[kind];
	trail->moves++;
	trail_mark_head(trail, lanes, trail->length + trail->moves);
}

#endif
