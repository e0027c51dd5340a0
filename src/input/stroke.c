#include <stdlib.h>

#include "feed.h"

/* Within about 56 degrees, so that a slanting drag does not make a staircase of turns. */
static bool keeps_heading(enum direction heading, struct point moved)
{
	struct point ahead = point_moved((struct point){0, 0}, heading, 1);
	int forward = moved.x * ahead.x + moved.y * ahead.y;
	int sideways = abs(moved.x * ahead.y + moved.y * ahead.x);
	return 3 * forward >= 2 * sideways;
}

static enum direction direction_of(struct point moved)
{
	if (abs(moved.x) > abs(moved.y))
		return moved.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
	return moved.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
}

bool stroke_follow(struct stroke *stroke, struct point at, int swipe_distance)
{
	struct point moved = {at.x - stroke->anchor.x, at.y - stroke->anchor.y};
	if (stroke->has_swiped && keeps_heading(stroke->heading, moved)) {
		stroke->anchor = at;
		return false;
	}
	if (max_int(abs(moved.x), abs(moved.y)) < swipe_distance)
		return false;
	*stroke = (struct stroke){at, true, direction_of(moved)};
	return true;
}
