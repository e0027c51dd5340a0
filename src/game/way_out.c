#include "kmsnake/game/way_out.h"

#define WORK_OF_SLICE 10000
#define MOVES_IN_THE_OPEN 5
#define WORK_OF_LOOK (3 * BOARD_CELLS_MAX)
#define WORK_OF_POSITION (2 * HISTORY_HALF * ESCAPE_WORK_OF_STEP)

static void go_back_to(struct way_out *way_out, const struct history *history, int back)
{
	way_out->back = back;
	way_out->stage = WAY_OUT_SEARCHES;
	way_out->result = back <= history_reach(history) ? SEARCH_GOES_ON : SEARCH_FAILED;
	if (way_out->result == SEARCH_FAILED)
		return;
	struct game position = history_position(history, back);
	escape_search_init(&way_out->search, &position);
}

void way_out_begin(struct way_out *way_out, const struct history *history)
{
	go_back_to(way_out, history, 0);
}

static int count_room(const struct game *game, const struct board_steps *steps)
{
	bool is_listed[BOARD_CELLS_MAX] = {false};
	int16_t list[BOARD_CELLS_MAX] = {(int16_t)board_index(&game->board, game->snakes[0].head)};
	int count = 1;
	for (int i = 0; i < count; i++) {
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			int16_t next = steps->to[list[i]][way];
			if (next != BOARD_WALLED && !is_listed[next] &&
			    !(game->board.cells[next] & CELL_SNAKE)) {
				is_listed[next] = true;
				list[count++] = next;
			}
		}
	}
	return count - 1;
}

/* It has room for its whole length, and an escape by a shortest path. */
static bool is_in_the_open(const struct game *game, int *work)
{
	if (game_is_over(game) || game_is_halted(game))
		return false;
	struct escape_search search;
	*work += WORK_OF_LOOK;
	escape_search_init(&search, game);
	return count_room(game, &search.steps) >= game->snakes[0].length &&
	       escape_search_step(&search, work) == SEARCH_FOUND;
}

static void drive(struct way_out *way_out, enum direction way)
{
	way_out->driven = game_step(game_turn(way_out->driven, 0, way));
	way_out->drive.moves[way_out->drive.length++] = (uint8_t)way;
}

static void follow_escape(struct way_out *way_out, int *work)
{
	const struct escape *escape = &way_out->search.escape;
	drive(way_out, (enum direction)escape->moves[way_out->drive.length]);
	if (is_in_the_open(&way_out->driven, work))
		way_out->stage = WAY_OUT_DRIVES_ON;
	else if (way_out->drive.length == escape->length)
		way_out->result = SEARCH_FOUND;
}

/* Straight on if it can, and only over cells that were empty when it set out. */
static void drive_on(struct way_out *way_out, int *work)
{
	static const unsigned quarter_turns[] = {0, 1, 3};
	const struct game *game = &way_out->driven;
	for (int i = 0; i < COUNT_OF(quarter_turns) && way_out->moves_to_go > 0; i++) {
		enum direction way = (game->snakes[0].heading + quarter_turns[i]) % DIRECTION_COUNT;
		struct game next = game_step(game_turn(*game, 0, way));
		if (board_get(&way_out->search.from.board, next.snakes[0].head) == CELL_FREE &&
		    is_in_the_open(&next, work)) {
			drive(way_out, way);
			way_out->moves_to_go--;
			return;
		}
	}
	way_out->result = SEARCH_FOUND;
}

static void search(struct way_out *way_out, const struct history *history, int *work)
{
	enum search_result result = escape_search_step(&way_out->search, work);
	if (result == SEARCH_FAILED) {
		go_back_to(way_out, history, way_out->back + 1);
		*work += WORK_OF_POSITION;
	} else if (result == SEARCH_FOUND) {
		way_out->stage = WAY_OUT_ESCAPES;
		way_out->drive.length = 0;
		way_out->driven = way_out->search.from;
		way_out->moves_to_go = MOVES_IN_THE_OPEN;
	}
}

void way_out_search(struct way_out *way_out, const struct history *history)
{
	for (int work = 0; work < WORK_OF_SLICE && way_out->result == SEARCH_GOES_ON;) {
		if (way_out->stage == WAY_OUT_SEARCHES)
			search(way_out, history, &work);
		else if (way_out->stage == WAY_OUT_ESCAPES)
			follow_escape(way_out, &work);
		else
			drive_on(way_out, &work);
	}
}
