#include "kmsnake/game/autopilot_lanes.h"

#include <assert.h>

#define RIM_ZONE 0

static int16_t cell_at(const struct board *board, struct point at)
{
	return (int16_t)(board_contains(board, at) ? at.y * board->width + at.x : NO_CELL);
}

/* Blocks have the odd numbers and crossings the even ones. */
static int16_t zone_at(const struct board *board, struct point at, enum zone_kind kind)
{
	int columns = board->width / 2;
	if (kind == ZONE_BLOCK)
		return (int16_t)(2 * (at.y / 2 * columns + at.x / 2) + 1);
	if (!rect_contains((struct rect){1, 1, board->width - 2, board->height - 2}, at))
		return RIM_ZONE;
	return (int16_t)(2 * ((at.y + 1) / 2 * columns + (at.x + 1) / 2));
}

static struct lane_cell lay_cell(const struct board *board, struct point at, bool clockwise)
{
	enum direction row = (at.y % 2 == 0) == clockwise ? DIRECTION_RIGHT : DIRECTION_LEFT;
	enum direction column = (at.x % 2 == 0) == clockwise ? DIRECTION_UP : DIRECTION_DOWN;
	bool row_leaves_block = (row == DIRECTION_RIGHT) == (at.x % 2 == 1);
	struct lane_cell cell;
	for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++) {
		bool by_row = row_leaves_block == (kind == ZONE_BLOCK);
		cell.to[kind] = cell_at(board, point_moved(at, by_row ? row : column, 1));
		cell.from[kind] = cell_at(board, point_moved(at, by_row ? column : row, -1));
		cell.zone[kind] = zone_at(board, at, kind);
	}
	return cell;
}

void lanes_init(struct lanes *lanes, const struct board *board)
{
	assert(board->width % 2 == 0 && board->height % 2 == 0);
	struct point head = {0};
	board_find(board, CELL_HEAD, &head);
	lanes->cell_count = board->width * board->height;
	for (int i = 0; i < lanes->cell_count; i++)
		lanes->cells[i] = lay_cell(
			board, (struct point){i % board->width, i / board->width}, head.y % 2 == 0);
}

void trail_read(struct trail *trail, const struct lanes *lanes, const struct board *board)
{
	int16_t body[BOARD_CELLS_MAX];
	int length = 0;
	struct point at = {0};
	board_find(board, CELL_HEAD, &at);
	do
		body[length++] = cell_at(board, at);
	while (board_behind(board, at, &at));

	*trail = (struct trail){.length = length, .moves = -length};
	trail->cell_marks[NO_CELL] = INT16_MAX;
	while (length > 0)
		trail_extend(trail, lanes, body[--length]);
}
