/* An owner's name and message. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/random.h"
#include "kmsnake/gfx/font.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/store/config.h"
#include "support/scratch.h"

static struct settings_layer layer;
static char said[CONFIG_MESSAGE_SIZE];
static uint32_t (*first_missing)(const char *text);

static void note(void *context, int line, const char *message)
{
	(void)context, (void)line;
	snprintf(said, sizeof said, "%s", message);
}

static int parse_bytes(const char *bytes, size_t size)
{
	memset(&layer, 0, sizeof layer);
	said[0] = '\0';
	return config_parse(
		&layer, bytes, size,
		&(struct config_reader){&devices_evdev_names, note, NULL, note, first_missing});
}

static int parse(const char *text)
{
	return parse_bytes(text, strlen(text));
}

static const char *message(void)
{
	return layer.values[SETTING_MESSAGE].owner_text;
}

static const char *repeated(const char *key, const char *part, int count)
{
	static char line[2048];
	char *end = stpcpy(stpcpy(line, key), " = ");
	while (count--)
		end = stpcpy(end, part);
	return line;
}

Test(owner_text, a_text_stays_as_it_was_typed)
{
	static const char *const texts[] = {
		"100% %s %n {} $HOME",
		"Bar #1; open late",
		"#1",
		"= 2: x := y",
		"\\n \\033[2J \\x41",
		"Joe's \"Bar\"",
		"\"Go\" and see",
		"'tis",
		"\"",
		"It’s 3×3 – “yes”",
		"two  spaces",
		"[hall]",
		"off",
		"Happy hour: spin to win",
		"카페 모퉁이",
		"Café ÑÜ",
	};
	for (int i = 0; i < COUNT_OF(texts); i++) {
		cr_expect_eq(parse(repeated("message", texts[i], 1)), 0, "%s: %s", texts[i], said);
		cr_expect_str_eq(message(), texts[i]);
		cr_expect_str_empty(said);
	}
}

Test(owner_text, only_quotes_around_the_whole_and_what_is_outside_them_are_dropped)
{
	static const char *const cases[][2] = {
		{"message = \"Bar # 1\" # the hall", "Bar # 1"},
		{"message:'Joe's' ; old", "Joe's"},
		{"Message := “Joe’s”\r\n", "Joe’s"},
		{"message = \"\"Go\"\"", "\"Go\""},
		{"message=\tA\u00a0B\u200b \t", "A B"},
		{"message =", ""},
		{"message = \"\"", ""},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		cr_expect_eq(parse(cases[i][0]), 0, "%s: %s", cases[i][0], said);
		cr_expect_str_eq(message(), cases[i][1]);
		cr_expect_str_empty(said);
	}
}

Test(owner_text, what_looks_like_a_comment_is_kept_with_a_warning)
{
	cr_assert_eq(parse("message = Hello # the hall"), 0);
	cr_assert_str_eq(message(), "Hello # the hall");
	assert_contains(said, "a comment counts as part of the message");
	cr_assert_eq(parse("name = Hello ; the one in the hall, by the door"), 1);
	assert_contains(said, "put it in quotes");
}

Test(owner_text, what_a_mac_decomposed_is_composed)
{
	parse("message = Cafe\u0301 N\u0303u\u0308 \u0438\u0306 \u1106\u1169\u1110\u116e\u11bc\u110b\u1175");
	cr_assert_str_eq(message(), "Café Ñü й 모퉁이");
}

Test(owner_text, the_limits_count_characters)
{
	static const char *const parts[] = {"a", "é", "e\u0301", "퉁", "\u1110\u116e\u11bc", "🐍"};
	for (int i = 0; i < COUNT_OF(parts); i++) {
		cr_expect_eq(parse(repeated("name", parts[i], 32)), 0, "%s", said);
		cr_expect_eq(parse(repeated("message", parts[i], 80)), 0, "%s", said);
		cr_expect_eq(parse(repeated("name", parts[i], 33)), 1);
		cr_expect_str_eq(said, "name has 33 characters; shorten it to 32");
		cr_expect_eq(parse(repeated("message", parts[i], 81)), 1);
		cr_expect_not(layer.is_set[SETTING_MESSAGE]);
	}
	cr_assert_eq(parse(repeated("message", "#", 2000)), 1);
}

Test(owner_text, a_character_that_cannot_be_shown_is_named_and_never_echoed)
{
	static const char *const cases[][2] = {
		{"name = a\033[2J", "name holds a control character, U+001B; take it out"},
		{"name = a\xc2\x9bK", "name holds a control character, U+009B; take it out"},
		{"name = Caf\xe9", "name is not UTF-8; save the file as UTF-8"},
		{"name = Go 🐍",
		 "character 4 of name, U+1F40D, is not in the game's fonts; use another"},
		{"name = 蛇",
		 "character 1 of name, U+86C7, is not in the game's fonts; use another"},
	};
	first_missing = font_first_missing;
	for (int i = 0; i < COUNT_OF(cases); i++) {
		cr_expect_eq(parse(cases[i][0]), 1);
		cr_expect_str_eq(said, cases[i][1]);
		cr_expect_not(layer.is_set[SETTING_NAME]);
	}
	cr_assert_eq(parse("name = 🐍"), 1);
	assert_contains(said, "U+1F40D");
}

Test(owner_text, a_text_that_has_swallowed_the_pins_line_is_a_fault)
{
	cr_assert_eq(parse("message = Happy hour: spin to win"), 0);
	cr_assert_eq(parse("message = Hellooperator_pin = 7319"), 1);
	assert_contains(said, "operator_pin needs a line of its own");
	cr_assert(!layer.is_set[SETTING_MESSAGE] && !strstr(said, "7319"));
}

Test(owner_text, any_text_reads_back_from_its_spelling_with_a_comment_after_it)
{
	static const char *const parts[] = {"\"", "'",  "“",   "”",  "#",    ";",   "=",
					    ":",  "\\", "a b", "퉁", "a #b", "\" #"};
	struct random random = {1};
	for (int round = 0; round < 500; round++) {
		struct setting_value value = {0};
		char *end = value.owner_text;
		for (int i = 0; i < round % 8; i++)
			end = stpcpy(end, parts[random_next(&random) % COUNT_OF(parts)]);
		char text[SETTING_FORMAT_SIZE];
		char line[2 * SETTING_FORMAT_SIZE];
		setting_format(SETTING_MESSAGE, &value, &devices_evdev_names, text);
		snprintf(line, sizeof line, "message = %s  # /etc/kmsnake.conf", text);
		cr_assert_eq(parse(line), 0, "%s", line);
		cr_assert_str_eq(message(), value.owner_text);
	}
}
