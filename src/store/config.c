#include "kmsnake/store/config.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "lines.h"
#include "setting_table.h"

#define MESSAGE_SIZE 256
#define QUOTATION_SIZE 48

static const char menu_is_locked[] = "; until then a kiosk's operator menu stays locked";

__attribute__((format(printf, 3, 4))) static void report(const struct config_reader *reader,
							 int line, const char *format, ...)
{
	char message[MESSAGE_SIZE];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	reader->fault(reader->context, line, message);
}

/* Text from the file, made fit for a log. A PIN can stray into any line, so where there are enough
 * digits for one, they are hidden. */
static const char *quotation(const char *text, char out[QUOTATION_SIZE])
{
	int digits = 0;
	for (const char *at = text; *at; at++)
		digits += *at >= '0' && *at <= '9';
	utf8_copy(out, QUOTATION_SIZE, text);
	for (char *at = out; *at; at++) {
		if (*at >= '0' && *at <= '9' && digits >= PIN_DIGITS_MIN)
			*at = '*';
		else if ((unsigned char)*at < ' ' || *at == '\x7f')
			*at = '?';
	}
	return out;
}

static void report_bad_value(const struct lines *line, enum setting setting,
			     const struct config_reader *reader)
{
	char quoted[QUOTATION_SIZE];
	const char *key = setting_key(setting);
	const char *allowed = setting_allowed(setting);
	if (setting == SETTING_OPERATOR_PIN)
		report(reader, line->number, "%s must be %s%s", key, allowed, menu_is_locked);
	else
		report(reader, line->number, "%s cannot be \"%s\"; it must be %s", key,
		       quotation(line->value, quoted), allowed);
}

/* Whoever mistypes the PIN's line wanted the menu guarded, so it must not be left open. */
static void reject_line(struct settings_layer *layer, const struct lines *line,
			const struct config_reader *reader)
{
	char quoted[QUOTATION_SIZE];
	enum setting nearest = setting_nearest(line->key);
	const char *key = setting_key(nearest);
	const char *consequence = "";
	if (nearest == SETTING_OPERATOR_PIN) {
		settings_layer_lock_menu(layer);
		consequence = menu_is_locked;
	}
	if (line->too_long)
		report(reader, line->number, "the line is too long; shorten it%s", consequence);
	else if (!line->value)
		report(reader, line->number,
		       "there is no \"=\"; write \"%s = VALUE\", or start a comment with #%s", key,
		       consequence);
	else
		report(reader, line->number, "unknown key \"%s\"; the nearest is %s%s",
		       quotation(line->key, quoted), key, consequence);
}

static bool take_line(struct settings_layer *layer, const struct lines *line,
		      const struct config_reader *reader)
{
	enum setting setting;
	if (line->too_long || !line->value || !setting_find(line->key, &setting)) {
		reject_line(layer, line, reader);
		return false;
	}
	if (setting_parse(layer, setting, line->value, reader->names))
		return true;
	report_bad_value(line, setting, reader);
	return false;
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
	while (lines_next(&lines))
		faults += !take_line(layer, &lines, reader);
	return faults;
}

bool config_assign(struct settings_layer *layer, const char *assignment,
		   const struct config_reader *reader)
{
	struct lines lines;
	lines_init(&lines, assignment, strlen(assignment));
	if (!strpbrk(assignment, "\r\n") && lines_next(&lines) && lines.value)
		return take_line(layer, &lines, reader);
	report(reader, 0, "it takes one KEY=VALUE, such as wrap=on");
	return false;
}
