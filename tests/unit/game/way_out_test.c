#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/game/way_out.h"
#include "support/greedy_bot.h"
#include "support/random_game.h"
#include "support/random_maze.h"

static const char arrows[] = "^>v<";
static struct history history;
static struct way_out way_out;

static struct game game_of(const char *rows, bool wrap)
{
	struct board board;
	const char *fault = board_parse(&board, rows, '/');
	cr_assert_null(fault, "%s", fault);
	return game_from_board(&board, game_params_of(RULES_CLASSIC, wrap, 1), 1);
}

static struct game moved(struct game game, enum direction way)
{
	history_add(&history, &game, way);
	return game_step(game_turn(game, 0, way));
}

/* Returns how many moves back, or -1. */
static int search(void)
{
	for (way_out_begin(&way_out, &history); way_out.result == SEARCH_GOES_ON;)
		way_out_search(&way_out, &history);
	return way_out.result == SEARCH_FOUND ? way_out.back : -1;
}

static int search_after(struct game game, const char *moves)
{
	history.count = 0;
	for (; *moves; moves++)
		game = moved(game, (enum direction)(strchr(arrows, *moves) - arrows));
	cr_assert(game_is_over(&game));
	return search();
}

static const char *escape_text(void)
{
	static char text[BOARD_CELLS_MAX + 1];
	const struct escape *escape = &way_out.search.escape;
	for (int i = 0; i < escape->length; i++)
		text[i] = arrows[escape->moves[i]];
	text[escape->length] = '\0';
	return text;
}

Test(way_out, a_crash_in_the_open_had_one_in_its_last_position)
{
	cr_assert_eq(search_after(game_of("..>>@/...../...../*..../", false), ">"), 0);
	cr_assert_str_eq(escape_text(), "v<^");
}

Test(way_out, a_dead_end_goes_back_to_the_move_before_it)
{
	struct game game =
		game_of("v<<<<<<<</v.......^/>>>>>>v.^/......>@^/.>>>>>>>^/.^<<<<<<</", false);
	cr_assert_eq(search_after(game, "^^<<<<<<<"), -1, "it was shut in from the start");
	game = game_of("v<<<<<<<</v.......^/>>>>>>v.^/......@.^/.>>>>>>>^/.^<<<<<<</", false);
	cr_assert_eq(search_after(game, ">^^<<<<<<<"), 9);
	cr_assert_eq(escape_text()[0], '<');
}

Test(way_out, food_in_the_way_keeps_the_tail_a_move_longer)
{
	cr_assert_eq(search_after(game_of("@<<</.>>^/>^../^.../", false), "^"), 0);
	cr_assert_str_eq(escape_text(), "vv");
	cr_assert_eq(search_after(game_of("@<<</*>>^/>^../^.../", false), "^"), -1);
}

Test(way_out, it_crosses_an_edge_only_with_wrap_and_never_a_wall)
{
	const char *rows = "@<../>^../^.../^.../^.../";
	cr_assert_eq(search_after(game_of(rows, false), "v"), -1);
	struct game game = game_of(rows, true);
	cr_assert_eq(search_after(game, "v"), 0);
	cr_assert_str_eq(escape_text(), "^");
	game = game_of("@<../>^../^.../^.../..../", true);
	board_set(&game.board, (struct point){0, 4}, CELL_WALL);
	cr_assert_eq(search_after(game, "v"), 0);
	cr_assert_eq(escape_text()[0], '<');
	board_set(&game.board, (struct point){3, 0}, CELL_WALL);
	cr_assert_eq(search_after(game, "v"), -1);
}

Test(way_out, the_history_gives_back_each_of_the_last_128_positions)
{
	static struct game positions[700];
	struct random random = {1};
	struct game game = game_new(game_params_of(RULES_CLASSIC, true, 1), 1);
	cr_assert_eq(history_reach(&history), -1);
	for (int count = 0; count < COUNT_OF(positions) && !game_is_over(&game); count++) {
		positions[count] = game;
		game = moved(game, greedy_bot_choose(&game, &random));
		int reach = history_reach(&history);
		cr_assert_eq(reach, min_int(count, 128));
		int back = count % 2 ? reach : random_below(&random, reach + 1);
		struct game found = history_position(&history, back);
		cr_assert_arr_eq(&found.board, &positions[count - back].board, sizeof found.board);
		cr_assert_eq(found.random.state, positions[count - back].random.state);
	}
	cr_assert_gt(game.steps, 3 * HISTORY_HALF, "long enough to drop the older half twice");
}

/* By the real rules, from the position that the bot was really in. */
static bool is_escape(struct game game, const struct escape *escape)
{
	struct board visited = game.board;
	bool was_body = false;
	for (int i = 0; i < escape->length; i++) {
		game = game_step(game_turn(game, 0, (enum direction)escape->moves[i]));
		const struct snake *snake = &game.snakes[0];
		if ((snake->fate != FATE_ALIVE && snake->fate != FATE_WON) ||
		    snake->heading != escape->moves[i])
			return false;
		if (game_is_halted(&game) || game_is_over(&game))
			return i + 1 == escape->length;
		was_body = board_get(&visited, snake->head) & CELL_SNAKE;
		board_set(&visited, snake->head, CELL_SNAKE);
	}
	return was_body;
}

Test(way_out, nine_in_ten_of_a_greedy_bots_deaths_had_one_and_the_snake_survives_each)
{
	enum {
		GAMES = 300,
		STEPS_MAX = 3000,
		KEPT = HISTORY_BACK_MAX + 1
	};
	static struct game positions[KEPT];
	struct random random = {1};
	int found = 0;
	int deaths = 0;
	int rewound = 0;
	for (int round = 0; round < GAMES; round++) {
		struct game_params params = game_params_of(RULES_CLASSIC, round % 2, 1);
		/* Small boards crowd the snake sooner, and put more food in its way. */
		if (round % 6 > 1)
			params.size = (struct point){5 + round % 7, 6 + round % 5};
		struct maze maze;
		struct maze_set mazes = {1, &maze};
		if (round % 24 < 2) {
			maze = random_maze((uint64_t)round);
			params.mazes = &mazes;
		}
		struct game game = game_new(params, random_next(&random));
		int last = -1;
		for (history.count = 0; !game_is_over(&game) && last < STEPS_MAX;) {
			positions[++last % KEPT] = game;
			game = moved(game, greedy_bot_choose(&game, &random));
		}
		if (!game_is_over(&game))
			continue; /* it goes round in a circle */
		deaths++;
		int back = search();
		found += back >= 0;
		rewound += back > 0;
		if (back >= 0)
			cr_assert(
				is_escape(positions[(last - back) % KEPT], &way_out.search.escape),
				"round %d: %s", round, escape_text());
	}
	cr_assert_geq(found * 10, deaths * 9);
	cr_assert_gt(rewound, GAMES / 2);
}

Test(way_out, it_is_found_under_every_set_of_rules_and_never_before_the_last_life_began)
{
	static struct run run;
	struct random random = {1};
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		int crashes = 0;
		int found = 0;
		while (crashes < 30) {
			random_game_play(&run, rules, crashes % 10 ? 10 : 200, &random);
			if (run.game.snakes[0].fate == FATE_ABANDONED)
				continue;
			crashes++;
			history = run.history;
			struct game oldest = history_position(&history, history_reach(&history));
			cr_assert(oldest.maze == run.game.maze && oldest.lives <= 1);
			cr_assert_not(game_is_halted(&oldest));
			int back = search();
			found += back >= 0 && is_escape(history_position(&history, back),
							&way_out.search.escape);
		}
		cr_assert_eq(found, crashes, "%s", rule_sets[rules].key);
	}
}
