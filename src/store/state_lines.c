#include "state_lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scan.h"

#define CRC32_POLYNOMIAL 0xedb88320U
#define ESCAPE_LENGTH 4 /* \xNN */
#define BYTE_ORDER_MARK 0xfeff
#define DOS_END_OF_FILE 0x1a

uint32_t checksum_add(uint32_t sum, const char *text)
{
	sum = ~sum;
	for (; *text; text++) {
		sum ^= (unsigned char)*text;
		for (int bit = 0; bit < 8; bit++)
			sum = sum >> 1 ^ (sum & 1 ? CRC32_POLYNOMIAL : 0);
	}
	return ~sum;
}

static bool is_printable(uint32_t character)
{
	return character >= ' ' && character <= '~';
}

/* Printable ASCII with no space at either end is what every editor and code page leaves alone. */
static size_t escape(char *out, const char *text)
{
	size_t length = 0;
	for (const char *at = text; *at; at++) {
		unsigned char byte = (unsigned char)*at;
		if (is_printable(byte) && byte != '\\' && (byte != ' ' || (at != text && at[1])))
			out[length++] = *at;
		else
			length +=
				(size_t)snprintf(out + length, ESCAPE_LENGTH + 1, "\\x%02x", byte);
	}
	out[length] = '\0';
	return length;
}

static bool unescape(char out[LINE_SIZE], const char *text)
{
	size_t length = 0;
	for (; *text && length + 1 < LINE_SIZE; length++) {
		bool is_escape = *text == '\\';
		if (is_escape && (text[1] != 'x' || strspn(text + 2, "0123456789abcdef") < 2))
			break;
		out[length] = *text;
		if (is_escape)
			out[length] = (char)strtoul((char[]){text[2], text[3], '\0'}, NULL, 16);
		text += is_escape ? ESCAPE_LENGTH : 1;
	}
	out[length] = '\0';
	return !*text && strlen(out) == length;
}

size_t state_line_format(char *out, const char *key, const char *value)
{
	size_t length = escape(out, key);
	length += (size_t)snprintf(out + length, sizeof(" = "), " = ");
	return length + escape(out + length, value);
}

/* Format 1 has the syntax of the configuration file, and its sum is of the lines as tidied. */
static bool next_of_format_1(struct state_lines *lines)
{
	_Static_assert(ESCAPE_LENGTH * LINE_SIZE < sizeof(lines->text), "any line fits");
	struct lines *pair = &lines->pair;
	if (!lines_next(pair))
		return false;
	lines->is_malformed = !pair->value || !*pair->key || pair->too_long;
	if (lines->is_malformed)
		return false;
	lines->sum = checksum_add(checksum_add(lines->sum, pair->key), " = ");
	lines->sum = checksum_add(checksum_add(lines->sum, pair->value), "\n");
	state_line_format(lines->text, pair->key, pair->value);
	return true;
}

/* It forgives only what a trip through Windows or an editor does: a byte order mark, the ends of
 * lines, and spaces around a line. */
static void read_text(struct state_lines *lines)
{
	struct lines *pair = &lines->pair;
	size_t length = 0;
	size_t trimmed = 0;
	uint32_t sum = lines->sum;
	while (pair->at < pair->size) {
		uint32_t character = lines_decode(pair, &pair->at);
		bool ends_line = character == '\n' || character == '\r';
		if (ends_line && length > 0)
			break;
		if (ends_line || character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ||
		    (character == ' ' && length == 0))
			continue;
		lines->is_malformed |= !is_printable(character);
		lines->text[length] = '\0';
		bool may_trail = character == ' ' && strstr(lines->text, " = ");
		sum = checksum_add(sum, (char[]){(char)character, '\0'});
		if (length + 1 < sizeof(lines->text))
			lines->text[length++] = (char)character;
		if (!may_trail) {
			trimmed = length;
			lines->sum = sum;
		}
	}
	lines->text[trimmed] = '\0';
	lines->sum = checksum_add(lines->sum, "\n");
}

static bool next_of_format_2(struct state_lines *lines)
{
	struct lines *pair = &lines->pair;
	read_text(lines);
	bool is_exact = unescape(pair->text, lines->text);
	char *separator = strstr(pair->text, " = ");
	lines->is_malformed |= lines->text[0] && !strstr(lines->text, " = ");
	if (separator)
		*separator = '\0';
	pair->key = pair->text;
	pair->value = separator && is_exact ? separator + strlen(" = ") : NULL;
	return lines->text[0] && !lines->is_malformed;
}

bool state_lines_next(struct state_lines *lines)
{
	return lines->format < 2 ? next_of_format_1(lines) : next_of_format_2(lines);
}

/* Every format begins with a line that format 1 can read. */
void state_lines_init(struct state_lines *lines, const char *bytes, size_t size)
{
	struct lines *pair = &lines->pair;
	*lines = (struct state_lines){0};
	lines_init(pair, bytes, size);
	if (lines_next(pair) && pair->value && strcmp(pair->key, "format") == 0)
		scan_count(&pair->value, INT64_MAX, &lines->format);
	lines_init(pair, bytes, size);
}
