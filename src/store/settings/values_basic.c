/* Kinds of value: a choice of words, a number, the PIN, a sound device, a binding. */

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "setting_table.h"
#include "store/scan.h"

static bool parse_choice(const struct value_context *context, const char *text,
			 struct setting_value *value)
{
	for (const struct choice *choice = context->row->choices; choice->word; choice++) {
		value->number = choice->number;
		if (strcasecmp(choice->word, text) == 0 || word_index(choice->synonyms, text) >= 0)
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

static void format_choice(const struct value_context *context, const struct setting_value *value,
			  char out[SETTING_FORMAT_SIZE])
{
	const struct choice *choices = context->row->choices;
	snprintf(out, SETTING_FORMAT_SIZE, "%s",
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

const struct value_kind kind_choice = {parse_choice, format_choice, step_choice};

static bool parse_number(const struct value_context *context, const char *text,
			 struct setting_value *value)
{
	const struct setting_row *row = context->row;
	if (word_index(row->zero_words, text) >= 0)
		return true;
	scan_symbol(&text, "+");
	if (!scan_int(&text, row->max, &value->number) || value->number < row->min)
		return false;
	/* "20.0" is twenty, but "1.000" may be a thousand. */
	if (strncmp(text, ".0", 2) == 0)
		text += 2 + strspn(text + 2, " ");
	return !*text || word_index(row->units, text) >= 0;
}

static void format_number(const struct value_context *context, const struct setting_value *value,
			  char out[SETTING_FORMAT_SIZE])
{
	(void)context;
	snprintf(out, SETTING_FORMAT_SIZE, "%d", value->number);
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

const struct value_kind kind_number = {parse_number, format_number, step_number};

static bool parse_pin(const struct value_context *context, const char *text,
		      struct setting_value *value)
{
	(void)context;
	if (strcasecmp(text, "unset") == 0)
		return true;
	/* Not "0", which is more likely a PIN that is too short. */
	if (word_index(WORDS("off", "no", "false"), text) >= 0) {
		value->number = PIN_OFF;
		return true;
	}
	size_t digits = strspn(text, "0123456789");
	if (text[digits] || digits < PIN_DIGITS_MIN || digits > PIN_DIGITS_MAX)
		return false;
	value->number = PIN_SET;
	memcpy(value->text, text, digits);
	return true;
}

static void format_pin(const struct value_context *context, const struct setting_value *value,
		       char out[SETTING_FORMAT_SIZE])
{
	static const char *const states[] = {
		[PIN_UNSET] = "unset", [PIN_OFF] = "off", [PIN_FAULTY] = "faulty"};
	(void)context;
	snprintf(out, SETTING_FORMAT_SIZE, "%s",
		 value->number == PIN_SET ? value->text : states[value->number]);
}

const struct value_kind kind_pin = {parse_pin, format_pin, NULL};

static bool parse_audio(const struct value_context *context, const char *text,
			struct setting_value *value)
{
	(void)context;
	if (strcasecmp(text, "auto") == 0 || word_index(words_for_on, text) >= 0)
		return true;
	value->number = word_index(words_for_off, text) >= 0 ? AUDIO_OFF : AUDIO_DEVICE;
	if (value->number == AUDIO_OFF)
		return true;
	for (const char *at = text; *at; at++) {
		if ((unsigned char)*at <= ' ' || (unsigned char)*at > '~')
			return false;
	}
	if (!isalpha((unsigned char)text[0]) || strlen(text) >= SETTING_TEXT_SIZE)
		return false;
	memcpy(value->text, text, strlen(text) + 1);
	return true;
}

static void format_audio(const struct value_context *context, const struct setting_value *value,
			 char out[SETTING_FORMAT_SIZE])
{
	(void)context;
	const char *spellings[] = {
		[AUDIO_AUTO] = "auto", [AUDIO_OFF] = "off", [AUDIO_DEVICE] = value->text};
	snprintf(out, SETTING_FORMAT_SIZE, "%s", spellings[value->number]);
}

static struct setting_value step_audio(const struct setting_row *row,
				       const struct setting_value *value, int step)
{
	(void)row, (void)step;
	return (struct setting_value){.number =
					      value->number == AUDIO_AUTO ? AUDIO_OFF : AUDIO_AUTO};
}

const struct value_kind kind_audio = {parse_audio, format_audio, step_audio};

static bool parse_binding(const struct value_context *context, const char *text,
			  struct setting_value *value)
{
	struct binding *binding = &value->binding;
	if (word_index(WORDS("default", "auto"), text) >= 0)
		return true;
	binding->replaces_default = true;
	if (word_index(WORDS("none", "off"), text) >= 0)
		return true;
	char name[CONTROL_NAME_SIZE];
	while (binding->count < BINDING_CONTROLS_MAX && scan_item(&text, name, sizeof(name))) {
		/* Whoever writes "5" means KEY_5, but code 5 is KEY_4. */
		if (strlen(name) == 1 ||
		    !control_parse(context->names, name, &binding->controls[binding->count++]))
			return false;
	}
	return binding->count > 0 && scan_is_done(text);
}

static void format_binding(const struct value_context *context, const struct setting_value *value,
			   char out[SETTING_FORMAT_SIZE])
{
	_Static_assert(BINDING_CONTROLS_MAX * (CONTROL_NAME_SIZE + 2) <= SETTING_FORMAT_SIZE,
		       "every binding fits");
	const struct binding *binding = &value->binding;
	snprintf(out, SETTING_FORMAT_SIZE, "%s", binding->replaces_default ? "none" : "default");
	for (int i = 0; i < binding->count; i++) {
		char name[CONTROL_NAME_SIZE];
		control_format(context->names, binding->controls[i], name);
		out += snprintf(out, CONTROL_NAME_SIZE + 2, "%s%s", i ? ", " : "", name);
	}
}

const struct value_kind kind_binding = {parse_binding, format_binding, NULL};
