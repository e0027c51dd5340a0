#include "kmsnake/store/config.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "config_warnings.h"
#include "kmsnake/base/utf8.h"
#include "lines.h"
#include "own_words.h"
#include "store/settings/setting_table.h"

#define QUOTATION_SIZE 48

static const char menu_is_locked[] = "; until then a kiosk's operator menu stays locked";

__attribute__((format(printf, 3, 4))) static void report(const struct config_reader *reader,
							 int line, const char *format, ...)
{
	char message[CONFIG_MESSAGE_SIZE];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	reader->fault(reader->context, line, message);
}

/* Text from the file, made fit for a log. */
static const char *quotation(const char *text, bool may_hold_pin, char out[QUOTATION_SIZE])
{
	size_t length = 0;
	while (*text && length + 4 < QUOTATION_SIZE) {
		uint32_t character = utf8_next(&text);
		if (may_hold_pin && character >= '0' && character <= '9')
			character = '*';
		length += utf8_encode(utf8_is_control(character) ? '?' : character, out + length);
	}
	out[length] = '\0';
	return out;
}

/* `echo >>` joins its line to a last line that has no newline. */
static bool has_joined_line(const struct lines *line)
{
	return line->value && strpbrk(line->value, "=:");
}

static bool has_long_number(const char *text)
{
	for (; text && *text; text++)
		if (strspn(text, "0123456789") >= PIN_DIGITS_MIN)
			return true;
	return false;
}

static bool mentions(const char *text, const char *word)
{
	for (; *text; text++)
		if (strncasecmp(text, word, strlen(word)) == 0)
			return true;
	return false;
}

/* Not "coin_pin = 17", which is a pin of the board, nor a binding, whose long numbers are ids. */
static bool is_other_name_for_pin(const struct lines *line)
{
	static const char *const names[] = {"pin",  "pass",  "pw",       "code",    "secret",
					    "lock", "admin", "operator", "service", "비밀",
					    "비번", "암호",  "핀"};
	int found = 0;
	for (int i = 0; i < COUNT_OF(names); i++)
		found += strstr(line->key, names[i]) != NULL;
	if (strncmp(line->key, "bind", strlen("bind")) == 0)
		return false;
	return found > 1 || strstr(line->key, "password") ||
	       (found && (has_long_number(line->key) || has_long_number(line->value)));
}

/* Whoever mistypes the PIN's line wanted the menu guarded, so it must not be left open. */
static bool was_meant_for_pin(const struct lines *line, const struct settings_layer *layer)
{
	/* A message may well say "Happy hour: spin to win". */
	bool is_prose = setting_resembles(line->key, SETTING_MESSAGE);
	if (has_joined_line(line) && mentions(line->value, is_prose ? "operator_pin" : "pin"))
		return true;
	bool is_guarded = layer->values[SETTING_OPERATOR_PIN].number == PIN_SET;
	return setting_resembles(line->key, SETTING_OPERATOR_PIN) ||
	       (!is_guarded && is_other_name_for_pin(line));
}

static void reject_line(struct settings_layer *layer, const struct lines *line,
			const struct config_reader *reader)
{
	char quoted[QUOTATION_SIZE];
	char allowed[SETTING_ALLOWED_SIZE];
	enum setting setting;
	bool is_known = setting_find(line->key, &setting);
	bool is_pin = was_meant_for_pin(line, layer);
	if (!is_known)
		setting = is_pin ? SETTING_OPERATOR_PIN : setting_nearest(line->key);
	const char *key = setting_key(setting);
	const char *consequence = is_pin ? menu_is_locked : "";
	if (is_pin)
		settings_layer_lock_menu(layer);

	if (line->too_long)
		report(reader, line->number, "the line is too long; shorten it%s", consequence);
	else if (!line->value)
		report(reader, line->number,
		       "there is no \"=\"; write \"%s = VALUE\", or start a comment with #%s", key,
		       consequence);
	else if (!is_known)
		report(reader, line->number, "unknown key \"%s\"; the nearest is %s%s",
		       quotation(line->key, is_pin || has_long_number(line->key), quoted), key,
		       consequence);
	else if (setting == SETTING_OPERATOR_PIN)
		report(reader, line->number, "%s must be %s%s", key,
		       setting_allowed(setting, allowed), consequence);
	else
		report(reader, line->number, "%s cannot be \"%s\"; it must be %s%s", key,
		       quotation(line->value, is_pin || strchr(line->value, '='), quoted),
		       setting_allowed(setting, allowed), consequence);
}

/* From 1. */
static int place_of(uint32_t character, const char *text)
{
	int place = 1;
	while (*text && utf8_next(&text) != character)
		place++;
	return place;
}

/* No message quotes the text, which may hold anything, and is in the file to be seen. */
static bool take_own_words(struct settings_layer *layer, const struct lines *line,
			   enum setting setting, const struct config_reader *reader)
{
	const char *key = setting_key(setting);
	struct own_words words = own_words_read(line->verbatim);
	uint32_t lacking = reader->first_missing ? reader->first_missing(words.text) : 0;
	int most = setting_row(setting)->max;
	if (has_joined_line(line) && mentions(words.text, "operator_pin")) {
		settings_layer_lock_menu(layer);
		report(reader, line->number, "operator_pin needs a line of its own%s",
		       menu_is_locked);
	} else if (words.unfit == UTF8_REPLACEMENT) {
		report(reader, line->number, "%s is not UTF-8; save the file as UTF-8", key);
	} else if (words.unfit) {
		report(reader, line->number, "%s holds a control character, U+%04X; take it out",
		       key, (unsigned)words.unfit);
	} else if (words.length > most) {
		report(reader, line->number, "%s has %d characters; shorten it to %d%s", key,
		       words.length, most,
		       words.seems_commented ? ", or put it in quotes if a comment follows" : "");
	} else if (lacking) {
		report(reader, line->number,
		       "character %d of %s, U+%04X, is not in the game's fonts; use another",
		       place_of(lacking, words.text), key, (unsigned)lacking);
	} else {
		return setting_parse(layer, setting, line->verbatim, reader->names);
	}
	return false;
}

static bool take_value(struct settings_layer *layer, const struct lines *line,
		       enum setting *setting, const struct config_reader *reader)
{
	bool is_pair = !line->too_long && line->value && setting_find(line->key, setting);
	if (is_pair && setting_is_own_words(*setting))
		return take_own_words(layer, line, *setting, reader);
	if (is_pair && setting_parse(layer, *setting, line->value, reader->names))
		return true;
	reject_line(layer, line, reader);
	return false;
}

static bool take_line(struct settings_layer *layer, const struct lines *line,
		      struct config_review *review)
{
	enum setting setting = 0;
	bool good = take_value(layer, line, &setting, review->reader);
	if (good)
		config_review_line(review, line, setting);
	return good;
}

void config_faults_add(struct config_faults *faults, const char *path, int line,
		       const char *message)
{
	if (strstr(message, menu_is_locked))
		faults->pin_line = line;
	if (faults->count++ >= CONFIG_FAULTS_KEPT)
		return;
	struct config_fault *fault = &faults->first[faults->count - 1];
	while (strlen(path) >= sizeof fault->file && strchr(path, '/'))
		path = strchr(path, '/') + 1;
	utf8_copy(fault->file, sizeof fault->file, path);
	fault->line = line;
	utf8_copy(fault->message, sizeof fault->message, message);
}

int config_refuse(struct settings_layer *layer, const char *reason,
		  const struct config_reader *reader)
{
	settings_layer_lock_menu(layer);
	report(reader, 0, "%s%s", reason, menu_is_locked);
	return 1;
}

int config_parse(struct settings_layer *layer, const char *bytes, size_t size,
		 const struct config_reader *reader)
{
	if (size > CONFIG_SIZE_MAX)
		return config_refuse(layer, "refused, as it is over 64 KiB; shorten it", reader);
	struct lines lines;
	lines_init(&lines, bytes, size);
	if (!lines_are_text(&lines))
		return config_refuse(layer, "refused, as it is not text; save it as UTF-8", reader);
	int faults = 0;
	struct config_review review = {.reader = reader, .layer = layer};
	while (lines_next(&lines))
		faults += !take_line(layer, &lines, &review);
	config_review_bindings(&review);
	return faults;
}

bool config_assign(struct settings_layer *layer, const char *assignment,
		   const struct config_reader *reader)
{
	struct lines lines;
	lines_init(&lines, assignment, strlen(assignment));
	if (!strpbrk(assignment, "\r\n") && lines_next(&lines) && lines.value)
		return take_line(layer, &lines,
				 &(struct config_review){.reader = reader, .layer = layer});
	report(reader, 0, "it takes one KEY=VALUE, such as wrap=on");
	return false;
}
