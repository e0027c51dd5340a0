#ifndef KMSNAKE_INPUT_DEVICE_H
#define KMSNAKE_INPUT_DEVICE_H

/* What an evdev node declares, and what the game takes it for: by rule, never by name or id. */

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

#define DEVICE_NAME_SIZE 96
#define DEVICE_LETTER_KEYS (KEY_SLASH + 1)
#define DEVICE_PHYS_SIZE 56

struct device_axis {
	bool present;
	int min, max;
	int value; /* when the node was opened */
};

/* Where its value lies in its range, from 0 to just under 1. */
static inline float device_axis_share(const struct device_axis *axis)
{
	return (float)(((double)axis->value - axis->min) / ((double)axis->max - axis->min + 1));
}

struct device_description {
	char name[DEVICE_NAME_SIZE];
	int bus;
	uint16_t vendor, product;
	char phys[DEVICE_PHYS_SIZE]; /* the port that it is plugged into; perhaps "" */
	long input_number;           /* N of the kernel's inputN, which rises with each device */
	uint32_t properties;         /* a bit for each INPUT_PROP_* */
	uint32_t relative_axes;      /* a bit for each REL_* */
	uint8_t keys[KEY_CNT / 8];
	uint8_t closed_keys[KEY_CNT / 8]; /* when the node was opened */
	struct device_axis axes[ABS_CNT];
	/* What the console's keymap puts on each key: 'A' to 'Z', or 0. With none it is QWERTY. */
	char letters[DEVICE_LETTER_KEYS];
	bool is_terminal; /* not a node at all: keys decoded from a tty */
};

static inline void device_add_key(struct device_description *device, unsigned code)
{
	device->keys[code / 8] |= (uint8_t)(1U << code % 8);
}

static inline bool device_has_key(const struct device_description *device, unsigned code)
{
	return device->keys[code / 8] & 1U << code % 8;
}

static inline void device_set_closed(struct device_description *device, unsigned code,
				     bool is_closed)
{
	device->closed_keys[code / 8] &= (uint8_t) ~(1U << code % 8);
	device->closed_keys[code / 8] |= (uint8_t)((unsigned)is_closed << code % 8);
}

static inline bool device_key_is_closed(const struct device_description *device, unsigned code)
{
	return device->closed_keys[code / 8] & 1U << code % 8;
}

/* It has a typewriter's worth of keys, rather than a few buttons. */
bool device_can_type(const struct device_description *device);

enum device_kind {
	DEVICE_IGNORED,
	DEVICE_KEYBOARD, /* encoders and GPIO panels too */
	DEVICE_REMOTE,
	DEVICE_PAD,
	DEVICE_TOUCHSCREEN, /* those that pose as an absolute mouse too */
	DEVICE_MOUSE,
	DEVICE_TERMINAL,
	DEVICE_KIND_COUNT,
};

/* "keyboard", "pad", ... */
const char *device_kind_name(enum device_kind kind);

struct device_verdict {
	enum device_kind kind;
	const char *reason;
};

struct device_verdict device_classify(const struct device_description *device);

/* A touchscreen whose touch is an absolute position and a mouse button. */
bool device_is_absolute_mouse(const struct device_description *device);

#endif
