#include "lines.h"

#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/base/utf8.h"

#define SEPARATORS "=:"
#define INVISIBLE 0
#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e

/* What editors, web pages and input methods put in place of the ASCII that was meant. */
static const struct {
	uint32_t first, last;
	uint32_t meant;
} lookalikes[] = {
	{'\t', '\t', ' '},           {'\v', '\f', ' '},           {0x1a, 0x1a, INVISIBLE},
	{0xa0, 0xa0, ' '},           {0xd7, 0xd7, 'x'},           {0x2000, 0x200a, ' '},
	{0x200b, 0x200f, INVISIBLE}, {0x2010, 0x2014, '-'},       {0x2018, 0x2019, '\''},
	{0x201c, 0x201e, '"'},       {0x202f, 0x202f, ' '},       {0x2212, 0x2212, '-'},
	{0x3000, 0x3000, ' '},       {0xfeff, 0xfeff, INVISIBLE},
};

uint32_t lines_as_meant(uint32_t character)
{
	if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
		return character - FULL_WIDTH_FIRST + '!';
	for (int i = 0; i < COUNT_OF(lookalikes); i++) {
		if (character >= lookalikes[i].first && character <= lookalikes[i].last)
			return lookalikes[i].meant;
	}
	return character ? character : UTF8_REPLACEMENT;
}

void lines_init(struct lines *lines, const char *bytes, size_t size)
{
	*lines = (struct lines){.bytes = (const unsigned char *)bytes, .size = size};
}

uint32_t lines_decode(const struct lines *lines, size_t *at)
{
	char window[5] = {0};
	size_t left = lines->size - *at;
	memcpy(window, lines->bytes + *at, left < 4 ? left : 4);
	const char *next = window;
	uint32_t character = utf8_next(&next);
	*at += character ? (size_t)(next - window) : 1;
	return character;
}

bool lines_are_text(const struct lines *lines)
{
	return !memchr(lines->bytes, 0, lines->size);
}

bool lines_are_rich_text(const struct lines *lines)
{
	static const char start[] = "{\\rtf";
	return lines->size >= strlen(start) && memcmp(lines->bytes, start, strlen(start)) == 0;
}

/* The next character of this line as it was typed, or '\n' at its end. */
static uint32_t next_in_line(const struct lines *lines, size_t *at)
{
	if (*at >= lines->size)
		return '\n';
	uint32_t character = lines_decode(lines, at);
	size_t after = *at;
	if (character == '\r' && after < lines->size && lines_decode(lines, &after) == '\n')
		*at = after;
	if (character == '\r')
		return '\n';
	return character ? character : UTF8_REPLACEMENT;
}

/* Only a quote that begins the value, and is closed, keeps a comment from starting. */
static bool opens_value(const struct lines *lines, uint32_t quote)
{
	const char *separator = strpbrk(lines->text, SEPARATORS);
	if ((quote != '"' && quote != '\'') || !separator ||
	    separator[strspn(separator, SEPARATORS " ")])
		return false;
	size_t at = lines->at;
	uint32_t character;
	do
		character = lines_as_meant(next_in_line(lines, &at));
	while (character != quote && character != '\n');
	return character == quote;
}

/* Returns false if there is no room. */
static bool append_verbatim(char *text, size_t size, uint32_t character)
{
	size_t length = strlen(text);
	if (length + 4 >= size)
		return false;
	text[length + utf8_encode(character, text + length)] = '\0';
	return true;
}

/* A run of spaces becomes one. */
static bool append(char *text, size_t size, uint32_t character)
{
	size_t length = strlen(text);
	return (character == ' ' && (length == 0 || text[length - 1] == ' ')) ||
	       append_verbatim(text, size, character);
}

static void read_text(struct lines *lines)
{
	uint32_t quote = 0;
	uint32_t before = ' ';
	lines->number++;
	lines->too_long = false;
	lines->text[0] = lines->comment[0] = lines->verbatim[0] = '\0';
	for (uint32_t typed, next; (typed = next_in_line(lines, &lines->at)) != '\n';
	     before = next == INVISIBLE ? before : next) {
		next = lines_as_meant(typed);
		const char *separator = strpbrk(lines->text, SEPARATORS);
		/* The = of := is not yet the value. */
		if (separator && (lines->verbatim[0] || (next != ' ' && next != INVISIBLE &&
							 !(before == ':' && next == '='))))
			append_verbatim(lines->verbatim, sizeof lines->verbatim, typed);
		if (next == INVISIBLE)
			continue;
		if (!lines->comment[0])
			lines->comment_is_joined = before != ' ';
		bool is_comment_sign = next == ';' || (next == '#' && !lines->hash_is_text);
		if (lines->comment[0] || (!quote && is_comment_sign)) {
			append(lines->comment, sizeof lines->comment, next);
			continue;
		}
		if (quote ? next == quote : opens_value(lines, next))
			quote = quote ? 0 : next;
		lines->too_long |= !append(lines->text, sizeof lines->text, next);
	}
}

static char *trim(char *text)
{
	text += *text == ' ';
	size_t length = strlen(text);
	if (length > 0 && text[length - 1] == ' ')
		text[length - 1] = '\0';
	return text;
}

static char *unquote(char *text)
{
	size_t length = strlen(text);
	if (length < 2 || !strchr("\"'", text[0]) || text[length - 1] != text[0])
		return text;
	text[length - 1] = '\0';
	return trim(text + 1);
}

static const char *plain_key(char *key)
{
	for (char *at = key; *at; at++) {
		if (*at >= 'A' && *at <= 'Z')
			*at = (char)(*at - 'A' + 'a');
		else if (*at == '-' || *at == ' ')
			*at = '_';
	}
	return key;
}

char *lines_next_text(struct lines *lines)
{
	while (lines->at < lines->size) {
		read_text(lines);
		char *text = trim(lines->text);
		if (*text)
			return text;
	}
	return NULL;
}

void lines_split(struct lines *lines, char *text)
{
	char *value = strpbrk(text, SEPARATORS);
	if (value) {
		bool is_both = strncmp(value, ":=", 2) == 0;
		*value = '\0';
		value = unquote(trim(value + 1 + is_both));
	}
	lines->value = value;
	lines->key = plain_key(unquote(trim(text)));
}

bool lines_next(struct lines *lines)
{
	for (char *text; (text = lines_next_text(lines));) {
		if (strchr(text, '=') || text[0] != '[' || text[strlen(text) - 1] != ']') {
			lines_split(lines, text);
			return true;
		}
		utf8_copy(lines->section, sizeof lines->section, plain_key(text));
	}
	return false;
}
