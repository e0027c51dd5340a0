#ifndef KMSNAKE_INPUT_CONTROLS_STATE_H
#define KMSNAKE_INPUT_CONTROLS_STATE_H

/* The insides of struct controls. They are here only so that its owner can give it memory. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/input/action.h"
#include "kmsnake/input/binding.h"

#define SWITCHES_HELD_MAX 16
#define COIN_SWITCHES_MAX 8
#define FINGERS_MAX 10

struct meaning {
	unsigned actions;
	int player;
};

struct held_switch {
	uint16_t control;
	uint32_t character;
	struct meaning meaning; /* as it was when the switch closed */
	int64_t closed_at;
	bool is_down;
	bool is_new;       /* it closed in the frame that is being read */
	bool is_announced; /* its press has gone out, so a release must */
};

struct coin_switch {
	uint16_t control;
	int64_t bounces_until;
};

struct switches {
	int count;
	struct held_switch held[SWITCHES_HELD_MAX];
	struct coin_switch coins[COIN_SWITCHES_MAX];
	bool last_was_horizontal;
};

/* Each side is -1, 0 or 1. */
struct axis_state {
	float position; /* from -1 to 1, at the end of the last frame */
	int8_t side;    /* the side that it is pushed to */
	int8_t closed;  /* the side that counts as a closed switch */
	int8_t at_open; /* the side that it was on then: a trigger's rest */
	bool is_stale;  /* it has been on this side since the node was opened */
};

/* A movement that is being cut into swipes. */
struct stroke {
	struct point anchor; /* where the next swipe is measured from */
	bool has_swiped;
	enum direction heading;
};

struct plugged_device {
	int id; /* 0: the place is free */
	enum device_kind kind;
	struct device_description description; /* with the axes' present values, and less the closed
						  keys that have opened since */
	int64_t opened_at;
	bool has_reported;
	struct device_ref ref;
	bool is_a_twin; /* seen beside a taught one with its ids, so it is not that one, moved */
	struct switches switches;
	struct axis_state axes[ABS_CNT];
	unsigned actions[PLAYERS_MAX]; /* that any of its controls means */
	int steering_sets;
	bool is_proven; /* there is reason to believe that a player can use it */

	struct touch_point pointer; /* of an absolute mouse */
	int hovering_moves;

	struct touch_point last_touched[FINGERS_MAX]; /* by each finger */
	bool lands_late; /* it has sent a press first, and the position after it */

	struct stroke roll;        /* of a mouse or trackball */
	struct touch_point rolled; /* since the anchor */
	int64_t rolled_since;
	struct touch_point momentum; /* its recent movement, in which the older counts less */
	int64_t moved_at;
	bool is_coasting;         /* another control has steered since it was set going */
	struct touch_point coast; /* its momentum then */
};

struct contact {
	struct point at; /* in layout units; it may be beyond the edge */
	struct touch_point raw;
};

struct finger {
	int device; /* 0: the place is free */
	int code;
	int64_t landed_time;
	struct contact landed, last;
	struct stroke stroke;

	/* A finger that lands just where the last one left may not have its own position yet. */
	bool awaits_x, awaits_y;
	bool is_announced; /* its INPUT_TOUCH has gone out, so an end must */

	/* On a single-touch panel, a sample far from the last waits for the next to bear it out. */
	struct contact doubted;
	int64_t doubted_until; /* TIME_NEVER while none waits */
	int stride;            /* the length of the last move; -1 before the first */
};

struct cursor {
	int device; /* that moved it last; 0 while it is hidden */
	float x, y; /* in layout units */
};

#endif
