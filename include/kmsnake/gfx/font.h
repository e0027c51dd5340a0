#ifndef KMSNAKE_GFX_FONT_H
#define KMSNAKE_GFX_FONT_H

/* The embedded font. A character that it lacks is drawn, and measured, as '?'. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/geometry.h"

#define FONT_EM 1000 /* the unit of advances */
#define FONT_ASCII 128

struct font {
	_Alignas(max_align_t) unsigned char reader[192]; /* stb_truetype's, which font.c keeps to
							    itself */
	int16_t ascii_advances[FONT_ASCII];
	int units_per_em;
};

void font_init(struct font *font);
bool font_has_outline(const struct font *font, uint32_t character);
int font_advance(const struct font *font, uint32_t character);
int font_text_advance(const struct font *font, const char *text);

/* `em` is in pixels, across and down. The box is relative to the pen on the baseline. */
struct rect font_glyph_box(const struct font *font, uint32_t character, struct point em);

/* Writes the coverage of that box, row by row. */
void font_draw_glyph(const struct font *font, uint32_t character, struct point em,
		     uint8_t *coverage);

#endif
