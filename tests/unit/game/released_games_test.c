/* Classic and Steady play move for move as they were released. The figures here came from
 * version 1.1.0, and never change. */

#include <criterion/criterion.h>
#include <inttypes.h>

#include "kmsnake/game/game.h"

#define GAMES 25
#define FNV_START 0x811c9dc5U
#define FNV_PRIME 0x01000193U

struct history {
	int steps, points;
	uint32_t digest; /* of the board, the score, the speed and the fate after every step */
};

static void note(struct history *history, int value)
{
	history->digest = (history->digest ^ (uint32_t)value) * FNV_PRIME;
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
		if (!(board_get(&game->board, to) & CELL_SNAKE) && distance < nearest) {
			nearest = distance;
			best = way;
		}
	}
	return best;
}

/* Now and then a second key comes in the same step, which only Classic remembers. */
static void play(struct history *history, struct game_params params, uint64_t seed)
{
	struct game game = game_new(params, seed);
	struct random keys = {~seed};
	while (!game_is_over(&game)) {
		game = game_turn(game, 0, greedy_way(&game));
		if (random_below(&keys, 100) == 0)
			game = game_turn(game, 0, (enum direction)random_below(&keys, 4));
		game = game_step(game);
		for (int cell = 0; cell < GAME_SIDE * GAME_SIDE; cell++)
			note(history, game.board.cells[cell]);
		note(history, game_score(&game));
		note(history, game_step_ms(&game));
		note(history, *fate_name(game.snakes[0].fate));
	}
	history->steps += game.steps;
	history->points += game_score(&game);
}

Test(released_games, classic_and_steady_play_move_for_move_as_in_1_1_0)
{
	static const struct {
		enum rules rules;
		bool wrap;
		struct history history;
	} released[] = {
		{RULES_CLASSIC, false, {2914, 218, 0x119f61a7}},
		{RULES_CLASSIC, true, {10861, 752, 0xb880b107}},
		{RULES_STEADY, false, {2969, 2230, 0x64afbd92}},
		{RULES_STEADY, true, {11086, 7810, 0x1364bd26}},
	};
	for (int i = 0; i < COUNT_OF(released); i++) {
		struct history got = {.digest = FNV_START};
		for (uint64_t seed = 1; seed <= GAMES; seed++)
			play(&got, game_params_of(released[i].rules, released[i].wrap, 1), seed);
		const struct history *want = &released[i].history;
		cr_expect(got.steps == want->steps && got.points == want->points &&
				  got.digest == want->digest,
			  "row %d is {%d, %d, 0x%08" PRIx32 "}", i, got.steps, got.points,
			  got.digest);
	}
}
