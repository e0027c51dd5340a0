#include "kmsnake/game/autopilot_lanes.h"

#include <assert.h>

static int16_t cell_beside(const struct board *board, const struct board_steps *steps, int cell,
			   enum direction direction)
{
	int16_t beside = steps->to[cell][direction];
	return (int16_t)(beside == BOARD_WALLED || board->cells[cell] == CELL_WALL ? NO_CELL
										   : beside);
}

/* A crossing is numbered next to the block below and to the right of its centre. */
static int16_t zone_at(const struct board *board, bool wrap, struct point at, enum zone_kind kind)
{
	if (kind == ZONE_CROSSING) {
		at = (struct point){(at.x + 1) % board->width, (at.y + 1) % board->height};
		bool on_rim = !wrap && (at.x < 2 || at.y < 2);
		if (on_rim)
			at = (struct point){0, 0};
	}
	int block = at.y / 2 * (board->width / 2) + at.x / 2;
	return (int16_t)(block * ZONE_KINDS + (int)kind);
}

static struct lane_cell lay_cell(const struct board *board, const struct board_steps *steps,
				 bool wrap, int index, bool clockwise)
{
	struct point at = board_point(board, index);
	enum direction row = (at.y % 2 == 0) == clockwise ? DIRECTION_RIGHT : DIRECTION_LEFT;
	enum direction column = (at.x % 2 == 0) == clockwise ? DIRECTION_UP : DIRECTION_DOWN;
	bool row_leaves_block = (row == DIRECTION_RIGHT) == (at.x % 2 == 1);
	struct lane_cell cell;
	for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++) {
		/* Along any lane, the two kinds of move alternate. */
		bool leaves_by_row = row_leaves_block == (kind == ZONE_BLOCK);
		enum direction out = leaves_by_row ? row : column;
		enum direction in = leaves_by_row ? column : row;
		cell.direction[kind] = (uint8_t)out;
		cell.to[kind] = cell_beside(board, steps, index, out);
		cell.from[kind] = cell_beside(board, steps, index, direction_opposite(in));
		cell.zone[kind] = zone_at(board, wrap, at, kind);
	}
	return cell;
}

static void merge_crossings(struct lanes *lanes, int16_t from, int16_t into)
{
	for (int cell = 0; from != into && cell < lanes->cell_count; cell++)
		if (lanes->cells[cell].zone[ZONE_CROSSING] == from)
			lanes->cells[cell].zone[ZONE_CROSSING] = into;
}

/* Each cell of a walled block is in the crossing at one of its corners. */
static void merge_crossings_along_walls(struct lanes *lanes, const struct board *board)
{
	for (int cell = 0; cell < lanes->cell_count; cell++) {
		struct point at = board_point(board, cell);
		struct point first = {at.x / 2 * 2, at.y / 2 * 2};
		if (board->cells[cell] == CELL_WALL)
			merge_crossings(
				lanes, lanes->cells[cell].zone[ZONE_CROSSING],
				lanes->cells[board_index(board, first)].zone[ZONE_CROSSING]);
	}
}

void lanes_init(struct lanes *lanes, const struct board *board, bool wrap)
{
	assert(board->width % 2 == 0 && board->height % 2 == 0);
	struct point head = {0};
	board_find(board, CELL_HEAD, &head);
	lanes->cell_count = board_cell_count(board);
	lanes->zone_count = lanes->cell_count / 2;
	struct board_steps steps;
	board_list_steps(board, wrap, &steps);
	for (int cell = 0; cell < lanes->cell_count; cell++)
		lanes->cells[cell] = lay_cell(board, &steps, wrap, cell, head.y % 2 == 0);
	merge_crossings_along_walls(lanes, board);
}

/* NO_CELL at the tail. */
static int cell_behind(const struct lanes *lanes, const struct board *board, int cell)
{
	for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++) {
		int from = lanes->cells[cell].from[kind];
		if (from != NO_CELL &&
		    board->cells[from] == cell_of_snake(0, lanes->cells[from].direction[kind]))
			return from;
	}
	return NO_CELL;
}

void trail_read(struct trail *trail, const struct lanes *lanes, const struct board *board)
{
	struct point head = {0};
	board_find(board, CELL_HEAD, &head);
	int16_t body[BOARD_CELLS_MAX];
	int length = 0;
	for (int cell = board_index(board, head); cell != NO_CELL;
	     cell = cell_behind(lanes, board, cell))
		body[length++] = (int16_t)cell;

	*trail = (struct trail){.length = length};
	for (int mark = 1; mark <= length; mark++) {
		trail->head = body[length - mark];
		trail_mark_head(trail, lanes, mark);
	}
}
