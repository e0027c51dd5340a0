/* Every set of rules plays move for move as it was released, or the replays that owners have saved
 * would be dropped. The figures here came from the released versions, and never change. */

#include <criterion/criterion.h>
#include <inttypes.h>

#include "kmsnake/game/game.h"

#define GAMES 25
#define FNV_START 0x811c9dc5U
#define FNV_PRIME 0x01000193U

struct record {
	int steps, points;
	uint32_t digest; /* of the board, the score, the speed and the fate after every step */
};

static void note(struct record *record, int value)
{
	record->digest = (record->digest ^ (uint32_t)value) * FNV_PRIME;
}

/* The free cell that is nearest to the food. */
static enum direction greedy_way(const struct game *game)
{
	struct point food = {0};
	board_find(&game->board, CELL_FOOD, &food);
	enum direction best = DIRECTION_UP;
	int nearest = BOARD_CELLS_MAX;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
		struct point to = board_neighbour(&game->board, game->snakes[0].head, way);
		int distance = abs(to.x - food.x) + abs(to.y - food.y);
		if (!(board_get(&game->board, to) & (CELL_SNAKE | CELL_WALL)) &&
		    distance < nearest) {
			nearest = distance;
			best = way;
		}
	}
	return best;
}

/* Now and then a second key comes in the same step, which only Classic remembers. */
static void play(struct record *record, struct game_params params, uint64_t seed)
{
	struct game game = game_new(params, seed);
	struct random keys = {~seed};
	while (!game_is_over(&game)) {
		game = game_turn(game, 0, greedy_way(&game));
		if (random_below(&keys, 100) == 0)
			game = game_turn(game, 0, (enum direction)random_below(&keys, 4));
		game = game_step(game);
		for (int cell = 0; cell < board_cell_count(&game.board); cell++)
			note(record, game.board.cells[cell]);
		note(record, game_score(&game));
		note(record, game_step_ms(&game));
		note(record, *fate_name(game.snakes[0].fate));
	}
	record->steps += game.steps;
	record->points += game_score(&game);
}

struct released {
	enum rules rules;
	bool wrap;
	struct record record;
};

static void expect_as_released(struct released released)
{
	struct record got = {.digest = FNV_START};
	for (uint64_t seed = 1; seed <= GAMES; seed++)
		play(&got, game_params_of(released.rules, released.wrap, 1), seed);
	const struct record *want = &released.record;
	cr_expect(got.steps == want->steps && got.points == want->points &&
			  got.digest == want->digest,
		  "%s, wrap %d, gives {%d, %d, 0x%08" PRIx32 "}", rule_sets[released.rules].key,
		  released.wrap, got.steps, got.points, got.digest);
}

Test(released_games, classic_and_steady_play_move_for_move_as_in_1_1_0)
{
	expect_as_released((struct released){RULES_CLASSIC, false, {2914, 218, 0x119f61a7}});
	expect_as_released((struct released){RULES_CLASSIC, true, {10861, 752, 0xb880b107}});
	expect_as_released((struct released){RULES_STEADY, false, {2969, 2230, 0x64afbd92}});
	expect_as_released((struct released){RULES_STEADY, true, {11086, 7810, 0x1364bd26}});
}

Test(released_games, easy_and_maze_play_move_for_move_as_in_1_2_0)
{
	expect_as_released((struct released){RULES_EASY, false, {1248, 157, 0x2cb2382e}});
	expect_as_released((struct released){RULES_EASY, true, {5119, 600, 0xfc483c91}});
	expect_as_released((struct released){RULES_MAZE, false, {12235, 564, 0x59ceee97}});
	expect_as_released((struct released){RULES_MAZE, true, {50326, 1311, 0xd855e73a}});
}

/* Those games end long before the last maze. */
Test(released_games, the_sixteen_mazes_have_the_walls_and_the_order_of_1_2_0)
{
	struct record got = {.digest = FNV_START};
	for (int i = 0; i < 16; i++)
		for (int block = 0; block < MAZE_SIDE * MAZE_SIDE; block++)
			note(&got,
			     built_in_mazes.mazes[i].rows[block / MAZE_SIDE][block % MAZE_SIDE]);
	cr_expect_eq(got.digest, 0xefd66995, "0x%08" PRIx32, got.digest);
}
