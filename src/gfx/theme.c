#include "kmsnake/gfx/theme.h"

/* The terminal's numbers are chosen by eye: the nearest match would turn both greens grey. */
const struct theme theme_paper = {{
	[COLOUR_PAGE] = {0xf5efd8, 15, 230},     [COLOUR_LINE] = {0xe9e3ca, 7, 187},
	[COLOUR_PLATE] = {0xe8dfbd, 7, 187},     [COLOUR_SHADOW] = {0xd3ceb8, 7, 187},
	[COLOUR_TRACE] = {0xd3ceb8, 7, 187},     [COLOUR_TEXT] = {0x1c2f22, 0, 234},
	[COLOUR_TEXT_SOFT] = {0x2f4a3c, 0, 236}, [COLOUR_TEXT_FAINT] = {0x77836f, 8, 65},
	[COLOUR_EMPHASIS] = {0xa5402d, 1, 124},  [COLOUR_BUTTON] = {0x1c2f22, 0, 234},
	[COLOUR_SELECTED] = {0xa5402d, 1, 124},  [COLOUR_ON_BUTTON] = {0xf5efd8, 15, 230},
	[COLOUR_CURSOR] = {0x000000, 0, 16},     [COLOUR_FRAME] = {0x1c2f22, 0, 234},
	[COLOUR_BODY] = {0x345c40, 2, 22},       [COLOUR_RIVAL] = {0x36588c, 4, 25},
	[COLOUR_HEAD] = {0x1c2f22, 0, 234},      [COLOUR_EYE] = {0xf5efd8, 15, 230},
	[COLOUR_PUPIL] = {0x1c2f22, 0, 234},     [COLOUR_FOOD] = {0xa5402d, 1, 124},
	[COLOUR_CRASH] = {0xa5402d, 1, 124},     [COLOUR_BLACK] = {0x000000, 0, 16},
	[COLOUR_GREY] = {0x808080, 8, 244},      [COLOUR_WHITE] = {0xffffff, 15, 231},
	[COLOUR_RED] = {0xff0000, 9, 196},       [COLOUR_GREEN] = {0x00ff00, 10, 46},
	[COLOUR_BLUE] = {0x0000ff, 12, 21},
}};
