#include "touch_aim.h"

#include <stdlib.h>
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
	if (on_dpad &&
	    (input->kind == INPUT_TOUCH ||
	     (input->kind == INPUT_DRAG && *pressed >= TARGET_DPAD && *pressed != input->target))) {
		*pressed = input->target;
		input->kind = INPUT_SWIPE;
		input->actions = ACTION_BIT(input->target - TARGET_DPAD);
		return true;
	}
	return !(input->kind == INPUT_SWIPE && on_dpad && *pressed >= TARGET_DPAD);
}

/* On a menu a finger may slide about on its button, and still press it. */
static bool keep_to_button(int landed_on, struct input *input)
{
	bool is_on_it = input->target && input->target == landed_on;
	if (is_on_it && input->kind == INPUT_LIFT && input->could_tap)
		input->kind = INPUT_TAP;
	return !(is_on_it && input->kind == INPUT_SWIPE);
}

bool touch_aim_input(struct touch_aim *aim, const struct scene *shown, bool is_play,
		     struct input *input)
{
	if (input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE)
		return true;
	if (aim->scene_is_current)
		input->target = scene_target_at(shown, input->at);
	if (input->kind == INPUT_MOUSE_MOVE) {
		if (is_play && input->actions)
			input->kind = INPUT_SWIPE;
		return true;
	}
	int *landed_on = &aim->landed_on[input->finger];
	if (input->kind == INPUT_TOUCH) {
		aim->landed_here[input->finger] = false;
		*landed_on = input->target;
	}
	bool is_seen = is_play ? press_dpad(landed_on, input) : keep_to_button(*landed_on, input);
	return input->kind == INPUT_TAP ? aim->landed_here[input->finger] : is_seen;
}

/* Straight on if the cell is more ahead than aside. One that is dead behind takes a U-turn, which
 * begins on the side that has more board. */
static enum direction way_toward(const struct run *run, struct point cell)
{
	const struct game *game = &run->game;
	const struct snake *snake = &game->snakes[run_lone_person(run)];
	/* In the countdown a turn takes the place of the last, and does not follow it. */
	enum direction last =
		run->phase == PHASE_COUNTDOWN ? snake->heading : snake_final_heading(snake);
	enum direction right = (last + 1) % DIRECTION_COUNT;
	int aside = point_distance_along(snake->head, cell, right);
	if (point_distance_along(snake->head, cell, last) > abs(aside) ||
	    point_equal(snake->head, cell))
		return last;
	struct point middle = {game->board.width / 2, game->board.height / 2};
	if (aside == 0)
		aside = point_distance_along(snake->head, middle, right);
	return aside > 0 ? right : direction_opposite(right);
}

void touch_aim_steer(const struct scene *shown, const struct run *run, struct input *input)
{
	struct point cell;
	if (input->kind != INPUT_TAP || input->target || !scene_cell_at(shown, input->at, &cell))
		return;
	input->kind = INPUT_SWIPE;
	input->actions = ACTION_BIT(way_toward(run, cell));
}
