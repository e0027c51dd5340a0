#ifndef KMSNAKE_BASE_UTF8_H
#define KMSNAKE_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT 0xfffdU

/* The character at *text, which moves past it; 0 at the end, where it stays.
 * A malformed byte reads as UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* Writes one character, with no NUL, and returns its length. */
size_t utf8_encode(uint32_t character, char out[4]);

/* Copies as many whole characters as fit, and a NUL. */
void utf8_copy(char *out, size_t size, const char *text);

/* A terminal would obey it rather than show it. */
static inline bool utf8_is_control(uint32_t character)
{
	return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/* Terminal columns: two for Hangul and other wide characters. */
int utf8_character_columns(uint32_t character);
int utf8_columns(const char *text);

#endif
