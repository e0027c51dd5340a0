#include <criterion/criterion.h>
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "kmsnake/store/config.h"
#include "support/scratch.h"

#define CLEAN "tests/samples/config/clean.conf"
#define TYPED "tests/samples/config/typed.conf"

static struct settings_layer layer;
static char faults[4096], warnings[4096];
static char bytes[CONFIG_SIZE_MAX + 1];

static void note_fault(void *context, int line, const char *message)
{
	(void)context;
	size_t length = strlen(faults);
	snprintf(faults + length, sizeof(faults) - length, "%d: %s\n", line, message);
}

static void note_warning(void *context, int line, const char *message)
{
	(void)context;
	size_t length = strlen(warnings);
	snprintf(warnings + length, sizeof(warnings) - length, "%d: %s\n", line, message);
}

static const struct config_reader *fresh_reader(void)
{
	static const struct config_reader reader = {&devices_evdev_names, note_fault, NULL,
						    .warning = note_warning};
	memset(&layer, 0, sizeof(layer));
	faults[0] = warnings[0] = '\0';
	return &reader;
}

static int parse_bytes(const char *text, size_t size)
{
	return config_parse(&layer, text, size, fresh_reader());
}

static int parse(const char *text)
{
	return parse_bytes(text, strlen(text));
}

static void assert_same_as_clean(const char *text, size_t size)
{
	cr_assert_eq(parse_bytes(text, size), 0, "%s", faults);
	cr_assert_str_empty(warnings);
	struct settings_layer typed = layer;
	parse(file_text(CLEAN));
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		const char *key = setting_key(setting);
		cr_assert_eq(typed.is_set[setting], layer.is_set[setting], "%s", key);
		cr_assert_arr_eq(&typed.values[setting], &layer.values[setting],
				 sizeof(struct setting_value), "%s", key);
	}
}

Test(config, a_clean_file_gives_its_values)
{
	static const struct setting_value expected[SETTING_COUNT] = {
		[SETTING_RULES] = {.number = 1},
		[SETTING_WRAP] = {.number = 1},
		[SETTING_LANGUAGE] = {.number = LANGUAGE_KOREAN},
		[SETTING_VOLUME] = {.number = 3},
		[SETTING_KIOSK] = {.number = 1},
		[SETTING_KEYS] = {.number = KEYS_CABINET},
		[SETTING_COINS_PER_GAME] = {.number = 2},
		[SETTING_ATTRACT_AFTER] = {.number = 45},
		[SETTING_SLEEP_AFTER] = {.number = 30},
		[SETTING_SLEEP_SCREEN] = {.number = SLEEP_POWER_DOWN},
		[SETTING_BRIGHTNESS] = {.number = 4},
		[SETTING_PLAYERS] = {.number = 1},
		[SETTING_CHOICES] = {.number = CHOICES_LANGUAGE},
		[SETTING_NAME] = {.owner_text = "Joe's Bar #1"},
		[SETTING_MAZES] = {.path = "samples/maze"},
		[SETTING_LOGO] = {.path = "samples/logo/grey-8.png"},
		[SETTING_MESSAGE] = {.owner_text = "50% off; spin = \"win\""},
		[SETTING_OPERATOR_PIN] = {.number = PIN_SET, .text = "0420"},
		[SETTING_ROTATE] = {.number = 270},
		[SETTING_MARGIN] = {.number = 5},
		[SETTING_SMOOTH] = {.number = SMOOTH_OFF},
		[SETTING_THEME] = {.number = THEME_NIGHT},
		[SETTING_OUTPUT] = {.text = "HDMI-A-2"},
		[SETTING_MODE] = {.number = 60, .pair = {1280, 720}},
		[SETTING_ASPECT] = {.pair = {4, 3}},
		[SETTING_TOUCH_MATRIX] = {.number = 1, .matrix = {{0, -1.25F, 1, 1, 0, 0.5F}}},
		[SETTING_AUDIO] = {.number = AUDIO_DEVICE, .text = "default:CARD=Headphones"},
	};
	cr_assert_eq(parse(file_text(CLEAN)), 0, "%s", faults);
	for (enum setting setting = 0; setting < SETTING_BIND_FIRST; setting++) {
		cr_assert(layer.is_set[setting], "%s", setting_key(setting));
		cr_assert_arr_eq(&layer.values[setting], &expected[setting], sizeof(expected[0]),
				 "%s", setting_key(setting));
	}
	const struct binding *coin = &layer.values[setting_bind(0, ACTION_COIN)].binding;
	cr_assert(coin->count == 2 && coin->controls[0] == KEY_5 && coin->controls[1] == BTN_BASE3);
	cr_assert_eq(layer.values[setting_bind(0, ACTION_UP)].binding.controls[0],
		     CONTROL_AXIS(ABS_Y, 1));
	const struct binding *none = &layer.values[setting_bind(1, ACTION_START)].binding;
	cr_assert(none->replaces_default && none->count == 0);
}

Test(config, a_file_as_people_type_it_gives_the_same)
{
	const char *typed = file_text(TYPED);
	assert_contains(typed, "\r\n");
	assert_same_as_clean(typed, strlen(typed));
}

Test(config, a_comment_may_be_in_any_encoding_and_of_any_length)
{
	int size =
		snprintf(bytes, sizeof(bytes), "# caf\xe9\n#%5000s\xb0\n%s", "x", file_text(CLEAN));
	assert_same_as_clean(bytes, (size_t)size);
}

Test(config, a_fault_names_its_line_and_costs_only_that_line)
{
	cr_assert_eq(parse("volume = 2\r\n\r\nvolume = 11\rwarp = on\nrotate 90\nmode = 1080p\n"
			   "margin = 4"),
		     4);
	cr_assert_str_eq(
		faults,
		"3: volume cannot be \"11\"; it must be 0 to 10\n"
		"4: unknown key \"warp\"; the nearest is wrap\n"
		"5: there is no \"=\"; write \"rotate = VALUE\", or start a comment with #\n"
		"6: mode cannot be \"****p\"; it must be auto, or a size such as 1280x720 or 1280x720@60\n");
	cr_assert_eq(layer.values[SETTING_VOLUME].number, 2);
	cr_assert_eq(layer.values[SETTING_MARGIN].number, 4);
}

Test(config, a_doubtful_value_is_a_fault_and_never_a_guess)
{
	static const char *const lines[] = {
		"wrap =",
		"wrap = maybe",
		"wrap = \"on",
		"volume = -1",
		"volume = 5.5",
		"volume = 5.05",
		"volume = 0x5",
		"volume = 1 0",
		"volume = 4294967301",
		"players = 0",
		"players = 3",
		"margin = 16",
		"attract_after = 2 min",
		"attract_after = 1,000",
		"attract_after = 1.000",
		"sleep_after = 30 s",
		"rotate = 45",
		"language = xx",
		"output = HDMI",
		"output = fbdev",
		"mode = 0x0",
		"mode = 1280",
		"mode = 1280x720@0",
		"aspect = 4:0",
		"aspect = 1.33",
		"aspect = 100:1",
		"touch_matrix = 1 0 0 0 1",
		"touch_matrix = 1 0 0 0 1 0 0",
		"touch_matrix = 1 0 0 0 1 0 0 1 1",
		"touch_matrix = 1 0 0 0 1 0 0 0 1 0",
		"language = kok_IN",
		"language = en_US, ko_KR",
		"output = HDMI1",
		"coin_pin = 17",
		"bind.service = KEY_NOPE@0079:0006",
		"width = 1920",
		"touch_matrix = 0 0 0 0 0 0",
		"touch_matrix = nan 0 0 0 1 0",
		"touch_matrix = 1,5 0 0 0 1,5 0",
		"audio = my card",
		"bind.up =",
		"bind.up = KEY_W, KEY_NOPE",
		"bind.up = ABS_Y",
		"bind.coin = 5",
		"bind.up = KEY_A KEY_B KEY_C KEY_D KEY_E KEY_F KEY_G KEY_H KEY_I",
		"bind.p3.up = KEY_W",
		"orientation = 90",
		"= on",
	};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		cr_expect_eq(parse(lines[i]), 1, "%s", lines[i]);
		cr_expect_null(memchr(layer.is_set, true, sizeof(layer.is_set)), "%s", lines[i]);
	}
}

static void expect_reads_as(const char *text, const char *clean)
{
	cr_assert_eq(parse(clean), 0, "%s", faults);
	struct settings_layer meant = layer;
	cr_expect_eq(parse(text), 0, "%s: %s", text, faults);
	cr_expect_arr_eq(&layer, &meant, sizeof(layer), "%s", text);
}

Test(config, other_programs_spellings_are_understood)
{
	static const char *const cases[][2] = {
		{"volume: 3", "volume = 3"},
		{"operator_pin = Unset", ""},
		{"coins_per_game = 1 coin", "coins_per_game = 1"},
		{"coins_per_game = 99 Coins", "coins_per_game = 99"},
		{"coins_per_game = Free play", "coins_per_game = 0"},
		{"volume := 3", "volume = 3"},
		{"\"aspect\": \"4:3\"", "aspect = 4:3"},
		{"audio: default:CARD=Headphones", "audio = default:CARD=Headphones"},
		{"[hall: left]\noperator_pin：0420", "operator_pin = 0420"},
		{"language = ko_KR.UTF-8", "language = ko"},
		{"language = \u1112\u1161\u11ab\u1100\u116e\u11a8\u110b\u1165", "language = ko"},
		{"language = es_MX.UTF-8", "language = es"},
		{"language = pt-BR", "language = pt"},
		{"language = Français", "language = fr"},
		{"language = francais", "language = fr"},
		{"language = GERMAN", "language = de"},
		{"language = korean", "language = ko"},
		{"language = ko-KR", "language = ko"},
		{"language = en_IE@euro", "language = en"},
		{"language = C.UTF-8", "language = en"},
		{"touch_matrix = 0 -1 1 1 0 0 0 0 1", "touch_matrix = 0 -1 1 1 0 0"},
		{"touch_matrix = 0.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0",
		 "touch_matrix = 0 -1 1 1 0 0"},
		{"output = card1-HDMI-A-1", "output = HDMI-A-1"},
		{"output = CARD0-edp-1", "output = eDP-1"},
		{"output = FB1", "output = fb1"},
		{"output = fb_ILI9486", "output = fb_ili9486"},
		{"output = hdmi-2", "output = HDMI-A-2"},
		{"bind.coin = \"KEY_5; KEY_6\" ; both", "bind.coin = KEY_5, KEY_6"},
		{"bind.coin = \"KEY_5 # unclosed", "bind.coin = KEY_5"},
		{"wrap = on # it's \"on\"", "wrap = on"},
		{"wrap = on;", "wrap = on"},
		{"volume = 3#quiet", "volume = 3"},
		{"volume = 3 ; volume = 5", "volume = 3"},
		{"operator_pin = 1234 # 5", "operator_pin = 1234"},
		{"bind.coin = KEY_5 # KEY_6", "bind.coin = KEY_5"},
		{"bind.coin = KEY_5 ; 50 cents", "bind.coin = KEY_5"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		expect_reads_as(cases[i][0], cases[i][1]);
		cr_expect_str_empty(warnings, "%s: %s", cases[i][0], warnings);
	}
}

Test(config, a_quoted_value_keeps_its_comment_marks)
{
	cr_assert_eq(parse("audio = “hw:a#1;b” # the \"USB\" one"), 0, "%s", faults);
	cr_assert_str_eq(layer.values[SETTING_AUDIO].text, "hw:a#1;b");
}

Test(config, a_line_that_is_probably_misread_draws_a_warning_and_keeps_its_value)
{
	static const char *const cases[][3] = {
		{"bind.coin = KEY_5; KEY_6", "bind.coin = KEY_5", "1: \";\" starts a comment"},
		{"bind.up = KEY_W ; abs_y-", "bind.up = KEY_W", "put commas"},
		{"operator_pin = 7319#5", "operator_pin = 7319", "operator_pin ends there"},
		{"audio = hw:a#b", "audio = hw:a", "audio ends there"},
		{"volume = 1;0", "volume = 1", "volume ends there"},
		{"wrap = on; margin = 3", "wrap = on", "margin is not set"},
		{"bind.coin = KEY_5\nbind.coin = KEY_6", "bind.coin = KEY_6",
		 "2: this bind.coin replaces that of line 1"},
		{"[Player 2]\nbind.pause = KEY_R", "bind.pause = KEY_R", "2's is bind.p2.pause"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		expect_reads_as(cases[i][0], cases[i][1]);
		assert_contains(warnings, cases[i][2]);
		cr_expect_null(strstr(warnings, "7319"));
	}
}

Test(config, a_control_with_two_jobs_draws_a_warning)
{
	cr_assert_eq(parse("bind.coin = KEY_5, KEY_1\n\nbind.start = key_1"), 0);
	cr_assert_str_eq(warnings,
			 "3: KEY_1 has two jobs, bind.start and bind.coin (line 1); take it "
			 "from one of them\n");
	static const char *const harmful[] = {
		"bind.up = ABS_Y-\nbind.p2.up = ABS_Y-",
		"bind.p2.start = KEY_1\nbind.start = KEY_1",
		"bind.p2.confirm = KEY_5\nbind.coin = KEY_5",
	};
	for (int i = 0; i < COUNT_OF(harmful); i++) {
		parse(harmful[i]);
		assert_contains(warnings, "two jobs");
	}
	static const char *const harmless[] = {
		"bind.pause = KEY_P\nbind.back = KEY_P\nbind.p2.back = KEY_P",
		"bind.coin = KEY_5\nbind.p2.coin = KEY_5",
		"bind.up = ABS_Y-\nbind.down = ABS_Y+",
		"[player 2]\nbind.p2.up = none\nbind.p1.up = none",
	};
	for (int i = 0; i < COUNT_OF(harmless); i++) {
		parse(harmless[i]);
		cr_expect_str_empty(warnings, "%s", warnings);
	}
}

Test(config, another_name_for_the_pin_does_not_lock_a_menu_that_has_one)
{
	cr_assert_eq(parse("operator_pin = 1234\nadmin_pin = 7319"), 1);
	cr_assert_str_eq(layer.values[SETTING_OPERATOR_PIN].text, "1234");
}

Test(config, an_unknown_key_is_answered_with_the_nearest)
{
	static const char *const cases[][2] = {
		{"rotation = 90", "is rotate\n"},
		{"lang = ko", "is language\n"},
		{"coins = 1", "is coins_per_game\n"},
		{"coinspergame = 1", "is coins_per_game\n"},
		{"sound_volume = 1", "is volume\n"},
		{"bind_coin = KEY_5", "is bind.coin\n"},
		{"bind.2.up = KEY_R", "is bind.p2.up\n"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		parse(cases[i][0]);
		assert_contains(faults, cases[i][1]);
	}
}

Test(config, no_key_is_called_the_nearest_unless_it_is_near)
{
	static const char *const lines[] = {"dtoverlay=gpio-shutdown,gpio_pin=17", "gpu_mem = 64",
					    "price = 2", "width = 1", "가격 = 2"};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		cr_assert_eq(parse(lines[i]), 1);
		assert_contains(faults, "; delete the line, or start it with #\n");
	}
}

Test(config, a_price_in_money_is_told_that_it_is_a_number_of_coins)
{
	parse("coins_per_game = $1");
	cr_assert_str_eq(faults,
			 "1: coins_per_game cannot be \"$1\"; it must be a number of coins, "
			 "from 0 (free play) to 99\n");
}

Test(config, rich_text_is_refused_whole)
{
	cr_assert_eq(parse("{\\rtf1\\ansi\nwrap = on\n}"), 1);
	cr_assert(!layer.is_set[SETTING_WRAP] && layer.has_fault);
	assert_contains(faults, "0: refused, as it is rich text; save it as plain text");
}

Test(config, a_spoilt_pin_is_a_fault_and_is_never_quoted)
{
	static const char *const lines[] = {
		"operator_pin = 731",
		"operator_pin = 731973197",
		"operator_pin = 7319a",
		"operator_pin =",
		"operator_pin 7319",
		"operator_pin: 7319x",
		"admin_pin = 7319",
		"admin_pin = off",
		"PIN code: 7319",
		"password = 7319abc",
		"adminpin 7319",
		"비밀번호 = 7319",
		"operator_pin = \"7319#5\"",
		"wrap: onoperator_pin: 7319",
		"operator_pin 7319 = on",
		"pin = 7319",
		"operater_pin = 7319",
		"wrap = onoperator_pin = 7319",
		"volume = 3OPERATOR-PIN=7319",
		"wrap = on; operator_pin = 7319",
		"volume = 7319",
		"7319 = x",
	};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		cr_expect_eq(parse(lines[i]), 1, "%s", lines[i]);
		cr_expect(layer.has_fault && !layer.is_set[SETTING_OPERATOR_PIN], "%s", lines[i]);
		cr_expect_null(strstr(faults, "731"), "%s", faults);
	}
}

Test(config, a_message_cannot_steer_the_terminal)
{
	parse("rules = \033[2J");
	assert_contains(faults, "\"?[2J\"");
	parse("rules = \xc2\x9bK");
	assert_contains(faults, "\"?K\"");
}

Test(config, three_choices_are_listed_with_a_comma_and_an_or)
{
	parse("keys = piano\nsleep_screen = grey");
	assert_contains(faults, "it must be auto, desk or cabinet\n");
	assert_contains(faults, "it must be black or power-down\n");
	parse("rules = hard");
	assert_contains(faults, "it must be classic, steady");
}

Test(config, a_line_is_never_cut_short_to_fit)
{
	snprintf(bytes, sizeof(bytes), "volume = %02000d\nwrap = on", 5);
	cr_assert_eq(parse(bytes), 1);
	assert_contains(faults, "1: the line is too long");
	cr_assert(!layer.is_set[SETTING_VOLUME] && layer.is_set[SETTING_WRAP]);
}

Test(config, a_file_over_64_kib_is_refused_whole)
{
	memset(bytes, '\n', sizeof(bytes));
	*stpcpy(bytes, "wrap = on") = '\n';
	cr_assert_eq(parse_bytes(bytes, CONFIG_SIZE_MAX), 0);
	cr_assert(layer.is_set[SETTING_WRAP]);
	cr_assert_eq(parse_bytes(bytes, CONFIG_SIZE_MAX + 1), 1);
	cr_assert(!layer.is_set[SETTING_WRAP] && layer.has_fault);
	assert_contains(faults, "over 64 KiB");
}

Test(config, so_is_one_that_is_not_text)
{
	static const char binary[] = "wrap = on\n\0\0\0";
	cr_assert_eq(parse_bytes(binary, sizeof(binary)), 1);
	cr_assert(!layer.is_set[SETTING_WRAP] && layer.has_fault);
	assert_contains(faults, "save it as UTF-8");
}

Test(config, an_assignment_is_exactly_one_pair)
{
	cr_assert(config_assign(&layer, "Coins-Per-Game=3", fresh_reader()));
	cr_assert_eq(layer.values[SETTING_COINS_PER_GAME].number, 3);
	static const char *const bad[] = {"", "wrap", "#wrap=on", "wrap=on\nkiosk=on", "wrap=2"};
	for (int i = 0; i < COUNT_OF(bad); i++)
		cr_assert(!config_assign(&layer, bad[i], fresh_reader()) && *faults, "%s", bad[i]);
}
