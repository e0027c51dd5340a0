#include "touch_aim.h"

#include <string.h>

#include "kmsnake/ui/ui.h"

void touch_aim_leave_screen(struct touch_aim *aim)
{
	aim->scene_is_current = false;
	memset(aim->landed_here, 0, sizeof aim->landed_here);
}

/* The on-screen D-pad acts when a finger lands on a key, or slides onto another. Returns false for
 * the swipes of a thumb that rolls about on it. */
static bool press_dpad(int *pressed, struct input *input)
{
	bool on_dpad = input->target >= TARGET_DPAD;
	if (on_dpad && (input->kind == INPUT_TOUCH ||
			(input->kind == INPUT_DRAG && *pressed && *pressed != input->target))) {
		*pressed = input->target;
		input->kind = INPUT_SWIPE;
		input->actions = ACTION_BIT(input->target - TARGET_DPAD);
		return true;
	}
	return !(input->kind == INPUT_SWIPE && on_dpad && *pressed);
}

bool touch_aim_input(struct touch_aim *aim, const struct scene *shown, struct input *input)
{
	if (input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE)
		return true;
	if (aim->scene_is_current)
		input->target = scene_target_at(shown, input->at);
	if (input->kind == INPUT_TAP)
		return aim->landed_here[input->finger];
	if (input->kind == INPUT_TOUCH) {
		aim->landed_here[input->finger] = false;
		aim->dpad_target[input->finger] = 0;
	}
	return input->kind == INPUT_MOUSE_MOVE ||
	       press_dpad(&aim->dpad_target[input->finger], input);
}
