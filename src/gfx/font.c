#include "kmsnake/gfx/font.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "kmsnake/base/utf8.h"

/* stb_truetype's scratch memory for one glyph; it took 49 KB at 600 pixels. */
struct arena {
	size_t used;
	_Alignas(max_align_t) unsigned char bytes[128 * 1024];
};

static void *arena_take(struct arena *arena, size_t size)
{
	size = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
	if (!arena || size > sizeof arena->bytes - arena->used)
		return NULL;
	arena->used += size;
	return arena->bytes + arena->used - size;
}

#define STBTT_malloc(size, arena) arena_take(arena, size)
#define STBTT_free(memory, arena) ((void)(memory), (void)(arena))
#define STBTT_STATIC
/* The analyser would follow our calls into the library, and judge that. */
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb/stb_truetype.h>

extern const unsigned char font_file[];

static_assert(sizeof(stbtt_fontinfo) <= sizeof((struct font){0}.reader), "room for the reader");

static stbtt_fontinfo reader_of(const struct font *font)
{
	stbtt_fontinfo reader;
	memcpy(&reader, font->reader, sizeof reader);
	return reader;
}

static int glyph_of(const stbtt_fontinfo *reader, uint32_t character)
{
	int glyph = stbtt_FindGlyphIndex(reader, (int)character);
	return glyph ? glyph : stbtt_FindGlyphIndex(reader, '?');
}

static int look_up_advance(const struct font *font, uint32_t character)
{
	stbtt_fontinfo reader = reader_of(font);
	int advance;
	stbtt_GetGlyphHMetrics(&reader, glyph_of(&reader, character), &advance, NULL);
	return advance * FONT_EM / font->units_per_em;
}

void font_init(struct font *font)
{
	stbtt_fontinfo reader = {0};
	stbtt_InitFont(&reader, font_file, 0);
	memcpy(font->reader, &reader, sizeof reader);
	font->units_per_em = (int)lroundf(1 / stbtt_ScaleForMappingEmToPixels(&reader, 1));
	for (uint32_t character = 0; character < FONT_ASCII; character++)
		font->ascii_advances[character] = (int16_t)look_up_advance(font, character);
}

bool font_has_outline(const struct font *font, uint32_t character)
{
	stbtt_fontinfo reader = reader_of(font);
	int glyph = stbtt_FindGlyphIndex(&reader, (int)character);
	return glyph && !stbtt_IsGlyphEmpty(&reader, glyph);
}

int font_advance(const struct font *font, uint32_t character)
{
	return character < FONT_ASCII ? font->ascii_advances[character]
				      : look_up_advance(font, character);
}

int font_text_advance(const struct font *font, const char *text)
{
	int advance = 0;
	while (*text)
		advance += font_advance(font, (unsigned char)*text < FONT_ASCII ? (uint32_t)*text++
										: utf8_next(&text));
	return advance;
}

static float scale_for(const struct font *font, int em)
{
	return (float)em / (float)font->units_per_em;
}

struct rect font_glyph_box(const struct font *font, uint32_t character, struct point em)
{
	stbtt_fontinfo reader = reader_of(font);
	int left, top, right, bottom;
	stbtt_GetGlyphBitmapBox(&reader, glyph_of(&reader, character), scale_for(font, em.x),
				scale_for(font, em.y), &left, &top, &right, &bottom);
	return (struct rect){left, top, right - left, bottom - top};
}

void font_draw_glyph(const struct font *font, uint32_t character, struct point em,
		     uint8_t *coverage)
{
	struct arena arena;
	arena.used = 0;
	stbtt_fontinfo reader = reader_of(font);
	reader.userdata = &arena;
	struct rect box = font_glyph_box(font, character, em);
	memset(coverage, 0, (size_t)box.w * (size_t)box.h);
	stbtt_MakeGlyphBitmap(&reader, coverage, box.w, box.h, box.w, scale_for(font, em.x),
			      scale_for(font, em.y), glyph_of(&reader, character));
}
