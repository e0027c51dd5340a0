#include "kmsnake/game/escape.h"

#include <string.h>

#define NODES_MAX 2000
#define NO_FOOD (-1)

void escape_search_init(struct escape_search *search, const struct game *from)
{
	const struct board *board = &from->board;
	const struct snake *snake = &from->snakes[0];
	search->from = *from;
	search->escape.length = search->nodes = 0;
	struct point at;
	search->food = board_find(board, CELL_FOOD, &at) ? board_index(board, at) : NO_FOOD;
	board_list_steps(board, from->params.wrap, &search->steps);

	memset(search->marks, 0, sizeof search->marks);
	at = snake->tail;
	for (int mark = 1; mark <= snake->length; mark++) {
		search->marks[board_index(board, at)] = (int16_t)mark;
		at = board_neighbour(board, at, cell_direction(board_get(board, at)));
	}
	search->heads[0] = (int16_t)board_index(board, snake->head);
	search->tried[0] = 0;
}

/* The free cells that the head can reach, each by a shortest path. */
struct flood {
	int count;
	struct reached {
		int16_t cell;
		int16_t from;    /* an index into this list */
		int16_t arrival; /* the number of the move */
		uint8_t way;
		bool fed; /* and so the tail is a move late */
	} list[BOARD_CELLS_MAX];
	bool is_listed[BOARD_CELLS_MAX];
};

/* The search does not know where the next food will lie, and that food may be in the way. If a
 * food clears the maze or wins the game, the escape ends there. */
static bool play_through(const struct game *from, struct escape *escape)
{
	struct game game = *from;
	for (int i = 0; i < escape->length; i++) {
		game = game_step(game_turn(game, 0, (enum direction)escape->moves[i]));
		const struct snake *snake = &game.snakes[0];
		if (snake_has_crashed(snake) || snake->heading != escape->moves[i])
			return false;
		if (game_is_halted(&game) || game_is_over(&game))
			escape->length = i + 1;
	}
	return true;
}

/* Tries the moves so far, then the flood's path to `last`, then `way`. */
static bool try_ending(struct escape_search *search, const struct flood *flood,
		       const struct reached *last, enum direction way)
{
	struct escape escape = search->escape;
	escape.length = last->arrival + 1;
	escape.moves[last->arrival] = (uint8_t)way;
	for (; last != flood->list; last = &flood->list[last->from])
		escape.moves[last->arrival - 1] = last->way;
	if (!play_through(&search->from, &escape))
		return false;
	search->escape = escape;
	return true;
}

/* SEARCH_FAILED here is a dead end. */
static enum search_result look_around(struct escape_search *search, int *work)
{
	int moves = search->escape.length;
	bool fed = search->food != NO_FOOD && search->marks[search->food];
	struct flood flood;
	memset(flood.is_listed, 0, sizeof flood.is_listed);
	flood.list[0] = (struct reached){search->heads[moves], 0, (int16_t)moves, 0, fed};
	flood.count = 1;
	int soonest = INT16_MAX;
	bool has_tried = false;
	for (int16_t i = 0; i < flood.count; i++, ++*work) {
		const struct reached *here = &flood.list[i];
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			int16_t next = search->steps.to[here->cell][way];
			if (next == BOARD_WALLED || flood.is_listed[next])
				continue;
			int mark = search->marks[next];
			int16_t arrival = (int16_t)(here->arrival + 1);
			if (mark == 0) {
				flood.is_listed[next] = true;
				flood.list[flood.count++] =
					(struct reached){next, i, arrival, (uint8_t)way,
							 here->fed || next == search->food};
				continue;
			}
			soonest = min_int(soonest, mark);
			if (has_tried || mark + here->fed > arrival)
				continue;
			has_tried = true;
			*work += arrival * ESCAPE_WORK_OF_STEP;
			if (try_ending(search, &flood, here, way))
				return SEARCH_FOUND;
		}
	}
	/* The food's cell gains no time. */
	fed |= search->food != NO_FOOD && flood.is_listed[search->food];
	return soonest + fed <= moves + flood.count ? SEARCH_GOES_ON : SEARCH_FAILED;
}

static bool is_free(const struct escape_search *search, int cell)
{
	return cell != BOARD_WALLED && search->marks[cell] == 0;
}

static int count_exits(const struct escape_search *search, int cell)
{
	int exits = 0;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++)
		exits += is_free(search, search->steps.to[cell][way]);
	return exits;
}

/* Takes the untried move to the most enclosed cell, which leaves the rest of the room whole. */
static bool go_on(struct escape_search *search)
{
	int moves = search->escape.length;
	const int16_t *neighbours = search->steps.to[search->heads[moves]];
	enum direction best = DIRECTION_COUNT;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++)
		if (!(search->tried[moves] & 1U << way) && is_free(search, neighbours[way]) &&
		    (best == DIRECTION_COUNT ||
		     count_exits(search, neighbours[way]) < count_exits(search, neighbours[best])))
			best = way;
	if (best == DIRECTION_COUNT)
		return false;
	search->tried[moves] |= (uint8_t)(1U << best);
	search->escape.moves[moves] = (uint8_t)best;
	search->escape.length = ++moves;
	search->heads[moves] = neighbours[best];
	search->tried[moves] = 0;
	search->marks[neighbours[best]] = (int16_t)(search->from.snakes[0].length + moves);
	return true;
}

static bool go_back(struct escape_search *search)
{
	if (search->escape.length == 0)
		return false;
	search->marks[search->heads[search->escape.length--]] = 0;
	return true;
}

enum search_result escape_search_step(struct escape_search *search, int *work)
{
	*work += ESCAPE_WORK_OF_STEP;
	enum search_result result = look_around(search, work);
	if (result == SEARCH_FOUND)
		return result;
	if (++search->nodes == NODES_MAX || (result == SEARCH_FAILED && !go_back(search)))
		return SEARCH_FAILED;
	while (!go_on(search))
		if (!go_back(search))
			return SEARCH_FAILED;
	return SEARCH_GOES_ON;
}
