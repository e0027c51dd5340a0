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

extern const unsigned char font_nanum[], font_comfortaa[], font_more_nanum[];

/* A file for each face, and then the Hangul and the symbols that only an owner's text can need. The
 * kernel maps 16 pages at each fault, so in one file the game's own syllables would make all of it
 * resident. */
static const struct {
	const unsigned char *bytes;
	float per_cent;
} files[FONT_FILES] = {
	[FACE_PLAIN] = {font_nanum, 100},
	[FACE_ACCENTED] = {font_comfortaa, 92}, /* which makes its capitals as tall as Nanum's */
	{font_more_nanum, 100},
};

static_assert(sizeof(stbtt_fontinfo) <= sizeof((struct font_file){0}.reader),
	      "room for the reader");

static void open_files(struct font *font)
{
	for (int file = 0; file < FONT_FILES; file++) {
		stbtt_fontinfo reader = {0};
		stbtt_InitFont(&reader, files[file].bytes, 0);
		memcpy(font->files[file].reader, &reader, sizeof reader);
		font->files[file].units_per_em = (int)lroundf(
			100 / stbtt_ScaleForMappingEmToPixels(&reader, files[file].per_cent));
	}
}

struct glyph {
	stbtt_fontinfo reader;
	int file, index;
};

static bool find_in(const struct font *font, int file, uint32_t character, struct glyph *glyph)
{
	memcpy(&glyph->reader, font->files[file].reader, sizeof glyph->reader);
	glyph->file = file;
	glyph->index = stbtt_FindGlyphIndex(&glyph->reader, (int)character);
	return glyph->index != 0;
}

/* False if it had to give the question mark. */
static bool find(const struct font *font, enum face face, uint32_t character, struct glyph *glyph)
{
	if (find_in(font, (int)face, character, glyph))
		return true;
	for (int file = 0; file < FONT_FILES; file++)
		if (file != (int)face && find_in(font, file, character, glyph))
			return true;
	find_in(font, (int)face, '?', glyph);
	return false;
}

uint32_t font_first_missing(const char *text)
{
	struct font font;
	open_files(&font);
	struct glyph glyph;
	uint32_t character;
	do
		character = utf8_next(&text);
	while (character && (character == '\n' || find(&font, FACE_PLAIN, character, &glyph)));
	return character;
}

static struct text_measure look_up(const struct font *font, enum face face, uint32_t character)
{
	struct glyph glyph;
	find(font, face, character, &glyph);
	int advance;
	stbtt_GetGlyphHMetrics(&glyph.reader, glyph.index, &advance, NULL);
	return (struct text_measure){glyph.file == FACE_ACCENTED ? FACE_ACCENTED : face,
				     advance * FONT_EM / font->files[glyph.file].units_per_em};
}

void font_init(struct font *font)
{
	open_files(font);
	for (enum face face = 0; face < FACE_COUNT; face++) {
		/* No file has a control character, and to search for each slows the start. */
		int missing = look_up(font, face, '?').advance;
		for (uint32_t character = 0; character < FONT_ASCII; character++)
			font->ascii_advances[face][character] =
				(int16_t)(utf8_is_control(character)
						  ? missing
						  : look_up(font, face, character).advance);
	}
}

int font_advance(const struct font *font, enum face face, uint32_t character)
{
	return character < FONT_ASCII ? font->ascii_advances[face][character]
				      : look_up(font, face, character).advance;
}

/* The advance in `face`, and the accented face if a character came from there. */
static struct text_measure walk(const struct font *font, enum face face, const char *text)
{
	const int16_t *ascii_advances = font->ascii_advances[face];
	struct text_measure whole = {face, 0};
	for (;;) {
		for (; (signed char)*text > 0; text++)
			whole.advance += ascii_advances[(unsigned char)*text];
		if (!*text)
			return whole;
		struct text_measure one = look_up(font, face, utf8_next(&text));
		whole.advance += one.advance;
		whole.face = one.face == face ? whole.face : one.face;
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
	return (float)em / (float)font->files[glyph->file].units_per_em;
}

static struct rect box_of(const struct font *font, const struct glyph *glyph, struct point em)
{
	int left, top, right, bottom;
	stbtt_GetGlyphBitmapBox(&glyph->reader, glyph->index, scale_for(font, glyph, em.x),
				scale_for(font, glyph, em.y), &left, &top, &right, &bottom);
	return (struct rect){left, top, right - left, bottom - top};
}

struct rect font_glyph_box(const struct font *font, enum face face, uint32_t character,
			   struct point em)
{
	struct glyph glyph;
	find(font, face, character, &glyph);
	return box_of(font, &glyph, em);
}

void font_draw_glyph(const struct font *font, enum face face, uint32_t character, struct point em,
		     uint8_t *coverage)
{
	struct arena arena;
	arena.used = 0;
	struct glyph glyph;
	find(font, face, character, &glyph);
	glyph.reader.userdata = &arena;
	struct rect box = box_of(font, &glyph, em);
	memset(coverage, 0, (size_t)box.w * (size_t)box.h);
	stbtt_MakeGlyphBitmap(&glyph.reader, coverage, box.w, box.h, box.w,
			      scale_for(font, &glyph, em.x), scale_for(font, &glyph, em.y),
			      glyph.index);
}
