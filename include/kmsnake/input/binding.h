#ifndef KMSNAKE_INPUT_BINDING_H
#define KMSNAKE_INPUT_BINDING_H

/* A control is an EV_KEY code, or one half of an axis, so that a lever fitted upside down can be
 * bound like any switch. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/board.h"
#include "kmsnake/input/action.h"
#include "kmsnake/input/device.h"

#define CONTROL_AXES 0x400
#define CONTROL_AXIS(code, positive) ((uint16_t)(CONTROL_AXES + 2 * (code) + (positive)))
#define CONTROL_NAME_SIZE 32
#define BINDING_CONTROLS_MAX 8
#define BINDING_NAMED_MAX 2
#define DEVICE_PORT_SIZE (DEVICE_PHYS_SIZE + 6)
#define DEVICE_REF_SIZE (DEVICE_PORT_SIZE + 12)

/* libevdev_event_code_from_name and libevdev_event_code_get_name, which the shell supplies. */
struct evdev_names {
	int (*code)(unsigned type, const char *name);
	const char *(*name)(unsigned type, unsigned code);
};

/* "KEY_5", "BTN_BASE3", "ABS_Y-", in any letter case; or a number, for a code with no name. */
bool control_parse(const struct evdev_names *names, const char *text, uint16_t *control);
void control_format(const struct evdev_names *names, uint16_t control, char out[CONTROL_NAME_SIZE]);

/* A device as it is known across reboots. */
struct device_ref {
	uint16_t vendor, product;
	char port[DEVICE_PORT_SIZE]; /* "": any */
};

/* "0079:0006", or "0079:0006@usb-3f980000.usb-1.2/input0". */
bool device_ref_parse(const char *text, struct device_ref *ref);
void device_ref_format(const struct device_ref *ref, char out[DEVICE_REF_SIZE]);

struct named_control {
	uint16_t control;
	struct device_ref device;
};

/* `controls` hold on every device. A named control holds on its own, and leaves the others their
 * defaults, but for the coin. */
struct binding {
	bool replaces_default; /* with a count of 0 it is "none" */
	int count;
	uint16_t controls[BINDING_CONTROLS_MAX];
	int named_count;
	struct named_control named[BINDING_NAMED_MAX];
};

/* Whether one switch would work both, and if so which. */
bool bindings_share_control(const struct binding *a, const struct binding *b, uint16_t *control);

/* Takes out of `binding` what `taken` covers. Returns whether there was any. */
bool binding_remove(struct binding *binding, const struct binding *taken);

enum key_layout {
	KEY_LAYOUT_DESK,
	KEY_LAYOUT_CABINET,
};

struct taught_control {
	struct named_control name;
	enum action action;
	int player;
	int device; /* the one that the name means now, or 0 */
};

struct keymap {
	enum key_layout layout;
	struct binding bindings[PLAYERS_MAX][ACTION_BINDABLE_COUNT];
	int taught_count; /* the named controls, of the file and of the menu */
	struct taught_control taught[2 * PLAYERS_MAX * ACTION_BINDABLE_COUNT * BINDING_NAMED_MAX];
};

#endif
