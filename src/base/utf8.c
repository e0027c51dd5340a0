#include "kmsnake/base/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_continuation(unsigned char byte)
{
	return (byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **text)
{
	static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)*text;
	if (bytes[0] == 0)
		return 0;
	++*text;
	if (bytes[0] < 0x80)
		return bytes[0];
	if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
		return UTF8_REPLACEMENT;

	int following = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
	uint32_t character = bytes[0] & 0x3fU >> following;
	for (int i = 1; i <= following; i++) {
		if (!is_continuation(bytes[i]))
			return UTF8_REPLACEMENT;
		character = character << 6 | (bytes[i] & 0x3fU);
	}
	bool surrogate = character >= 0xd800 && character <= 0xdfff;
	if (character < smallest[following] || character > 0x10ffff || surrogate)
		return UTF8_REPLACEMENT;
	*text += following;
	return character;
}

size_t utf8_encode(uint32_t character, char out[4])
{
	static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
	int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
	for (int i = following; i > 0; i--, character >>= 6)
		out[i] = (char)(0x80 | (character & 0x3f));
	out[0] = (char)(lead[following] | character);
	return (size_t)following + 1;
}

void utf8_copy(char *out, size_t size, const char *text)
{
	size_t length = strnlen(text, size - 1);
	while (length > 0 && is_continuation((unsigned char)text[length]))
		length--;
	memcpy(out, text, length);
	out[length] = '\0';
}

int utf8_character_columns(uint32_t character)
{
	bool wide = (character >= 0x1100 && character <= 0x115f) ||
		    (character >= 0x2e80 && character <= 0xa4cf) ||
		    (character >= 0xac00 && character <= 0xd7a3) ||
		    (character >= 0xff01 && character <= 0xff60) ||
		    (character >= 0xffe0 && character <= 0xffe6);
	return wide ? 2 : 1;
}

int utf8_columns(const char *text)
{
	int columns = 0;
	while (*text)
		columns += utf8_character_columns(utf8_next(&text));
	return columns;
}
