#ifndef KMSNAKE_INPUT_CLOSED_SWITCHES_H
#define KMSNAKE_INPUT_CLOSED_SWITCHES_H

/* Which switches are closed now, for an operator who is looking for a jammed one. */

#include "kmsnake/input/controls.h"

#define CLOSED_SWITCHES_MAX 16

/* Each as the press that it made, longest closed first. One that was closed before its node was
 * opened made none, and is timed from then. */
struct closed_switches {
	int count;
	struct input presses[CLOSED_SWITCHES_MAX];
};

struct closed_switches closed_switches_list(const struct controls *controls);

#endif
