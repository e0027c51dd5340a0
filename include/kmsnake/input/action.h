#ifndef KMSNAKE_INPUT_ACTION_H
#define KMSNAKE_INPUT_ACTION_H

/* What a control means, and the one value in which input reaches a screen. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/geometry.h"

/* The first four equal their enum direction. */
enum action {
	ACTION_UP,
	ACTION_RIGHT,
	ACTION_DOWN,
	ACTION_LEFT,
	ACTION_CONFIRM,
	ACTION_START,
	ACTION_PAUSE,
	ACTION_BACK,
	ACTION_COIN,
	ACTION_SERVICE,
	ACTION_BINDABLE_COUNT,
	ACTION_VOLUME_UP = ACTION_BINDABLE_COUNT,
	ACTION_VOLUME_DOWN,
	ACTION_QUIT, /* Ctrl+C */
	ACTION_COUNT,
};

#define ACTION_BIT(action) (1U << (action))
#define ACTION_DIRECTIONS 0xfU
#define PLAYING_ACTIONS (ACTION_DIRECTIONS | ACTION_BIT(ACTION_CONFIRM) | ACTION_BIT(ACTION_START))

/* "up", "confirm", ...: as in the log and in bind.ACTION. */
const char *action_name(enum action action);

enum input_kind {
	INPUT_PRESS,
	INPUT_RELEASE,    /* with the actions that its press had */
	INPUT_TOUCH,      /* a finger lands, or the mouse button goes down */
	INPUT_DRAG,       /* it moves */
	INPUT_SWIPE,      /* it has moved far enough: one direction in `actions`; may come again */
	INPUT_TAP,        /* it lifts without having swiped; `at` is where it landed */
	INPUT_LIFT,       /* it lifts after a swipe, or is cancelled */
	INPUT_MOUSE_MOVE, /* with no button down; `actions` has a direction if it has rolled far */
};

/* A position on a touchscreen before touch_matrix, each from 0 to 1. */
struct touch_point {
	float x, y;
};

/* As libinput's calibration matrix: the first two rows of an affine map. */
struct touch_matrix {
	float entries[6];
};

#define TOUCH_MATRIX_IDENTITY                                                                      \
	{                                                                                          \
		{                                                                                  \
			1, 0, 0, 0, 1, 0                                                           \
		}                                                                                  \
	}

static inline struct touch_point touch_matrix_apply(struct touch_matrix matrix,
						    struct touch_point at)
{
	const float *m = matrix.entries;
	return (struct touch_point){m[0] * at.x + m[1] * at.y + m[2],
				    m[3] * at.x + m[4] * at.y + m[5]};
}

struct input {
	int64_t time;
	enum input_kind kind;
	int device;
	unsigned actions;   /* ACTION_BITs; perhaps none */
	uint32_t character; /* 'A' to 'Z', '0' to '9' or '\b' if the key types one, else 0 */
	int player;         /* 1 for the second half of a keyboard or dual encoder, else 0 */
	int finger;         /* tells apart fingers that are down together */
	struct point at;    /* in layout units, clamped to the layout */
	struct touch_point raw;
	bool could_tap;        /* for a lift: but for its swipe, it would have been a tap */
	unsigned still_closed; /* for the release of half a diagonal: the other half's ACTION_BIT */
	unsigned keypad_directions; /* for a terminal's digit: how the keypad's key would steer */
	uint16_t control;           /* see binding.h; 0 for a finger */

	/* Filled in above this layer. */
	bool is_typed; /* the screen takes it as its character, so it has no actions */
	bool repeat;   /* a held direction again: for a menu, or when a diagonal opens */
	int target;    /* of the button under `at`, or 0 */
};

/* One switch of one device that is plugged in. */
struct switch_id {
	int device; /* 0: none */
	uint16_t control;
};

static inline struct switch_id switch_id_of(const struct input *input)
{
	return (struct switch_id){input->device, input->control};
}

static inline bool switch_id_is(struct switch_id id, const struct input *input)
{
	return id.device == input->device && id.control == input->control;
}

static inline bool input_means(const struct input *input, enum action action)
{
	return (input->kind == INPUT_PRESS || input->kind == INPUT_SWIPE) &&
	       (input->actions & ACTION_BIT(action));
}

/* A fresh press: not a repeat, and not a swipe. */
static inline bool input_is_press_of(const struct input *input, enum action action)
{
	return input->kind == INPUT_PRESS && !input->repeat && input_means(input, action);
}

static inline bool input_accepts(const struct input *input)
{
	return input_is_press_of(input, ACTION_CONFIRM) || input_is_press_of(input, ACTION_START);
}

static inline bool input_taps(const struct input *input, int target)
{
	return input->kind == INPUT_TAP && input->target == target;
}

/* The direction pressed or swiped, or DIRECTION_COUNT. */
static inline enum direction input_direction(const struct input *input)
{
	enum direction direction = DIRECTION_UP;
	while (direction < DIRECTION_COUNT && !input_means(input, (enum action)direction))
		direction++;
	return direction;
}

/* 1 for `forward`, -1 for its opposite, else 0. */
static inline int input_along(const struct input *input, enum direction forward)
{
	enum direction direction = input_direction(input);
	return (direction == forward) - (direction == direction_opposite(forward));
}

#endif
