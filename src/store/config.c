#include "kmsnake/store/config.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "config_warnings.h"
#include "kmsnake/base/utf8.h"
#include "lines.h"
#include "owner_text.h"
#include "store/settings/setting_table.h"

#define QUOTATION_SIZE 40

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

/* Text from the file, made fit for a log and for the title. Any long number may be a PIN. */
static const char *quotation(const char *text, char out[QUOTATION_SIZE])
{
	size_t length = 0;
	size_t hidden = 0;
	while (*text && length + 4 < QUOTATION_SIZE) {
		size_t digits = strspn(text, "0123456789");
		if (!hidden && digits >= PIN_DIGITS_MIN)
			hidden = digits;
		uint32_t character = utf8_next(&text);
		if (hidden) {
			character = '*';
			hidden--;
		}
		length += utf8_encode(utf8_is_control(character) ? '?' : character, out + length);
	}
	out[length] = '\0';
	return out;
}

/* `echo >>` joins its line to a last line that has no newline. */
static bool swallows(const char *text, enum setting setting)
{
	struct lines joined;
	lines_init(&joined, "", 0);
	const char *key = setting_key(setting);
	for (; text && *text; text++) {
		utf8_copy(joined.text, 2 * strlen(key), text);
		lines_split(&joined, joined.text);
		if (joined.value && strcmp(joined.key, key) == 0)
			return true;
	}
	return false;
}

/* To miss one of these lines would open the menu or give games away, so it is a fault. */
static bool swallows_pin_or_price(struct settings_layer *layer, const struct lines *line,
				  const char *text, const struct config_reader *reader)
{
	bool has_price = swallows(text, SETTING_COINS_PER_GAME);
	if (!has_price && !swallows(text, SETTING_OPERATOR_PIN))
		return false;
	layer->has_faulty_price |= has_price;
	report(reader, line->number, "%s needs a line of its own",
	       setting_key(has_price ? SETTING_COINS_PER_GAME : SETTING_OPERATOR_PIN));
	return true;
}

static void reject_line(struct settings_layer *layer, const struct lines *line,
			const struct config_reader *reader)
{
	char quoted[QUOTATION_SIZE];
	char allowed[SETTING_ALLOWED_SIZE];
	enum setting setting = 0;
	bool is_known = setting_find(line->key, &setting);
	bool is_near = is_known || setting_find_nearest(line->key, &setting);
	const char *key = is_near ? setting_key(setting) : "KEY";
	layer->has_faulty_price |= is_near && setting == SETTING_COINS_PER_GAME;

	if (line->too_long)
		report(reader, line->number, "the line is too long; shorten it");
	else if (!line->value)
		report(reader, line->number,
		       "there is no \"=\"; write \"%s = VALUE\", or start a comment with #", key);
	else if (!is_near)
		report(reader, line->number,
		       "unknown key \"%s\"; delete the line, or start it with #",
		       quotation(line->key, quoted));
	else if (!is_known)
		report(reader, line->number, "unknown key \"%s\"; the nearest is %s",
		       quotation(line->key, quoted), key);
	else if (setting == SETTING_OPERATOR_PIN)
		report(reader, line->number, "%s must be %s", key,
		       setting_allowed(setting, allowed));
	else
		report(reader, line->number, "%s cannot be \"%s\"; it must be %s", key,
		       quotation(line->value, quoted), setting_allowed(setting, allowed));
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
static bool take_owner_text(struct settings_layer *layer, const struct lines *line,
			    enum setting setting, const struct config_reader *reader)
{
	const char *key = setting_key(setting);
	struct owner_text written = owner_text_read(line->verbatim);
	uint32_t lacking = reader->first_missing ? reader->first_missing(written.text) : 0;
	int most = setting_row(setting)->max;
	if (swallows_pin_or_price(layer, line, written.text, reader))
		return false;
	if (written.unfit == UTF8_REPLACEMENT) {
		report(reader, line->number, "%s is not UTF-8; save the file as UTF-8", key);
	} else if (written.unfit) {
		report(reader, line->number, "%s holds a control character, U+%04X; take it out",
		       key, (unsigned)written.unfit);
	} else if (written.length > most) {
		report(reader, line->number, "%s has %d characters; shorten it to %d%s", key,
		       written.length, most,
		       written.seems_commented ? ", or put it in quotes if a comment follows" : "");
	} else if (lacking) {
		report(reader, line->number,
		       "character %d of %s, U+%04X, is not in the game's fonts; use another",
		       place_of(lacking, written.text), key, (unsigned)lacking);
	} else {
		return setting_parse(layer, setting, line->verbatim, reader->names);
	}
	return false;
}

static bool take_value(struct settings_layer *layer, const struct lines *line,
		       enum setting *setting, const struct config_reader *reader)
{
	bool is_pair = !line->too_long && line->value && setting_find(line->key, setting);
	if (is_pair && setting_is_owner_text(*setting))
		return take_owner_text(layer, line, *setting, reader);
	if (swallows_pin_or_price(layer, line, line->value, reader))
		return false;
	bool is_path = is_pair && setting_row(*setting)->kind == &kind_path;
	if (is_pair &&
	    setting_parse(layer, *setting, is_path ? line->verbatim : line->value, reader->names))
		return line->comment[0] != ';' ||
		       !swallows_pin_or_price(layer, line, line->comment, reader);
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
	layer->has_fault |= !good;
	return good;
}

void text_replace_controls(char *text)
{
	for (const char *next = text; *next;) {
		size_t start = (size_t)(next - text);
		uint32_t character = utf8_next(&next);
		if (utf8_is_control(character) || character == UTF8_REPLACEMENT)
			memset(text + start, '?', (size_t)(next - text) - start);
	}
}

void config_faults_add(struct config_faults *faults, const char *path, int line,
		       const char *message)
{
	if (faults->count++ >= CONFIG_FAULTS_KEPT)
		return;
	struct config_fault *fault = &faults->first[faults->count - 1];
	while (strlen(path) >= sizeof fault->file && strchr(path, '/'))
		path = strchr(path, '/') + 1;
	utf8_copy(fault->file, sizeof fault->file, path);
	text_replace_controls(fault->file);
	fault->line = line;
	utf8_copy(fault->message, sizeof fault->message, message);
	text_replace_controls(fault->message);
}

int config_refuse(struct settings_layer *layer, const char *reason,
		  const struct config_reader *reader)
{
	layer->has_fault = true;
	report(reader, 0, "%s", reason);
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
	if (lines_are_rich_text(&lines))
		return config_refuse(layer, "refused, as it is rich text; " SAVE_AS_PLAIN_TEXT,
				     reader);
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
