#ifndef KMSNAKE_APP_TOUCH_AIM_H
#define KMSNAKE_APP_TOUCH_AIM_H

/* Which button, or which way, a finger means. */

#include "kmsnake/gfx/scene.h"
#include "kmsnake/input/controls.h"
#include "kmsnake/model/run.h"

struct touch_aim {
	bool scene_is_current;         /* the last scene was drawn for the screen that is up now, */
	bool landed_here[FINGERS_MAX]; /* and that screen saw the finger land */
	int landed_on[FINGERS_MAX];    /* a target; on the D-pad, the key that it pressed last */
};

void touch_aim_leave_screen(struct touch_aim *aim);

/* Fills in the input's target. In play it makes directions of the on-screen D-pad and a rolling
 * mouse. Returns false if the screen is not to see it. */
bool touch_aim_input(struct touch_aim *aim, const struct scene *shown, bool is_play,
		     struct input *input);

/* Makes a tap on the board into a swipe that turns a lone person's snake toward the finger. */
void touch_aim_steer(const struct scene *shown, const struct run *run, struct input *input);

#endif
