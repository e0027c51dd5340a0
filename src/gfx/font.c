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

#define NO_BREAK_SPACE 0xa0

extern const unsigned char font_nanum[], font_comfortaa[];

static_assert(sizeof(stbtt_fontinfo) <= sizeof((struct font_face){0}.reader),
	      "room for the reader");

/* Comfortaa is large for its em. At this size, in per cent, its capitals are as tall as Nanum's. */
static const float face_sizes[FACE_COUNT] = {[FACE_PLAIN] = 100, [FACE_ACCENTED] = 92};

static stbtt_fontinfo open_face(enum face face)
{
	stbtt_fontinfo reader = {0};
	stbtt_InitFont(&reader, face == FACE_PLAIN ? font_nanum : font_comfortaa, 0);
	return reader;
}

/* 0 if there is none. Nanum lists every Hangul syllable, but the rare ones are blank. */
static int index_of(const stbtt_fontinfo *reader, uint32_t character)
{
	int index = stbtt_FindGlyphIndex(reader, (int)character);
	return character > NO_BREAK_SPACE && stbtt_IsGlyphEmpty(reader, index) ? 0 : index;
}

uint32_t font_first_missing(const char *text)
{
	stbtt_fontinfo plain = open_face(FACE_PLAIN);
	stbtt_fontinfo accented = open_face(FACE_ACCENTED);
	uint32_t character;
	do
		character = utf8_next(&text);
	while (character && (character == '\n' || index_of(&plain, character) ||
			     index_of(&accented, character)));
	return character;
}

struct glyph {
	stbtt_fontinfo reader;
	enum face face;
	int index;
};

static bool find_in(const struct font *font, enum face face, uint32_t character,
		    struct glyph *glyph)
{
	memcpy(&glyph->reader, font->faces[face].reader, sizeof glyph->reader);
	glyph->face = face;
	glyph->index = index_of(&glyph->reader, character);
	return glyph->index != 0;
}

static void find(const struct font *font, enum face face, uint32_t character, struct glyph *glyph)
{
	if (!find_in(font, face, character, glyph) &&
	    !find_in(font, face == FACE_PLAIN ? FACE_ACCENTED : FACE_PLAIN, character, glyph))
		find_in(font, face, '?', glyph);
}

static struct text_measure look_up(const struct font *font, enum face face, uint32_t character)
{
	struct glyph glyph;
	find(font, face, character, &glyph);
	int advance;
	stbtt_GetGlyphHMetrics(&glyph.reader, glyph.index, &advance, NULL);
	return (struct text_measure){glyph.face,
				     advance * FONT_EM / font->faces[glyph.face].units_per_em};
}

void font_init(struct font *font)
{
	for (enum face face = 0; face < FACE_COUNT; face++) {
		stbtt_fontinfo reader = open_face(face);
		memcpy(font->faces[face].reader, &reader, sizeof reader);
		font->faces[face].units_per_em = (int)lroundf(
			100 / stbtt_ScaleForMappingEmToPixels(&reader, face_sizes[face]));
	}
	for (enum face face = 0; face < FACE_COUNT; face++)
		for (uint32_t character = 0; character < FONT_ASCII; character++)
			font->faces[face].ascii_advances[character] =
				(int16_t)look_up(font, face, character).advance;
}

int font_advance(const struct font *font, enum face face, uint32_t character)
{
	return character < FONT_ASCII ? font->faces[face].ascii_advances[character]
				      : look_up(font, face, character).advance;
}

/* The advance in `face`, and the last of the faces that its characters came from. */
static struct text_measure walk(const struct font *font, enum face face, const char *text)
{
	const int16_t *ascii_advances = font->faces[face].ascii_advances;
	struct text_measure whole = {face, 0};
	for (;;) {
		for (; (signed char)*text > 0; text++)
			whole.advance += ascii_advances[(unsigned char)*text];
		if (!*text)
			return whole;
		struct text_measure one = look_up(font, face, utf8_next(&text));
		whole.advance += one.advance;
		whole.face = one.face > whole.face ? one.face : whole.face;
	}
}

int font_text_advance(const struct font *font, enum face face, const char *text)
{
	return walk(font, face, text).advance;
}

struct text_measure font_measure(const struct font *font, enum face face, const char *text)
{
	struct text_measure measure = walk(font, face, text);
	return measure.face == face ? measure : walk(font, measure.face, text);
}

static float scale_for(const struct font *font, const struct glyph *glyph, int em)
{
	return (float)em / (float)font->faces[glyph->face].units_per_em;
}

struct rect font_glyph_box(const struct font *font, enum face face, uint32_t character,
			   struct point em)
{
	struct glyph glyph;
	find(font, face, character, &glyph);
	int left, top, right, bottom;
	stbtt_GetGlyphBitmapBox(&glyph.reader, glyph.index, scale_for(font, &glyph, em.x),
				scale_for(font, &glyph, em.y), &left, &top, &right, &bottom);
	return (struct rect){left, top, right - left, bottom - top};
}

void font_draw_glyph(const struct font *font, enum face face, uint32_t character, struct point em,
		     uint8_t *coverage)
{
	struct arena arena;
	arena.used = 0;
	struct glyph glyph;
	find(font, face, character, &glyph);
	glyph.reader.userdata = &arena;
	struct rect box = font_glyph_box(font, face, character, em);
	memset(coverage, 0, (size_t)box.w * (size_t)box.h);
	stbtt_MakeGlyphBitmap(&glyph.reader, coverage, box.w, box.h, box.w,
			      scale_for(font, &glyph, em.x), scale_for(font, &glyph, em.y),
			      glyph.index);
}
