#ifndef KMSNAKE_BASE_DISPLAY_FACTS_H
#define KMSNAKE_BASE_DISPLAY_FACTS_H

#include <stdbool.h>

#include "kmsnake/base/geometry.h"

#define OUTPUTS_MAX 6
#define OUTPUT_NAME_SIZE 32

/* The connectors that have a display, for the operator to choose from. */
struct output_names {
	int count;
	char names[OUTPUTS_MAX][OUTPUT_NAME_SIZE];
};

/* What the shell has found out about the screen. */
struct display_facts {
	struct point size;        /* the mode's pixels, or a terminal's columns and rows */
	struct point millimetres; /* as reported, believable or not */
	struct point aspect;      /* of the glass, if the mode implies one; else {0, 0} */
	int rotation;             /* clockwise, that the panel's orientation asks of the picture */
	bool slow;                /* frames take too long for smooth motion */
	bool dims;                /* it has a backlight with more than one level */
	bool cells;               /* a terminal */
	bool ascii_only;          /* a terminal without UTF-8 */
	bool output_is_missing; /* `output` names a display that is not there, and this stands in */
	struct output_names outputs;
};

#endif
