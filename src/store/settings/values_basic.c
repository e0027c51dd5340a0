/* Kinds of value: a choice, a number, the PIN, a sound device, an owner's text, a path. */

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "setting_table.h"
#include "store/owner_text.h"
#include "store/scan.h"

const char *const words_for_on[] = {"on", "yes", "true", "1", "y", "enabled", NULL};
const char *const words_for_off[] = {"off", "no", "false", "0", "n", "disabled", "none", NULL};

static bool parse_choice(struct value_source in, struct setting_value *value)
{
	for (const struct choice *choice = in.row->choices; choice->word; choice++) {
		value->number = choice->number;
		if (strcasecmp(choice->word, in.text) == 0 ||
		    word_index(choice->synonyms, in.text) >= 0)
			return true;
	}
	return false;
}

static int choice_index(const struct choice *choices, int number)
{
	for (int i = 0; choices[i].word; i++) {
		if (choices[i].number == number)
			return i;
	}
	return 0;
}

static void format_choice(struct value_sink out, const struct setting_value *value)
{
	const struct choice *choices = out.row->choices;
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s",
		 choices[choice_index(choices, value->number)].word);
}

static struct setting_value step_choice(const struct setting_row *row,
					const struct setting_value *value, int step)
{
	int count = 1;
	while (row->choices[count].word)
		count++;
	int next = wrap_int(choice_index(row->choices, value->number) + step, count);
	return (struct setting_value){.number = row->choices[next].number};
}

const struct value_kind kind_choice = {
	.parse = parse_choice, .format = format_choice, .step = step_choice};

static bool parse_number(struct value_source in, struct setting_value *value)
{
	const struct setting_row *row = in.row;
	if (word_index(row->zero_words, in.text) >= 0)
		return true;
	scan_symbol(&in.text, "+");
	if (!scan_int(&in.text, row->max, &value->number) || value->number < row->min)
		return false;
	/* "20.0" is twenty, but "1.000" may be a thousand. */
	if (strncmp(in.text, ".0", 2) == 0)
		in.text += 2 + strspn(in.text + 2, " ");
	return !*in.text || word_index(row->units, in.text) >= 0;
}

static void format_number(struct value_sink out, const struct setting_value *value)
{
	snprintf(out.text, SETTING_FORMAT_SIZE, "%d", value->number);
}

/* A number that a file gave may lie between two stops. */
static int next_stop(const int *stops, int number, int step)
{
	int count = 1;
	int below = stops[0] < number;
	for (; stops[count] >= 0; count++)
		below += stops[count] < number;
	int next = step < 0 ? below - 1 : below + (stops[below] == number);
	return stops[wrap_int(next, count)];
}

static struct setting_value step_number(const struct setting_row *row,
					const struct setting_value *value, int step)
{
	if (row->stops)
		return (struct setting_value){.number = next_stop(row->stops, value->number, step)};
	int above_min = wrap_int(value->number - row->min + step, row->max - row->min + 1);
	return (struct setting_value){.number = row->min + above_min};
}

const struct value_kind kind_number = {
	.parse = parse_number, .format = format_number, .step = step_number};

static bool parse_pin(struct value_source in, struct setting_value *value)
{
	/* Not "0", which is more likely a PIN that is too short. */
	if (word_index(WORDS("off", "no", "false"), in.text) >= 0) {
		value->number = PIN_OFF;
		return true;
	}
	size_t digits = strspn(in.text, "0123456789");
	if (in.text[digits] || digits < PIN_DIGITS_MIN || digits > PIN_DIGITS_MAX)
		return false;
	value->number = PIN_SET;
	memcpy(value->text, in.text, digits);
	return true;
}

static void format_pin(struct value_sink out, const struct setting_value *value)
{
	static const char *const states[] = {[PIN_UNSET] = "unset",
					     [PIN_OFF] = "off",
					     [PIN_UNREADABLE] = "faulty",
					     [PIN_LOST] = "lost"};
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s",
		 value->number == PIN_SET ? value->text : states[value->number]);
}

const struct value_kind kind_pin = {
	.default_words = WORDS("unset"), .parse = parse_pin, .format = format_pin};

static bool parse_audio(struct value_source in, struct setting_value *value)
{
	if (strcasecmp(in.text, "auto") == 0 || word_index(words_for_on, in.text) >= 0)
		return true;
	value->number = word_index(words_for_off, in.text) >= 0 ? AUDIO_OFF : AUDIO_DEVICE;
	if (value->number == AUDIO_OFF)
		return true;
	for (const char *at = in.text; *at; at++) {
		if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~')
			return false;
	}
	if (!isalpha((unsigned char)in.text[0]) || strlen(in.text) >= SETTING_TEXT_SIZE)
		return false;
	memcpy(value->text, in.text, strlen(in.text) + 1);
	return true;
}

static void format_audio(struct value_sink out, const struct setting_value *value)
{
	const char *spellings[] = {
		[AUDIO_AUTO] = "auto", [AUDIO_OFF] = "off", [AUDIO_DEVICE] = value->text};
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s", spellings[value->number]);
}

static struct setting_value step_audio(const struct setting_row *row,
				       const struct setting_value *value, int step)
{
	(void)row, (void)step;
	return (struct setting_value){.number =
					      value->number == AUDIO_AUTO ? AUDIO_OFF : AUDIO_AUTO};
}

const struct value_kind kind_audio = {
	.parse = parse_audio, .format = format_audio, .step = step_audio};

static bool parse_owner_text(struct value_source in, struct setting_value *value)
{
	struct owner_text written = owner_text_read(in.text);
	if (written.unfit || written.length > in.row->max)
		return false;
	memcpy(value->owner_text, written.text, strlen(written.text));
	return true;
}

static void format_owner_text(struct value_sink out, const struct setting_value *value)
{
	snprintf(out.text, SETTING_FORMAT_SIZE, "\"%s\"", value->owner_text);
}

const struct value_kind kind_owner_text = {.parse = parse_owner_text, .format = format_owner_text};

static bool parse_path(struct value_source in, struct setting_value *value)
{
	if (!owner_path_read(in.text, value->path, sizeof value->path))
		return false;
	if (strcasecmp(value->path, "auto") == 0)
		*value = (struct setting_value){0};
	return true;
}

static void format_path(struct value_sink out, const struct setting_value *value)
{
	const char *path = *value->path ? value->path : "auto";
	char bare[SETTING_PATH_SIZE];
	bool needs_quotes = strchr(" \"'", *path) || !owner_path_read(path, bare, sizeof bare) ||
			    strcmp(bare, path) != 0;
	snprintf(out.text, SETTING_FORMAT_SIZE, needs_quotes ? "\"%s\"" : "%s", path);
}

const struct value_kind kind_path = {.parse = parse_path, .format = format_path};
