#ifndef KMSNAKE_BASE_DISPLAY_FACTS_H
#define KMSNAKE_BASE_DISPLAY_FACTS_H

#include <stdbool.h>

#include "kmsnake/base/geometry.h"

/* What the shell has found out about the screen. */
struct display_facts {
	struct point size;        /* the mode's pixels, or a terminal's columns and rows */
	struct point millimetres; /* as reported, believable or not */
	int rotation;             /* clockwise, that the panel's orientation asks of the picture */
	bool slow;                /* frames take too long for smooth motion */
	bool dims;                /* it has a backlight with more than one level */
	bool cells;               /* a terminal */
	bool ascii_only;          /* a terminal without UTF-8 */
};

#endif
