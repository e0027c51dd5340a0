#ifndef KMSNAKE_INPUT_BINDING_H
#define KMSNAKE_INPUT_BINDING_H

/* A control is an EV_KEY code, or one half of an axis, so that a lever fitted upside down can be
 * bound like any switch. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/board.h"
#include "kmsnake/input/action.h"

#define CONTROL_AXES 0x400
#define CONTROL_AXIS(code, positive) ((uint16_t)(CONTROL_AXES + 2 * (code) + (positive)))
#define CONTROL_NAME_SIZE 32
#define BINDING_CONTROLS_MAX 8

/* libevdev_event_code_from_name and libevdev_event_code_get_name, which the shell supplies. */
struct evdev_names {
	int (*code)(unsigned type, const char *name);
	const char *(*name)(unsigned type, unsigned code);
};

/* "KEY_5", "BTN_BASE3", "ABS_Y-", in any letter case; or a number, for a code with no name. */
bool control_parse(const struct evdev_names *names, const char *text, uint16_t *control);
void control_format(const struct evdev_names *names, uint16_t control, char out[CONTROL_NAME_SIZE]);

struct binding {
	bool replaces_default; /* with a count of 0 it is "none" */
	int count;
	uint16_t controls[BINDING_CONTROLS_MAX];
};

/* Whether one switch would work both, and if so which. */
bool bindings_share_control(const struct binding *a, const struct binding *b, uint16_t *control);

enum key_layout {
	KEY_LAYOUT_DESK,
	KEY_LAYOUT_CABINET,
};

struct keymap {
	enum key_layout layout;
	struct binding bindings[PLAYERS_MAX][ACTION_BINDABLE_COUNT];
};

#endif
