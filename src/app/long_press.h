#ifndef KMSNAKE_APP_LONG_PRESS_H
#define KMSNAKE_APP_LONG_PRESS_H

/* What happens because something stays down: menu repeat, a long confirm, and the two gestures that
 * lead to the operator's menu. */

#include "kmsnake/input/controls.h"

/* A switch that is down; its `device` is 0 while none is. */
struct hold {
	struct input press;
	int64_t due;
};

struct long_press {
	struct hold direction, confirm;
	struct hold down; /* due when it and confirm have been held for long enough */
	int64_t corner_due[FINGERS_MAX];
};

/* What the screen that is up makes of a press that stays down. */
struct long_press_uses {
	bool repeats_directions;
	bool opens_menu;
};

enum long_press_event {
	LONG_PRESS_REPEAT,
	LONG_PRESS_DOWN_AND_CONFIRM,
	LONG_PRESS_CORNER,
};

void long_press_init(struct long_press *holds);

/* The gestures go on, since their first press leaves attract mode. */
void long_press_leave_screen(struct long_press *holds);

/* Returns false while down and confirm are held for the menu: presses then mean nothing else. */
bool long_press_note_press(struct long_press *holds, struct input input, const struct view *view,
			   struct long_press_uses uses);
void long_press_note_release(struct long_press *holds, const struct input *input,
			     const struct view *view);

int64_t long_press_due(const struct long_press *holds);

/* One thing that is due. For a repeat, `repeat` is the press to deliver again. */
enum long_press_event long_press_fire(struct long_press *holds, int64_t now, int64_t woke_at,
				      struct input *repeat);

#endif
