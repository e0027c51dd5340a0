#ifndef KMSNAKE_GFX_FONT_H
#define KMSNAKE_GFX_FONT_H

/* The two embedded faces. A character that a face lacks comes from the other; one that both lack is
 * drawn, and measured, as '?'. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/geometry.h"

#define FONT_EM 1000 /* the unit of advances */
#define FONT_ASCII 128
#define FONT_FILES 3

enum face {
	FACE_PLAIN,    /* NanumSquareRound: ASCII, Hangul and symbols */
	FACE_ACCENTED, /* Comfortaa: Latin with its accents, and Cyrillic */
	FACE_COUNT,
};

struct font {
	struct font_file {
		/* stb_truetype's, which font.c keeps to itself */
		_Alignas(max_align_t) unsigned char reader[192];
		int units_per_em;
	} files[FONT_FILES];
	int16_t ascii_advances[FACE_COUNT][FONT_ASCII];
};

struct text_measure {
	enum face face;
	int advance;
};

/* The first character of `text` that neither face has, or 0. A line break needs no glyph. */
uint32_t font_first_missing(const char *text);

void font_init(struct font *font);
int font_advance(const struct font *font, enum face face, uint32_t character);
int font_text_advance(const struct font *font, enum face face, const char *text);

/* In `face`, unless the text needs the accented one: the faces' Latin letters do not mix. */
struct text_measure font_measure(const struct font *font, enum face face, const char *text);

/* `em` is in pixels, across and down. The box is relative to the pen on the baseline. */
struct rect font_glyph_box(const struct font *font, enum face face, uint32_t character,
			   struct point em);

/* Writes the coverage of that box, row by row. */
void font_draw_glyph(const struct font *font, enum face face, uint32_t character, struct point em,
		     uint8_t *coverage);

#endif
