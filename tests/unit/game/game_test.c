#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/game/game.h"

static struct game game_of(const char *rows)
{
	struct board board;
	const char *fault = board_parse(&board, rows, '/');
	cr_assert_null(fault, "%s", fault);
	return game_from_board(&board, game_params_of(RULES_CLASSIC, false, 1), 1);
}

static int count_cells(const struct board *board, uint8_t bits)
{
	int count = 0;
	for (int i = 0; i < board->width * board->height; i++)
		count += (board->cells[i] & bits) != 0;
	return count;
}

Test(game, classic_speeds_up_every_five_foods_down_to_70_ms)
{
	static const int foods_and_ms[][2] = {{0, 170}, {4, 170}, {5, 160}, {20, 130},
					      {49, 80}, {50, 70}, {397, 70}};
	struct game game = game_new(game_params_of(RULES_CLASSIC, false, 1), 1);
	for (int i = 0; i < COUNT_OF(foods_and_ms); i++) {
		game.snakes[0].length = GAME_START_LENGTH + foods_and_ms[i][0];
		cr_assert_eq(game_step_ms(&game), foods_and_ms[i][1]);
	}
}

Test(game, food_falls_evenly_on_the_free_cells)
{
	struct game before = game_of(">>>v/^v<</^@*./..../");
	before = game_turn(before, 0, DIRECTION_RIGHT);
	int falls[16] = {0};
	for (uint64_t seed = 0; seed < 5000; seed++) {
		before.random.state = seed;
		struct game after = game_step(before);
		struct point food;
		cr_assert(board_find(&after.board, CELL_FOOD, &food));
		falls[food.y * 4 + food.x]++;
	}
	for (int cell = 0; cell < 16; cell++)
		cr_assert(cell < 11 ? falls[cell] == 0 : falls[cell] > 900 && falls[cell] < 1100,
			  "cell %d: %d", cell, falls[cell]);
}

static struct game press_at_random(struct game game, int player, struct random *random)
{
	for (int keys = random_below(random, 7); keys > 0; keys--)
		game = game_turn(game, player,
				 (enum direction)random_below(random, DIRECTION_COUNT));
	return game;
}

Test(game, no_burst_of_keys_reverses_a_step_or_breaks_the_snake)
{
	struct random random = {1};
	for (int round = 0; round < 300; round++) {
		struct game game = game_new(
			(struct game_params){round % RULES_COUNT, round % 4 < 2, {5, 6}, 1, NULL},
			random_next(&random));
		while (!game_is_over(&game) && game.steps < 200) {
			enum direction heading = game.snakes[0].heading;
			game = game_step(press_at_random(game, 0, &random));
			char rows[BOARD_TEXT_SIZE];
			struct board parsed;
			board_format(&game.board, '/', rows);
			if (game.snakes[0].heading == direction_opposite(heading) ||
			    count_cells(&game.board, CELL_SNAKE) != game.snakes[0].length ||
			    count_cells(&game.board, CELL_FOOD) != 1 ||
			    board_parse(&parsed, rows, '/'))
				cr_assert_fail("round %d: %s", round, rows);
		}
	}
}

static struct point half_turned(const struct board *board, struct point at)
{
	return (struct point){board->width - 1 - at.x, board->height - 1 - at.y};
}

/* Food falls by chance, which has no side, so the twin is given the mirror image of it. */
static void mirror_food(const struct game *game, struct game *twin)
{
	struct point food;
	if (board_find(&twin->board, CELL_FOOD, &food))
		board_set(&twin->board, food, CELL_FREE);
	if (board_find(&game->board, CELL_FOOD, &food))
		board_set(&twin->board, half_turned(&game->board, food), CELL_FOOD);
}

Test(game, swapping_the_players_places_and_inputs_swaps_the_result)
{
	struct random random = {2};
	int results[3] = {0};
	int fates[FATE_COUNT] = {0};
	for (int round = 0; round < 2000; round++) {
		int side = round % 10 ? 6 + round % 3 : GAME_SIDE;
		struct game game = game_new(
			(struct game_params){round % RULES_COUNT, round % 4, {side, side}, 2, NULL},
			random_next(&random));
		struct game twin = game;
		while (!game_is_over(&game) && game.steps < 100) {
			mirror_food(&game, &twin);
			for (int player = 0; player < PLAYERS_MAX; player++) {
				enum direction way = (enum direction)random_below(&random, 4);
				game = game_turn(game, player, way);
				twin = game_turn(twin, !player, direction_opposite(way));
			}
			game = game_step(game);
			twin = game_step(twin);
		}
		for (int player = 0; player < PLAYERS_MAX; player++) {
			const struct snake *snake = &game.snakes[player];
			const struct snake *other = &twin.snakes[!player];
			if (snake->fate != other->fate || snake->length != other->length ||
			    !point_equal(half_turned(&game.board, snake->head), other->head))
				cr_assert_fail("round %d", round);
			fates[snake->fate]++;
		}
		results[game_winner(&game) + 1]++;
	}
	cr_assert(results[0] > 100 && results[1] > 100 && results[2] > 100);
	cr_assert(fates[FATE_WALL] && fates[FATE_SELF] && fates[FATE_RIVAL]);
}

static struct game with_rival(struct game game, struct point head, enum direction heading)
{
	game.params.players = 2;
	game.snakes[1] = (struct snake){.head = head,
					.tail = point_moved(head, heading, -2),
					.heading = heading,
					.length = 3};
	for (int i = 0; i < 3; i++)
		board_set(&game.board, point_moved(head, heading, -i),
			  (uint8_t)(cell_of_snake(1, heading) | (i ? 0 : CELL_HEAD)));
	return game;
}

Test(game, a_rivals_tail_is_free_unless_it_eats)
{
	struct point head = {3, 1};
	struct game passing = with_rival(game_of("*..../...../...../>>@../"), head, DIRECTION_UP);
	struct game eating = with_rival(game_of("...*./...../...../>>@../"), head, DIRECTION_UP);
	passing = game_step(passing);
	eating = game_step(eating);
	cr_assert_not(game_is_over(&passing));
	cr_assert_eq(eating.snakes[0].fate, FATE_RIVAL);
	cr_assert_eq(game_winner(&eating), 1);
}

Test(game, heads_that_meet_or_swap_places_draw)
{
	for (int x = 3; x <= 4; x++) {
		struct game game = game_of(">>@..../......./......./......*/");
		game = game_step(with_rival(game, (struct point){x, 0}, DIRECTION_LEFT));
		cr_assert(game_is_over(&game));
		cr_assert_eq(game_winner(&game), -1);
	}
}

Test(game, a_crash_is_recorded_beyond_the_wall_or_across_the_seam)
{
	struct board board;
	cr_assert_null(board_parse(&board, "v.../>>>@/..../...*", '/'));
	for (int wrap = 0; wrap < 2; wrap++) {
		struct game game = game_step(
			game_from_board(&board, game_params_of(RULES_CLASSIC, wrap, 1), 1));
		cr_expect_eq(game.snakes[0].fate, wrap ? FATE_SELF : FATE_WALL);
		cr_expect(point_equal(game.snakes[0].target, (struct point){wrap ? 0 : 4, 1}));
	}
}

static struct game last_step_of_round(const char *rows)
{
	struct game game = with_rival(game_of(rows), (struct point){2, 3}, DIRECTION_RIGHT);
	game.steps = GAME_ROUND_STEPS - 1;
	cr_assert_not(game_is_over(&game));
	return game;
}

Test(game, at_the_bell_the_longer_snake_wins_and_equals_draw)
{
	struct game game = last_step_of_round(">>@*./...../...../...../");
	struct game fed = game_step(game);
	struct game equal = game_step(game_turn(game, 0, DIRECTION_DOWN));
	cr_assert(game_is_over(&fed) && game_is_over(&equal));
	cr_assert_eq(game_winner(&fed), 0);
	cr_assert_eq(game_winner(&equal), -1);
	equal.snakes[1].length++;
	cr_assert_eq(game_winner(&equal), 1);
}

Test(game, a_crash_on_the_last_step_outranks_the_bell)
{
	struct game game = last_step_of_round("*.>>@/...../...../...../");
	game.snakes[0].length += 10;
	game = game_step(game);
	cr_assert(game_is_over(&game) && !game_bell_has_rung(&game));
	cr_assert_eq(game_winner(&game), 1);
}

Test(game, a_game_of_one_has_no_bell)
{
	struct game game = game_new(game_params_of(RULES_CLASSIC, true, 1), 1);
	game.steps = GAME_ROUND_STEPS;
	cr_assert_not(game_is_over(&game));
}
