/* What happens because something stays down: menu repeat, a long confirm, and the two gestures that
 * lead to the operator's menu. */

#include "parts.h"

#define REPEAT_DELAY_MS 400
#define REPEAT_MS 120
#define REPEAT_FOR_MS (15 * SECOND_MS) /* then the switch is taken to be stuck */
#define LONG_CONFIRM_MS SECOND_MS
#define GESTURE_MS (5 * SECOND_MS)
#define CORNERS_TO_A_SIDE 5

static const struct hold nothing_held = {.due = TIME_NEVER};

void long_press_reset(struct app *app)
{
	struct long_press *holds = &app->long_press;
	holds->direction = holds->confirm = holds->down = nothing_held;
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		holds->corner_due[finger] = TIME_NEVER;
}

/* The gestures go on, since their first press leaves attract mode. */
void long_press_leave_screen(struct app *app)
{
	struct long_press *holds = &app->long_press;
	holds->direction.due = holds->confirm.due = TIME_NEVER;
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		holds->landed_here[finger] = false;
}

static bool is_in_corner(const struct view *view, struct point at)
{
	int reach = min_int(view->layout.x, view->layout.y) / CORNERS_TO_A_SIDE;
	return min_int(at.x, view->layout.x - at.x) <= reach &&
	       min_int(at.y, view->layout.y - at.y) <= reach;
}

bool long_press_open_menu(const struct app *app)
{
	return app->long_press.down.due != TIME_NEVER;
}

void long_press_note_press(struct app *app, const struct input *input)
{
	struct long_press *holds = &app->long_press;
	const struct model *model = &app->model;
	if (input->kind == INPUT_TOUCH) {
		holds->landed_here[input->finger] = true;
		if (is_in_corner(&model->view, input->at))
			holds->corner_due[input->finger] = model->now + GESTURE_MS;
	}
	if (input->kind != INPUT_PRESS)
		return;

	struct input press = *input;
	press.time = model->now;
	if (input->actions & ACTION_DIRECTIONS && !app_is_on(app, SCREEN_STEERS))
		holds->direction = (struct hold){press, model->now + REPEAT_DELAY_MS};
	if (input_means(input, ACTION_DOWN))
		holds->down.press = press;
	if (input_means(input, ACTION_CONFIRM))
		holds->confirm = (struct hold){press, model->now + LONG_CONFIRM_MS};

	bool is_at_title = model->attracting || app->ui.screen == SCREEN_TITLE;
	if (holds->down.press.device && holds->confirm.press.device && !long_press_open_menu(app) &&
	    model_is_kiosk(model) && is_at_title &&
	    input->actions & (ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_CONFIRM))) {
		holds->down.due = model->now + GESTURE_MS;
		holds->direction.due = TIME_NEVER;
	}
}

static void let_go(struct hold *hold, const struct input *input)
{
	if (hold->press.device == input->device && hold->press.control == input->control)
		*hold = nothing_held;
}

void long_press_note_release(struct app *app, const struct input *input)
{
	struct long_press *holds = &app->long_press;
	if (input->kind == INPUT_RELEASE) {
		let_go(&holds->direction, input);
		let_go(&holds->confirm, input);
		let_go(&holds->down, input);
		if (!holds->confirm.press.device)
			holds->down.due = TIME_NEVER;
	}
	if (input->kind == INPUT_TOUCH)
		holds->landed_here[input->finger] = false;
	if (input->kind == INPUT_TAP || input->kind == INPUT_LIFT ||
	    (input->kind == INPUT_DRAG && !is_in_corner(&app->model.view, input->at)))
		holds->corner_due[input->finger] = TIME_NEVER;
}

int64_t long_press_due(const struct app *app)
{
	const struct long_press *holds = &app->long_press;
	int64_t due = time_earlier(holds->direction.due, holds->confirm.due);
	for (int finger = 0; finger < FINGERS_MAX; finger++)
		due = time_earlier(due, holds->corner_due[finger]);
	return time_earlier(due, holds->down.due);
}

static void repeat(struct app *app, struct hold *hold, int64_t next)
{
	struct input input = hold->press;
	input.repeat = true;
	hold->due = next - input.time < REPEAT_FOR_MS ? next : TIME_NEVER;
	if (app_is_seen(app))
		input_router_deliver(app, &input);
}

void long_press_fire(struct app *app)
{
	struct long_press *holds = &app->long_press;
	int64_t now = app->model.now;
	if (holds->direction.due <= now)
		repeat(app, &holds->direction, time_later(now, app->woke_at) + REPEAT_MS);
	if (holds->confirm.due <= now)
		repeat(app, &holds->confirm, now + REPEAT_FOR_MS);
	if (holds->down.due <= now) {
		holds->down.due = TIME_NEVER;
		if (app->ui.screen == SCREEN_TITLE && !app->model.attracting)
			pin_gate_request(app, false);
	}
	for (int finger = 0; finger < FINGERS_MAX; finger++) {
		if (holds->corner_due[finger] <= now) {
			holds->corner_due[finger] = TIME_NEVER;
			pin_gate_hold_corner(app);
		}
	}
}
