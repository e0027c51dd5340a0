#include <criterion/criterion.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/state.h"
#include "store/state_lines.h"
#include "support/scratch.h"
#include "support/state_text.h"

/* Machines hold files like these. Never edit one: add a sample for a new format. */
#define FORMAT_1 "tests/samples/state/format-1"
#define FORMAT_2 "tests/samples/state/format-2"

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
				  a->params.wrap == b->params.wrap && a->fate == b->fate &&
				  a->maze == b->maze);
			cr_assert_str_eq(a->initials, b->initials);
			cr_assert_arr_eq(&a->board, &b->board, sizeof(a->board));
		}
	}
}

static const char *saved_text(void)
{
	static char text[STATE_SIZE_MAX];
	size_t size = state_format(&state, &devices_evdev_names, text);
	cr_assert_eq(size, strlen(text));
	cr_assert_eq(state_judge(text, size), STATE_WHOLE);
	return text;
}

static void assert_score(const struct score *score, const char *expected)
{
	char board[BOARD_TEXT_SIZE];
	char text[2 * BOARD_TEXT_SIZE];
	struct point head;
	board_format(&score->board, '/', board);
	cr_assert(board_find(&score->board, CELL_HEAD, &head));
	snprintf(text, sizeof(text), "%d long %d '%s' wrap %d %s facing %d %dx%d %s", score->points,
		 score->length, score->initials, score->params.wrap, fate_name(score->fate),
		 cell_direction(board_get(&score->board, head)), score->board.width,
		 score->board.height, board);
	cr_assert_eq(strncmp(text, expected, strlen(expected)), 0, "%s", text);
}

/* The samples differ only in the sound device, and in the lines that mean nothing here. */
static void assert_is_the_sample(const char *sound_device)
{
	struct setting_value expected[SETTING_COUNT] = {
		[SETTING_RULES] = {.number = RULES_STEADY},
		[SETTING_WRAP] = {.number = 1},
		[SETTING_LANGUAGE] = {.number = LANGUAGE_KOREAN},
		[SETTING_VOLUME] = {.number = 3},
		[SETTING_KIOSK] = {.number = 1},
		[SETTING_KEYS] = {.number = KEYS_CABINET},
		[SETTING_COINS_PER_GAME] = {.number = 2},
		[SETTING_INITIALS] = {.number = 0},
		[SETTING_ATTRACT_AFTER] = {.number = 45},
		[SETTING_SLEEP_AFTER] = {.number = 30},
		[SETTING_PLAYERS] = {.number = 1},
		[SETTING_OPERATOR_PIN] = {.number = PIN_SET, .text = "0420"},
		[SETTING_ROTATE] = {.number = 270},
		[SETTING_MARGIN] = {.number = 5},
		[SETTING_SMOOTH] = {.number = SMOOTH_OFF},
		[SETTING_OUTPUT] = {.text = "HDMI-A-2"},
		[SETTING_MODE] = {.number = 60, .pair = {1280, 720}},
		[SETTING_ASPECT] = {.pair = {4, 3}},
		[SETTING_TOUCH_MATRIX] = {.number = 1, .matrix = {{0, -1.25F, 1, 1, 0, 0.5F}}},
		[SETTING_AUDIO] = {.number = AUDIO_DEVICE},
	};
	snprintf(expected[SETTING_AUDIO].text, SETTING_TEXT_SIZE, "%s", sound_device);
	expected[setting_bind(0, ACTION_UP)].binding = (struct binding){
		.replaces_default = true, .count = 1, .controls = {CONTROL_AXIS(ABS_Y, 1)}};
	expected[setting_bind(0, ACTION_COIN)].binding = (struct binding){
		.replaces_default = true, .count = 2, .controls = {KEY_5, BTN_BASE3}};
	expected[setting_bind(1, ACTION_START)].binding.replaces_default = true;
	int set = 0;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		set += state.settings.is_set[setting];
		cr_assert_arr_eq(&state.settings.values[setting], &expected[setting],
				 sizeof(expected[0]), "%s", setting_key(setting));
	}
	cr_assert_eq(set, 23);

	const struct records *records = &state.records;
	struct bookkeeping books = {41, 87, 40, 250, 3723000, 5000000000, 0};
	cr_assert_arr_eq(&records->books, &books, sizeof(books));
	cr_assert(records->wallet.credits == 3 && records->wallet.coins == 1);
	cr_assert_str_eq(records->last_initials, "KIM");
	const struct score_table *classic = &records->tables[RULES_CLASSIC];
	const struct score_table *steady = &records->tables[RULES_STEADY];
	cr_assert(classic->count == 2 && steady->count == 1);
	assert_score(&classic->entries[0],
		     "4 long 7 'KIM' wrap 0 wall facing 0 20x20 .............>>>>>>@/....");
	assert_score(&classic->entries[1],
		     "2 long 5 '' wrap 1 self facing 0 5x4 ....*/>>v../.@<../...../");
	assert_score(&steady->entries[0],
		     "10 long 4 'ANA' wrap 0 abandoned facing 1 4x4 ..../>>>@/..../*.../");
}

Test(state, format_1_loads_whole_and_is_saved_line_for_line)
{
	cr_assert_eq(parse(file_text(FORMAT_1)), STATE_WHOLE);
	assert_is_the_sample("default:CARD=Headphones");
	cr_assert_str_empty(state.records.unknown);
	const char *old = file_text(FORMAT_1);
	const char *first = strchr(old, '\n');
	snprintf(bytes, sizeof(bytes), "format = 2%.*s", (int)(strstr(old, "end = ") - first),
		 first);
	state_text_seal(bytes, strlen(bytes));
	cr_assert_str_eq(saved_text(), bytes);
}

Test(state, format_2_loads_whole_and_is_saved_byte_for_byte)
{
	cr_assert_eq(parse(file_text(FORMAT_2)), STATE_WHOLE);
	assert_is_the_sample("plug:\"dmix#1;a=\\\"");
	cr_assert_str_eq(saved_text(), file_text(FORMAT_2));
}

Test(state, a_value_may_hold_any_character)
{
	char every[256] = "";
	for (int i = 1; i < 256; i++)
		every[i - 1] = (char)i;
	const char *const values[] = {
		every,   "",      " ",  "  a  b  ",      "'a'",  "\"",
		"\\x41", "a = b", "#;", "\r\nend = 0\n", "뱀 🐍", "\xef\xbb\xbf"};
	for (int i = 0; i < COUNT_OF(values); i++) {
		size_t size = (size_t)snprintf(bytes, sizeof(bytes), "format = 2\n");
		size += state_line_format(bytes + size, "title", values[i]);
		bytes[size++] = '\n';
		size = state_text_seal(bytes, size);
		cr_assert_eq(state_judge(bytes, size), STATE_WHOLE, "%s", bytes);
		static struct state_lines lines;
		state_lines_init(&lines, bytes, size);
		cr_assert(state_lines_next(&lines) && state_lines_next(&lines));
		cr_assert_str_eq(lines.pair.key, "title");
		cr_assert_str_eq(lines.pair.value, values[i]);
	}
}

Test(state, spaces_around_a_line_are_no_damage)
{
	parse_sealed("format = 2\nempty = \ncredits = 4\n");
	char text[128];
	snprintf(text, sizeof(text), "format = 2 \n  \nempty =   \n  credits = 4  \n%.14s \n \n",
		 strstr(bytes, "end = "));
	memset(&state, 0, sizeof(state));
	cr_assert_eq(parse(text), STATE_WHOLE);
	cr_assert_eq(state.records.wallet.credits, 4);
	cr_assert_str_eq(state.records.unknown, "empty = \n");
}

Test(state, format_2_is_read_strictly)
{
	const char *const damaged[] = {"wrap=on\n", "# a comment\n", "[section]\n", "a = \t\n",
				       "a = 뱀\n"};
	for (int i = 0; i < COUNT_OF(damaged); i++) {
		char text[64];
		snprintf(text, sizeof(text), "format = 2\n%s", damaged[i]);
		cr_assert_eq(parse_sealed(text), STATE_DAMAGED, "%s", damaged[i]);
	}
}

#define UNUSABLE                                                                                   \
	"rules = rival\nhats = 3\nhats = 1\naudio = hw\\q\noutput = DP-1\\x00\nWRAP = on\n"        \
	"operator_pin = sha:12ab\ncredits = 10000\ncoins = 1 euro\nlast_initials = KIMS\n"         \
	"books.games = -1\nscore.classic = 5 8 nonsense\nscore.rival = 1\n"

Test(state, lines_that_cannot_be_used_are_carried_in_order_and_each_once)
{
	cr_assert_eq(parse_sealed("format = 2\n" UNUSABLE "books.coins = 4\n"), STATE_WHOLE);
	cr_assert_eq(state.settings.values[SETTING_OPERATOR_PIN].number, PIN_UNREADABLE);
	cr_assert_not(state.settings.is_set[SETTING_RULES] ||
		      state.settings.is_set[SETTING_AUDIO] ||
		      state.settings.is_set[SETTING_OUTPUT] || state.settings.is_set[SETTING_WRAP]);
	for (int saves = 0; saves < 2; saves++) {
		assert_contains(
			saved_text(),
			"format = 2\nbooks.coins = 4\nbooks.scored_games = 0\nbooks.points = 0\n"
			"books.played_ms = 0\nbooks.switched_on_ms = 0\n" UNUSABLE "end = ");
		cr_assert_eq(parse(saved_text()), STATE_WHOLE);
	}
	cr_assert(state_holds_pin(bytes, strlen(bytes)));
}

Test(state, a_carried_line_yields_when_this_version_sets_its_key)
{
	parse_sealed(
		"format = 2\nrules = rival\nrules_2 = x\ncredits = 10000\nlast_initials = KIMS\n"
		"operator_pin = sha:12ab\n");
	state.settings.is_set[SETTING_RULES] = true;
	state.settings.values[SETTING_OPERATOR_PIN].number = PIN_OFF;
	state.records.wallet.credits = 1;
	state.records.last_initials[0] = 'A';
	assert_contains(saved_text(),
			"format = 2\nrules = classic\noperator_pin = off\ncredits = 1\n"
			"coins = 0\nlast_initials = A\n");
	assert_contains(saved_text(), "\nbooks.switched_on_ms = 0\nrules_2 = x\nend = ");
}

Test(state, scores_beyond_the_tenth_are_carried)
{
	char text[1024] = "format = 2\n";
	for (int points = SCORES_MAX + 1; points > 0; points--)
		snprintf(text + strlen(text), sizeof(text) - strlen(text),
			 "score.steady = %d 4 A wrap won up ..../>>>@/..../..../\n", points);
	cr_assert_eq(parse_sealed(text), STATE_WHOLE);
	cr_assert_eq(state.records.tables[RULES_STEADY].count, SCORES_MAX);
	assert_contains(saved_text(), strchr(text, '\n'));
}

static enum state_verdict parse_with_unknown(int size)
{
	int length = snprintf(bytes, sizeof(bytes), "format = 2\ncredits = 7\nx = %0*d\n",
			      size - (int)strlen("x = \n"), 0);
	state_text_seal(bytes, (size_t)length);
	return parse(bytes);
}

Test(state, more_than_can_be_carried_counts_as_newer_and_never_as_damage)
{
	cr_assert_eq(parse_with_unknown(UNKNOWN_SIZE), STATE_NEWER);
	cr_assert_eq(parse_with_unknown(3 * UNKNOWN_SIZE), STATE_NEWER);
	cr_assert_eq(state.records.wallet.credits, 0);
	static char cut_off[STATE_SIZE_MAX + 2];
	snprintf(cut_off, sizeof(cut_off), "format = 2\nx = %0*d", STATE_SIZE_MAX - 14, 0);
	cr_assert_eq(parse(cut_off), STATE_NEWER);

	cr_assert_eq(parse_with_unknown(UNKNOWN_SIZE - 1), STATE_WHOLE);
	cr_assert_eq(parse(saved_text()), STATE_WHOLE);
	cr_assert_eq(strlen(state.records.unknown), UNKNOWN_SIZE - 1);
}

Test(state, the_ends_of_random_games_survive_saving)
{
	struct random random = {1};
	for (int i = 0; i < 120; i++) {
		int side = BOARD_SIDE_MIN + 2 + random_below(&random, 2);
		struct game_params params = {
			(enum rules)(i % RULES_COUNT), i % 3 != 0, {side, side}, 1, NULL};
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
	struct score score = {"WWW",         8970, BOARD_CELLS_MAX, {.wrap = true}, FATE_WON,
			      {30, 30, {0}}, 26};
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
	state.records.wallet.credits = 5;
	cr_assert_eq(parse(""), STATE_DAMAGED);
	cr_assert_eq(parse("\xff\xd8\xff\xe0 JFIF"), STATE_DAMAGED);
	cr_assert_eq(parse("format = 1\ncredits = 9\nend = 00000000\n"), STATE_DAMAGED);
	cr_assert_eq(parse_sealed("credits = 9\n"), STATE_DAMAGED);
	cr_assert_eq(parse_sealed("format = 0\ncredits = 9\n"), STATE_DAMAGED);
	cr_assert_eq(parse("format = 3\n{\"anything\": \"at all\"}"), STATE_NEWER);
	cr_assert_eq(state.records.wallet.credits, 5);
}

Test(state, a_line_after_the_end_mark_is_damage)
{
	for (int i = 0; i < 4; i++) {
		snprintf(bytes, sizeof(bytes), "%s%s", file_text(i % 2 ? FORMAT_1 : FORMAT_2),
			 i / 2 ? "credits = 99\n" : "junk");
		cr_assert_eq(parse(bytes), STATE_DAMAGED);
	}
}

/* With a byte order mark, CRLF, an empty last line and a Ctrl+Z. */
static size_t as_from_windows(const char *text)
{
	char *end = stpcpy(bytes, "\xef\xbb\xbf");
	for (; *text; text++) {
		if (*text == '\n')
			*end++ = '\r';
		*end++ = *text;
	}
	return (size_t)(stpcpy(end, "\r\n\x1a") - bytes);
}

Test(state, a_backup_that_comes_home_from_windows_means_the_same)
{
	static char expected[STATE_SIZE_MAX];
	for (int i = 0; i < 2; i++) {
		const char *text = file_text(i % 2 ? FORMAT_1 : FORMAT_2);
		parse(text);
		state_format(&state, &devices_evdev_names, expected);
		size_t size = as_from_windows(text);
		memset(&state, 0, sizeof(state));
		cr_assert_eq(state_parse(&state, bytes, size, &devices_evdev_names), STATE_WHOLE);
		cr_assert_str_eq(saved_text(), expected);
	}
}

Test(state, a_line_of_format_1_that_means_nothing_here_is_carried_too)
{
	cr_assert_eq(parse_sealed("format = 1\nbind.up = KEY_FROM_THE_FUTURE\nhats = a\\b\n"
				  "score.classic = 5 8 nonsense\ncredits = 4\n"),
		     STATE_WHOLE);
	cr_assert_eq(state.records.wallet.credits, 4);
	cr_assert_eq(state.records.tables[RULES_CLASSIC].count, 0);
	cr_assert_not(state.settings.is_set[setting_bind(0, ACTION_UP)]);
	assert_contains(saved_text(), "\nbind.up = KEY_FROM_THE_FUTURE\nhats = a\\x5cb\n"
				      "score.classic = 5 8 nonsense\nend = ");
}
