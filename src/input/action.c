#include "kmsnake/input/action.h"

const char *action_name(enum action action)
{
	static const char *const names[ACTION_COUNT] = {
		[ACTION_UP] = "up",
		[ACTION_RIGHT] = "right",
		[ACTION_DOWN] = "down",
		[ACTION_LEFT] = "left",
		[ACTION_CONFIRM] = "confirm",
		[ACTION_START] = "start",
		[ACTION_PAUSE] = "pause",
		[ACTION_BACK] = "back",
		[ACTION_COIN] = "coin",
		[ACTION_SERVICE] = "service",
		[ACTION_VOLUME_UP] = "volume-up",
		[ACTION_VOLUME_DOWN] = "volume-down",
		[ACTION_QUIT] = "quit",
	};
	return names[action];
}
