#include <assert.h>
#include <string.h>

#include "fuzz/checks.h"
#include "kmsnake/game/autopilot.h"
#include "kmsnake/store/maze_file.h"

#define FOODS 3

/* The autopilot asserts that it has a route, which it has not in a maze with an island. */
static void check_can_be_played(const struct maze *maze)
{
	static struct autopilot pilot;
	struct game_params params = game_params_of(RULES_MAZE, false, 1);
	params.mazes = &(struct maze_set){1, maze};
	struct game game = game_new(params, 1);
	autopilot_init(&pilot);
	while (game.foods < FOODS) {
		game = game_step(game_turn(game, 0, autopilot_choose(&pilot, &game.board, false)));
		assert(game.snakes[0].fate == FATE_ALIVE);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct maze maze;
	char text[MAZE_FAULT_TEXT_SIZE];
	struct maze_fault fault = maze_parse(&maze, (const char *)data, size);
	if (fault.cause) {
		assert(fault.line >= 1 && (size_t)fault.line <= size + 1);
		assert(strchr(maze_fault_text(fault, text), ';'));
		return 0;
	}
	assert(strnlen(maze.name, sizeof maze.name) < sizeof maze.name);
	for (const char *at = maze.name; *at; at++)
		assert((unsigned char)*at >= ' ');
	check_can_be_played(&maze);
	return 0;
}
