#include "kmsnake/gfx/theme.h"

#define CHANNEL(from, to, shift, part, whole)                                                      \
	((((from) >> (shift)&0xff) * ((whole) - (part)) + ((to) >> (shift)&0xff) * (part)) /       \
		 (whole)                                                                           \
	 << (shift))
#define MIX(from, to, part, whole)                                                                 \
	(CHANNEL(from, to, 16, part, whole) | CHANNEL(from, to, 8, part, whole) |                  \
	 CHANNEL(from, to, 0, part, whole))

/* clang-format off */

/* A terminal of 256 colours has two shades of a snake, and one of 16 has one. */
#define BAND(role, band, head, tail, of_16, of_256)                                                \
	[COLOUR_##role + (band)] = {MIX(head, tail, band, BODY_BANDS - 1), of_16, of_256}
#define BANDS(role, head, tail, of_16, front_of_256, back_of_256)                                  \
	BAND(role, 0, head, tail, of_16, front_of_256), BAND(role, 1, head, tail, of_16, front_of_256), \
	BAND(role, 2, head, tail, of_16, front_of_256), BAND(role, 3, head, tail, of_16, front_of_256), \
	BAND(role, 4, head, tail, of_16, back_of_256), BAND(role, 5, head, tail, of_16, back_of_256),   \
	BAND(role, 6, head, tail, of_16, back_of_256), BAND(role, 7, head, tail, of_16, back_of_256)

#define TEST_COLOURS                                                                               \
	[COLOUR_BLACK] = {0x000000, 0, 16},  [COLOUR_GREY] = {0x808080, 8, 244},                   \
	[COLOUR_WHITE] = {0xffffff, 15, 231}, [COLOUR_RED] = {0xff0000, 9, 196},                   \
	[COLOUR_GREEN] = {0x00ff00, 10, 46}, [COLOUR_BLUE] = {0x0000ff, 12, 21}

/* The terminal's numbers are chosen by eye: the nearest match would turn the greens grey. */
const struct theme theme_paper = {{
	[COLOUR_PAGE] = {0xf5efd8, 15, 230},
	[COLOUR_LINE] = {0xe9e3ca, 7, 187},
	[COLOUR_FIELD] = {0xe6e8bf, 15, 230},
	[COLOUR_FIELD_DARK] = {0xdce1b0, 15, 230},
	[COLOUR_PLATE] = {0xe8dfbd, 7, 187},
	[COLOUR_SHADOW] = {0xd3ceb8, 7, 187},
	[COLOUR_TRACE] = {0xd3ceb8, 7, 187},
	[COLOUR_TEXT] = {0x1c2f22, 0, 234},
	[COLOUR_TEXT_SOFT] = {0x2f4a3c, 0, 236},
	[COLOUR_TEXT_FAINT] = {0x727e6a, 8, 65},
	[COLOUR_EMPHASIS] = {0xa5402d, 1, 124},
	[COLOUR_BUTTON] = {0x1c2f22, 0, 234},
	[COLOUR_BUTTON_TEXT] = {0xf5efd8, 15, 230},
	[COLOUR_SELECTED] = {0xa5402d, 1, 124},
	[COLOUR_ON_BUTTON] = {0xf5efd8, 15, 230},
	[COLOUR_CURSOR] = {0x000000, 0, 16},
	[COLOUR_FRAME] = {0x1c2f22, 0, 234},
	[COLOUR_SEAM] = {0x827c63, 8, 101},
	[COLOUR_WALL] = {0x7d7a66, 8, 101},
	BANDS(BODY, 0x2f573d, 0x4f8455, 2, 22, 28),
	BANDS(RIVAL, 0x2c4d8c, 0x5377b8, 4, 25, 26),
	[COLOUR_HEAD] = {0x1c2f22, 0, 234},
	[COLOUR_RIVAL_HEAD] = {0x1b3573, 4, 18},
	[COLOUR_EYE] = {0xf5efd8, 15, 230},
	[COLOUR_PUPIL] = {0x1c2f22, 0, 234},
	[COLOUR_FOOD] = {0xa5402d, 1, 124},
	[COLOUR_SHINE] = {0xd9927c, 1, 174},
	[COLOUR_CRASH] = {0xa5402d, 1, 124},
	[COLOUR_TRAIL] = {0x1c8238, 2, 28},
	[COLOUR_CROWN] = {0xf7c531, 3, 220},
	[COLOUR_CROWN_RIM] = {0x6b4a08, 0, 94},
	[COLOUR_WAVE] = {0xa06c08, 3, 136},
	[COLOUR_WAVE + 1] = {0xc05a1a, 3, 166},
	[COLOUR_WAVE + 2] = {0xb03a48, 1, 124},
	[COLOUR_WAVE + 3] = {0x7a4a9c, 5, 97},
	[COLOUR_WAVE + 4] = {0x2f74ad, 4, 25},
	TEST_COLOURS,
}};

const struct theme theme_night = {{
	[COLOUR_PAGE] = {0x0e1712, 0, 233},
	[COLOUR_LINE] = {0x161f19, 8, 235},
	[COLOUR_FIELD] = {0x14221a, 0, 233},
	[COLOUR_FIELD_DARK] = {0x192a20, 0, 233},
	[COLOUR_PLATE] = {0x1c2a22, 0, 236},
	[COLOUR_SHADOW] = {0x222c25, 8, 236},
	[COLOUR_TRACE] = {0x46564a, 8, 239},
	[COLOUR_TEXT] = {0xf5efd8, 15, 230},
	[COLOUR_TEXT_SOFT] = {0xc3cfb4, 7, 151},
	[COLOUR_TEXT_FAINT] = {0x8c9a86, 7, 108},
	[COLOUR_EMPHASIS] = {0xff9c82, 9, 209},
	[COLOUR_BUTTON] = {0x35543f, 4, 22},
	[COLOUR_BUTTON_TEXT] = {0xf5efd8, 15, 230},
	[COLOUR_SELECTED] = {0xff9c82, 7, 209},
	[COLOUR_ON_BUTTON] = {0x0e1712, 0, 233},
	[COLOUR_CURSOR] = {0xffffff, 15, 231},
	[COLOUR_FRAME] = {0xf5efd8, 15, 230},
	[COLOUR_SEAM] = {0x9d9a86, 7, 144},
	[COLOUR_WALL] = {0x747667, 7, 243},
	BANDS(BODY, 0x7fd68a, 0x38854f, 2, 114, 71),
	BANDS(RIVAL, 0x6fb3ff, 0x4078bb, 6, 75, 68),
	[COLOUR_HEAD] = {0xd8f5b0, 2, 193},
	[COLOUR_RIVAL_HEAD] = {0xb5d9ff, 6, 153},
	[COLOUR_EYE] = {0x0e1712, 0, 233},
	[COLOUR_PUPIL] = {0xf5efd8, 15, 230},
	[COLOUR_FOOD] = {0xff7a5c, 1, 209},
	[COLOUR_SHINE] = {0xffc4b0, 1, 223},
	[COLOUR_CRASH] = {0xff7a5c, 1, 209},
	[COLOUR_TRAIL] = {0x5fe07a, 2, 78},
	[COLOUR_CROWN] = {0xf7c531, 3, 220},
	[COLOUR_CROWN_RIM] = {0x6b4a08, 0, 94},
	[COLOUR_WAVE] = {0xffd95c, 3, 221},
	[COLOUR_WAVE + 1] = {0xffa94d, 3, 215},
	[COLOUR_WAVE + 2] = {0xff7a8c, 1, 210},
	[COLOUR_WAVE + 3] = {0xc79bff, 5, 183},
	[COLOUR_WAVE + 4] = {0x6fb3ff, 6, 75},
	TEST_COLOURS,
}};
/* clang-format on */
