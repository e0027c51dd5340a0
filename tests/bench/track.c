#include "track.h"

/* A cycle through every cell: to and fro across the board, and back up its first column. */
static enum direction way_from(struct point at)
{
	if (at.x == 0)
		return at.y == 0 ? DIRECTION_RIGHT : DIRECTION_UP;
	if (at.y % 2 == 0)
		return at.x == GAME_SIDE - 1 ? DIRECTION_DOWN : DIRECTION_RIGHT;
	return at.x == 1 && at.y < GAME_SIDE - 1 ? DIRECTION_DOWN : DIRECTION_LEFT;
}

void track_stage(struct machine *machine, int length, int tail_place)
{
	struct board board = {.width = GAME_SIDE, .height = GAME_SIDE};
	struct point at = {0, 0};
	enum direction came = DIRECTION_UP;
	for (int place = -tail_place; place < length + FOOD_AHEAD; place++) {
		if (place == length - 1)
			board_set(&board, at, cell_of_snake(0, came) | CELL_HEAD);
		else if (place >= 0 && place < length)
			board_set(&board, at, cell_of_snake(0, way_from(at)));
		else if (place == length - 1 + FOOD_AHEAD)
			board_set(&board, at, CELL_FOOD);
		came = way_from(at);
		at = point_moved(at, came, 1);
	}
	hook_board(&machine->app, &board);
}

void track_steer(struct machine *machine)
{
	const struct snake *snake = &machine_game(machine)->snakes[0];
	enum direction way = way_from(snake->head);
	if (way != snake->heading && snake->turn_count == 0)
		machine_key(machine, machine_key_for(machine, (enum action)way));
}
