#ifndef KMSNAKE_APP_LONG_PRESS_H
#define KMSNAKE_APP_LONG_PRESS_H

/* What happens because something stays down: menu repeat, a long confirm, the two gestures that
 * lead to the operator's menu, and the one that quits. */

#include "kmsnake/input/controls.h"

/* A switch that is down; its `device` is 0 while none is. */
struct hold {
	struct input press;
	int64_t due;
};

/* Two switches that one player holds together. Each is the latest press of its kind. */
struct chord {
	struct input presses[2];
	int64_t due; /* TIME_NEVER unless both are down */
};

struct long_press {
	struct hold direction, confirm;
	struct chord down_and_confirm, select_and_start;
	struct input withheld; /* a confirm that may yet be the operator's; else `device` is 0 */
	int64_t corner_due[FINGERS_MAX];
};

/* What the screen that is up makes of a press that stays down. */
struct long_press_uses {
	bool repeats_directions;
	bool opens_menu;
	bool quits;
};

enum long_press_event {
	LONG_PRESS_REPEAT,
	LONG_PRESS_DOWN_AND_CONFIRM,
	LONG_PRESS_SELECT_AND_START,
	LONG_PRESS_CORNER,
};

void long_press_init(struct long_press *holds);

/* The gestures go on, since their first press leaves attract mode. */
void long_press_leave_screen(struct long_press *holds);

/* Returns false for a confirm that completes the operator's gesture: it is withheld. */
bool long_press_note_press(struct long_press *holds, struct input input,
			   const struct controls *controls, struct long_press_uses uses);

/* Returns true if the withheld confirm was only a quick player's, and is now in `withheld`. */
bool long_press_note_release(struct long_press *holds, const struct input *input,
			     const struct view *view, struct input *withheld);

int64_t long_press_due(const struct long_press *holds);

/* Of the two that lead to the operator's menu. TIME_NEVER unless one is under way. */
int64_t long_press_gesture_due(const struct long_press *holds);

/* One thing that is due. For a repeat, `repeat` is the press to deliver again. */
enum long_press_event long_press_fire(struct long_press *holds, int64_t now, int64_t woke_at,
				      struct input *repeat);

#endif
