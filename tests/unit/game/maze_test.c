#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/game/game.h"

static struct game new_game(bool wrap)
{
	return game_new(game_params_of(RULES_MAZE, wrap, 1), 1);
}

/* The snake never grows past 4, so that it can go on eating in the room at the start. */
static struct game eat(struct game game)
{
	struct game fresh = game_new(game.params, 1);
	game.board = fresh.board;
	game.snakes[0] = fresh.snakes[0];
	struct point food;
	cr_assert(board_find(&game.board, CELL_FOOD, &food));
	board_set(&game.board, food, CELL_FREE);
	board_set(&game.board, point_moved(game.snakes[0].head, DIRECTION_RIGHT, 1), CELL_FOOD);
	return game_step(game);
}

static struct game crash(struct game game)
{
	while (game.snakes[0].fate == FATE_ALIVE)
		game = game_step(game);
	return game;
}

static void assert_starts(const struct game *game, const struct maze *maze)
{
	struct point food;
	cr_assert_eq(game_maze(game), maze);
	cr_assert(!game_is_halted(game) && !game_is_over(game));
	cr_assert_eq(game->snakes[0].length, GAME_START_LENGTH);
	cr_assert(point_equal(game->snakes[0].head, (struct point){10, 10}));
	cr_assert(board_find(&game->board, CELL_FOOD, &food));
	for (struct point at = {0}; at.y < GAME_SIDE; at.y++)
		for (at.x = 0; at.x < GAME_SIDE; at.x++)
			if ((board_get(&game->board, at) == CELL_WALL) !=
			    (maze->rows[at.y / 2][at.x / 2] == '#'))
				cr_assert_fail("cell %d,%d of %s", at.x, at.y, maze->name);
}

Test(maze, each_takes_more_foods_at_more_speed_and_the_set_repeats_until_999_wins)
{
	struct game game = new_game(false);
	int score = 0;
	for (int n = 1; !game_is_over(&game); n++, game = game_step(game)) {
		cr_assert_eq(game.maze, n);
		assert_starts(&game, &built_in_mazes.mazes[(n - 1) % 16]);
		for (int foods = min_int(5 + 5 * n, 45); foods > 0 && score < 999; foods--) {
			cr_assert_not(game_is_halted(&game) || game_is_over(&game));
			cr_assert_eq(game_step_ms(&game), max_int(70, 180 - 10 * n));
			game = eat(game);
			cr_assert_eq(game_score(&game), ++score);
		}
		struct point food;
		cr_assert_not(board_find(&game.board, CELL_FOOD, &food));
		cr_assert_eq(game_is_halted(&game), score < 999);
	}
	cr_assert_eq(game.snakes[0].fate, FATE_WON);
	cr_assert_eq(game_score(&game), 999);
	cr_assert_eq(game.lives, 3);
}

Test(maze, a_crash_costs_a_life_and_keeps_the_foods_and_the_third_ends_the_game)
{
	struct game game = eat(eat(new_game(false)));
	for (int lives = 2; lives > 0; lives--) {
		game = crash(game);
		cr_assert(game_is_halted(&game) && !game_is_over(&game));
		cr_assert_eq(game.lives, lives);
		int foods = game.foods;
		game = game_step(game_turn(game, 0, DIRECTION_UP));
		assert_starts(&game, &built_in_mazes.mazes[0]);
		cr_assert_eq(game.snakes[0].turn_count, 0);
		cr_assert(foods >= 2 && game.maze_foods == foods && game_score(&game) == foods);
	}
	game = crash(game);
	cr_assert(game_is_over(&game) && !game_is_halted(&game));
	cr_assert_eq(game_step(game).lives, 0);
}

Test(maze, a_wall_is_fatal_across_the_seam_too)
{
	struct board board;
	cr_assert_null(board_parse(&board, "##../##../#>>@/...*", '/'));
	struct game game = game_from_board(&board, game_params_of(RULES_MAZE, true, 1), 1);
	game = game_step(game);
	cr_assert_eq(game.snakes[0].fate, FATE_WALL);
	cr_assert(point_equal(game.snakes[0].target, (struct point){0, 2}));
}

Test(maze, a_halted_game_can_be_abandoned)
{
	struct game game = game_abandon(crash(new_game(false)));
	cr_assert(game_is_over(&game));
	cr_assert_eq(game_step(game).snakes[0].fate, FATE_ABANDONED);
}

Test(maze, a_match_has_the_open_board_and_classics_speed)
{
	struct game maze = game_new(game_params_of(RULES_MAZE, false, 2), 1);
	struct game classic = game_new(game_params_of(RULES_CLASSIC, false, 2), 1);
	cr_assert_arr_eq(&maze.board, &classic.board, sizeof maze.board);
	for (int length = GAME_START_LENGTH; length < 80; length++) {
		maze.snakes[0].length = classic.snakes[0].length = length;
		cr_assert_eq(game_step_ms(&maze), game_step_ms(&classic));
	}
	maze = crash(maze);
	cr_assert(game_is_over(&maze));
}
