#ifndef KMSNAKE_GFX_THEME_H
#define KMSNAKE_GFX_THEME_H

/* Screens and painters name a colour by what it is for. The theme says how it looks. */

#include <stdint.h>

#define BODY_BANDS 8
#define WAVE_BANDS 5

enum colour {
	COLOUR_NONE, /* not drawn: a button that only takes touches */
	COLOUR_PAGE,
	COLOUR_LINE,       /* the page's ruling */
	COLOUR_FIELD,      /* the board's ground, */
	COLOUR_FIELD_DARK, /* and every second square of it */
	COLOUR_PLATE,
	COLOUR_SHADOW,
	COLOUR_TRACE, /* barely there: the dot in an empty place, a body's pattern in a terminal */
	COLOUR_TEXT,
	COLOUR_TEXT_SOFT,
	COLOUR_TEXT_FAINT,
	COLOUR_EMPHASIS,
	COLOUR_BUTTON,
	COLOUR_BUTTON_TEXT,
	COLOUR_SELECTED,
	COLOUR_ON_BUTTON, /* on a selected one, and any other strong colour: a snake, a crash */
	COLOUR_CURSOR,
	COLOUR_FRAME,
	COLOUR_SEAM, /* the frame, where it wraps */
	COLOUR_WALL,
	COLOUR_BODY, /* the first of its bands, from the head to the tail */
	COLOUR_RIVAL = COLOUR_BODY + BODY_BANDS,
	COLOUR_WAVE = COLOUR_RIVAL + BODY_BANDS, /* that runs down a winner */
	COLOUR_HEAD = COLOUR_WAVE + WAVE_BANDS,
	COLOUR_RIVAL_HEAD,
	COLOUR_EYE,
	COLOUR_PUPIL,
	COLOUR_FOOD,
	COLOUR_SHINE,
	COLOUR_CRASH,
	COLOUR_TRAIL, /* of the way out */
	COLOUR_CROWN,
	COLOUR_CROWN_RIM,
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

extern const struct theme theme_paper, theme_night;

#endif
