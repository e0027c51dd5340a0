#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/state.h"
#include "support/scratch.h"
#include "support/state_text.h"

/* Machines hold files like this one. Never edit it: add a sample for a new format. */
#define FORMAT_1 "tests/samples/state/format-1"

static struct state state;
static char bytes[STATE_SIZE_MAX];

static enum state_verdict parse(const char *text)
{
	return state_parse(&state, text, strlen(text), &devices_evdev_names);
}

static enum state_verdict parse_sealed(const char *lines)
{
	state_text_seal(bytes, (size_t)snprintf(bytes, sizeof(bytes), "%s", lines));
	return parse(bytes);
}

static void assert_survives_saving(void)
{
	static struct state saved;
	saved = state;
	state_format(&saved, &devices_evdev_names, bytes);
	memset(&state, 0xff, sizeof(state));
	cr_assert_eq(parse(bytes), STATE_WHOLE);
	for (int rules = 0; rules < RULES_COUNT; rules++) {
		const struct score_table *table = &saved.records.tables[rules];
		cr_assert_eq(state.records.tables[rules].count, table->count, "%s", bytes);
		for (int place = 0; place < table->count; place++) {
			const struct score *a = &table->entries[place];
			const struct score *b = &state.records.tables[rules].entries[place];
			cr_assert(a->points == b->points && a->length == b->length &&
				  a->params.wrap == b->params.wrap && a->fate == b->fate);
			cr_assert_str_eq(a->initials, b->initials);
			cr_assert_arr_eq(&a->board, &b->board, sizeof(a->board));
		}
	}
}

Test(state, format_1_loads)
{
	cr_assert_eq(parse(file_text(FORMAT_1)), STATE_WHOLE);
	cr_assert_eq(state.settings.values[SETTING_ROTATE].number, 270);
	cr_assert_str_eq(state.settings.values[SETTING_OPERATOR_PIN].text, "0420");
	cr_assert_not(state.settings.is_set[setting_bind(1, ACTION_UP)]);

	const struct records *records = &state.records;
	struct bookkeeping books = {41, 87, 40, 250, 3723000, 5000000000};
	cr_assert_arr_eq(&records->books, &books, sizeof(books));
	cr_assert(records->credits == 3 && records->coins == 1);
	cr_assert_str_eq(records->last_initials, "KIM");
	cr_assert(records->tables[RULES_CLASSIC].count == 2 &&
		  records->tables[RULES_STEADY].count == 1);

	const struct score *best = &records->tables[RULES_CLASSIC].entries[0];
	cr_assert(best->points == 4 && best->length == 7 && !best->params.wrap &&
		  best->fate == FATE_WALL);
	cr_assert_str_eq(best->initials, "KIM");
	cr_assert_eq(board_get(&best->board, (struct point){19, 0}),
		     CELL_HEAD | cell_of_snake(0, DIRECTION_UP));
	cr_assert(best[1].params.wrap && best[1].fate == FATE_SELF && !best[1].initials[0]);
}

Test(state, format_1_is_what_is_written)
{
	parse(file_text(FORMAT_1));
	size_t size = state_format(&state, &devices_evdev_names, bytes);
	cr_assert_str_eq(bytes, file_text(FORMAT_1));
	cr_assert_eq(size, strlen(bytes));
}

Test(state, the_ends_of_random_games_survive_saving)
{
	struct random random = {1};
	for (int i = 0; i < 120; i++) {
		int side = BOARD_SIDE_MIN + 2 + random_below(&random, 2);
		struct game_params params = {
			(enum rules)(i % RULES_COUNT), i % 3 != 0, {side, side}, 1};
		struct game game = game_new(params, random_next(&random));
		while (!game_is_over(&game) && game.steps < 300)
			game = game_step(
				game_turn(game, 0, (enum direction)random_below(&random, 4)));
		game = game_abandon(game);
		struct score score = score_of_game(&game);
		memset(&state, 0, sizeof(state));
		score_table_add(&state.records.tables[game.params.rules], &score);
		assert_survives_saving();
	}
}

Test(state, full_tables_of_the_largest_won_boards_fit)
{
	struct score score = {"WWW",          8970,     BOARD_CELLS_MAX,
			      {.wrap = true}, FATE_WON, {30, 30, {0}}};
	for (int i = 0; i < BOARD_CELLS_MAX; i++) {
		bool leftward = i / 30 % 2;
		enum direction along = leftward ? DIRECTION_LEFT : DIRECTION_RIGHT;
		bool turns = i % 30 == (leftward ? 0 : 29);
		score.board.cells[i] = cell_of_snake(0, turns ? DIRECTION_DOWN : along);
	}
	score.board.cells[BOARD_CELLS_MAX - 30] |= CELL_HEAD;
	for (int i = 0; i < RULES_COUNT * SCORES_MAX; i++)
		score_table_add(&state.records.tables[i % RULES_COUNT], &score);
	assert_survives_saving();
}

Test(state, a_file_cut_short_or_with_one_bit_flipped_is_damaged_or_means_the_same)
{
	static char whole[STATE_SIZE_MAX];
	static char again[STATE_SIZE_MAX];
	parse_sealed(
		"format = 1\nwrap = on\nscore.steady = 10 4 A wrap won up ..../>>>@/..../....\n");
	size_t size = state_format(&state, &devices_evdev_names, whole);
	for (size_t length = 0; length < size - 1; length++)
		cr_assert_eq(state_judge(whole, length), STATE_DAMAGED, "%zu bytes", length);
	for (size_t bit = 8 * strlen("format = 1\n"); bit < 8 * size; bit++) {
		memcpy(bytes, whole, size);
		bytes[bit / 8] = (char)(bytes[bit / 8] ^ 1 << bit % 8);
		if (state_parse(&state, bytes, size, &devices_evdev_names) == STATE_DAMAGED)
			continue;
		state_format(&state, &devices_evdev_names, again);
		cr_assert_str_eq(again, whole, "bit %zu", bit);
	}
}

Test(state, what_is_not_whole_changes_nothing)
{
	state.records.credits = 5;
	cr_assert_eq(parse(""), STATE_DAMAGED);
	cr_assert_eq(parse("\xff\xd8\xff\xe0 JFIF"), STATE_DAMAGED);
	cr_assert_eq(parse("format = 1\ncredits = 9\nend = 00000000\n"), STATE_DAMAGED);
	cr_assert_eq(parse_sealed("credits = 9\n"), STATE_DAMAGED);
	cr_assert_eq(parse_sealed("format = 0\ncredits = 9\n"), STATE_DAMAGED);
	cr_assert_eq(parse("format = 2\n{\"anything\": \"at all\"}"), STATE_NEWER);
	cr_assert_eq(state.records.credits, 5);
}

Test(state, a_line_after_the_end_mark_is_damage)
{
	snprintf(bytes, sizeof(bytes), "%scredits = 99\n", file_text(FORMAT_1));
	cr_assert_eq(parse(bytes), STATE_DAMAGED);
}

Test(state, a_backup_that_comes_home_from_windows_is_whole)
{
	char *out = stpcpy(bytes, "\xef\xbb\xbf");
	for (const char *at = file_text(FORMAT_1); *at; *out++ = *at++) {
		if (*at == '\n')
			*out++ = '\r';
	}
	cr_assert_eq(parse(bytes), STATE_WHOLE);
}

Test(state, a_line_that_means_nothing_here_costs_nothing_else)
{
	cr_assert_eq(parse_sealed("format = 1\nbind.up = KEY_FROM_THE_FUTURE\nhats = 3\n"
				  "score.classic = 5 8 nonsense\ncredits = 4\n"),
		     STATE_WHOLE);
	cr_assert_eq(state.records.credits, 4);
	cr_assert_eq(state.records.tables[RULES_CLASSIC].count, 0);
	cr_assert_not(state.settings.is_set[setting_bind(0, ACTION_UP)]);
}
