#include "kmsnake/game/autopilot.h"

void autopilot_init(struct autopilot *pilot)
{
	*pilot = (struct autopilot){0};
}

static bool may_enter(const struct lanes *lanes, const struct trail *trail, int cell,
		      enum zone_kind kind, int gone)
{
	return trail->cell_marks[cell] <= gone && trail_barrier(trail, lanes, cell, kind) <= gone;
}

static void measure_distances(const struct lanes *lanes, const struct trail *trail, int food,
			      int distances[])
{
	int queue[BOARD_CELLS_MAX] = {food};
	for (int cell = 0; cell <= NO_CELL; cell++)
		distances[cell] = cell == food ? 0 : NO_CELL;
	for (int next = 0, count = 1; next < count; next++) {
		int cell = queue[next];
		for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++) {
			int from = lanes->cells[cell].from[kind];
			if (from == NO_CELL || distances[from] != NO_CELL ||
			    !may_enter(lanes, trail, cell, kind, 0))
				continue;
			distances[from] = distances[cell] + 1;
			queue[count++] = from;
		}
	}
}

/* With the tail taken to stand still, the rule leads through every free cell. */
static void plan_route(struct autopilot *pilot, const struct board *board)
{
	const struct lanes *lanes = &pilot->lanes;
	struct point at = {0};
	board_find(board, CELL_FOOD, &at);
	int food = at.y * board->width + at.x;
	struct trail trail;
	trail_read(&trail, lanes, board);
	int distances[BOARD_CELLS_MAX + 1];
	measure_distances(lanes, &trail, food, distances);
	pilot->route_length = pilot->moves_made = 0;
	while (trail.head != food) {
		const int16_t *to = lanes->cells[trail.head].to;
		enum zone_kind kind = distances[to[ZONE_BLOCK]] < distances[to[ZONE_CROSSING]];
		if (!may_enter(lanes, &trail, to[kind], kind, 0))
			kind = !kind;
		pilot->route[pilot->route_length++] = to[kind];
		trail_extend(&trail, lanes, to[kind]);
	}
}

enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap)
{
	(void)wrap;
	if (pilot->lanes.cell_count == 0)
		lanes_init(&pilot->lanes, board);
	if (pilot->moves_made == pilot->route_length)
		plan_route(pilot, board);
	struct point head = {0};
	board_find(board, CELL_HEAD, &head);
	int offset = pilot->route[pilot->moves_made++] - (head.y * board->width + head.x);
	if (offset == 1 || offset == -1)
		return offset > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
	return offset > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}
