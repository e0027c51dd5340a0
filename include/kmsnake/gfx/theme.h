#ifndef KMSNAKE_GFX_THEME_H
#define KMSNAKE_GFX_THEME_H

/* Screens and painters name a colour by what it is for. The theme says how it looks. */

#include <stdint.h>

enum colour {
	COLOUR_NONE, /* not drawn: a button that only takes touches */
	COLOUR_PAGE,
	COLOUR_LINE, /* the page's ruling and the board's grid */
	COLOUR_PLATE,
	COLOUR_SHADOW,
	COLOUR_TRACE, /* barely there: the dot in an empty place, a body's pattern in a terminal */
	COLOUR_TEXT,
	COLOUR_TEXT_SOFT,
	COLOUR_TEXT_FAINT,
	COLOUR_EMPHASIS,
	COLOUR_BUTTON,
	COLOUR_SELECTED,
	COLOUR_ON_BUTTON, /* and on any other strong colour: a selection, a snake, a crash */
	COLOUR_CURSOR,
	COLOUR_FRAME,
	COLOUR_BODY,
	COLOUR_RIVAL,
	COLOUR_HEAD,
	COLOUR_EYE,
	COLOUR_PUPIL,
	COLOUR_FOOD,
	COLOUR_CRASH,
	/* For sleep and the test pattern: the same in any theme. */
	COLOUR_BLACK,
	COLOUR_GREY,
	COLOUR_WHITE,
	COLOUR_RED,
	COLOUR_GREEN,
	COLOUR_BLUE,
	COLOUR_COUNT,
};

struct swatch {
	uint32_t rgb;          /* 0xRRGGBB */
	uint8_t of_16, of_256; /* for a terminal with that many colours */
};

struct theme {
	struct swatch palette[COLOUR_COUNT];
};

extern const struct theme theme_paper;

#endif
