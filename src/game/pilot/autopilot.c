#include "kmsnake/game/autopilot.h"

#include <assert.h>
#include <limits.h>

/* The autopilot always holds a safe route, and spends a fixed effort a move on finding a cheaper
 * one. A search picks a deadline, the move on which to eat: the later it is, the more of the
 * tail will be gone by then and need not be respected. */

#define SEARCHES_PER_FOOD 16
#define WALKS_PER_SEARCH 6
#define SPARE_LAPS 2
/* Only their ratio matters. */
#define MOVE_COST 2
#define ZONE_COST 3

/* Two ways between the same cells differ by a multiple of this, unless one of them wraps. */
#define LAP 4
/* Eating on the first move leaves the tail where it is. */
#define TAIL_STANDS_STILL 1
#define UNREACHABLE INT16_MAX

struct route_search {
	int deadline;
	int moves_max;
	int16_t distances[BOARD_CELLS_MAX]; /* to the food */
};

void autopilot_init(struct autopilot *pilot)
{
	*pilot = (struct autopilot){0};
}

/* Breadth first from the food, through cells that will be free in time. Only a guide: it does not
 * see a route getting in its own way. */
static void measure_distances(const struct autopilot *pilot, struct route_search *search)
{
	const struct lanes *lanes = &pilot->lanes;
	int16_t *distances = search->distances;
	for (int cell = 0; cell < lanes->cell_count; cell++)
		distances[cell] = UNREACHABLE;
	distances[pilot->food] = 0;

	int16_t queue[BOARD_CELLS_MAX];
	queue[0] = (int16_t)pilot->food;
	for (int next = 0, count = 1; next < count; next++) {
		int cell = queue[next];
		int move_before = max_int(0, search->deadline - distances[cell] - 1);
		for (enum zone_kind kind = 0; kind < ZONE_KINDS; kind++) {
			int from = lanes->cells[cell].from[kind];
			if (from == NO_CELL || distances[from] != UNREACHABLE ||
			    trail_barrier(&pilot->trail, lanes, cell, kind) >= search->deadline)
				continue;
			if (from != pilot->trail.head &&
			    pilot->trail.cell_marks[from] > move_before)
				continue;
			distances[from] = (int16_t)(distances[cell] + 1);
			queue[count++] = (int16_t)from;
		}
	}
}

/* The moves, and the room that the snake takes up after them. A snake folded into few zones
 * leaves short ways to the next food; a zone counts for as long as it will stay occupied. */
static int route_cost(const struct trail *trail, const struct lanes *lanes)
{
	int zone_moves = 0;
	for (int zone = 0; zone < lanes->zone_count; zone++)
		zone_moves += max_int(0, trail->zone_marks[zone] - (trail->moves - 1));
	return MOVE_COST * trail->moves * trail->length + ZONE_COST * zone_moves;
}

static bool exit_is_clear(const struct trail *trail, const struct lanes *lanes, enum zone_kind kind)
{
	int cell = lanes->cells[trail->head].to[kind];
	return cell != NO_CELL && trail->cell_marks[cell] <= trail->moves + 1;
}

/* How long after the deadline the food would be reached by this exit; INT_MAX if it is shut. */
static int lateness(const struct trail *trail, const struct lanes *lanes,
		    const struct route_search *search, enum zone_kind kind)
{
	if (!exit_is_clear(trail, lanes, kind) ||
	    trail_debt_after(trail, lanes, kind) >= search->deadline)
		return INT_MAX;
	int distance = search->distances[lanes->cells[trail->head].to[kind]];
	return max_int(0, trail->moves + 1 + distance - search->deadline);
}

/* Heads for the food, at random where both exits are as good, and keeps the route if it is safe
 * and the cheapest so far. */
static void walk(struct autopilot *pilot, const struct route_search *search)
{
	const struct lanes *lanes = &pilot->lanes;
	struct trail trail = pilot->trail;
	struct route route = pilot->route;
	/* A fair coin would hardly ever follow the edge of the free space. */
	uint64_t liking_for_blocks = random_next(&pilot->random);
	while (trail.head != pilot->food) {
		int by_crossing = lateness(&trail, lanes, search, ZONE_CROSSING);
		int by_block = lateness(&trail, lanes, search, ZONE_BLOCK);
		if (min_int(by_crossing, by_block) == INT_MAX || trail.moves >= search->moves_max)
			return;
		bool to_block = by_block == by_crossing
					? random_next(&pilot->random) < liking_for_blocks
					: by_block < by_crossing;
		enum zone_kind kind = to_block ? ZONE_BLOCK : ZONE_CROSSING;
		route.exits[trail.moves] = (uint8_t)kind;
		trail_move(&trail, lanes, kind);
	}
	/* The tail stands still on the move that eats. */
	if (trail.debt > trail.moves - 1)
		return;
	route.length = trail.moves;
	route.cost = route_cost(&trail, lanes);
	if (route.cost < pilot->route.cost)
		pilot->route = route;
}

/* Tries one deadline, from the earliest that may be possible to a little after the route's. */
static void improve_route(struct autopilot *pilot)
{
	const struct trail *trail = &pilot->trail;
	int latest = pilot->route.length + SPARE_LAPS * LAP;
	int too_soon = max_int(pilot->too_soon, max_int(trail->moves, trail->debt));
	int choices = max_int(1, (latest - too_soon + LAP - 1) / LAP);
	struct route_search search = {.deadline =
					      latest - LAP * random_below(&pilot->random, choices)};
	search.moves_max = min_int(search.deadline + LAP, pilot->lanes.cell_count);
	measure_distances(pilot, &search);
	if (search.deadline < pilot->route.length &&
	    trail->moves + search.distances[trail->head] > search.deadline) {
		pilot->too_soon = search.deadline;
		return;
	}
	for (int i = 0; i < WALKS_PER_SEARCH; i++)
		walk(pilot, &search);
}

static void plan_route(struct autopilot *pilot, const struct board *board)
{
	struct point food = {0};
	board_find(board, CELL_FOOD, &food);
	pilot->food = board_index(board, food);
	trail_read(&pilot->trail, &pilot->lanes, board);
	pilot->route = (struct route){.cost = INT_MAX};
	pilot->too_soon = 0;

	/* This walk cannot fail: the rule always leaves an exit, and no cell comes twice. */
	struct route_search search = {.deadline = TAIL_STANDS_STILL,
				      .moves_max = pilot->lanes.cell_count};
	measure_distances(pilot, &search);
	walk(pilot, &search);
	assert(pilot->route.length > 0);

	for (int i = 0; i < SEARCHES_PER_FOOD; i++)
		improve_route(pilot);
}

enum direction autopilot_choose(struct autopilot *pilot, const struct board *board, bool wrap)
{
	struct lanes *lanes = &pilot->lanes;
	struct trail *trail = &pilot->trail;
	if (lanes->cell_count == 0)
		lanes_init(lanes, board, wrap);
	if (trail->moves == pilot->route.length)
		plan_route(pilot, board);
	else if (exit_is_clear(trail, lanes, ZONE_CROSSING) &&
		 exit_is_clear(trail, lanes, ZONE_BLOCK))
		improve_route(pilot);

	enum zone_kind kind = pilot->route.exits[trail->moves];
	enum direction direction = lanes->cells[trail->head].direction[kind];
	trail_move(trail, lanes, kind);
	return direction;
}
