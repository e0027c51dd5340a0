/* From a device's event to the screen, past everything that works on any screen. */

#include <string.h>

#include "parts.h"

#define RESULT_DEAF_MS 700

void input_router_deliver(struct app *app, const struct input *input)
{
	struct ui before;
	memcpy(&before, &app->ui, sizeof before);
	unsigned cues = app->cues;
	struct request request = ui_input(&app->ui, &app->model, input);
	navigation_perform(app, &request, input);

	/* NOLINTNEXTLINE(*-memory-comparison): a copy of the bytes, and at worst one click more. */
	bool had_effect = request.kind || memcmp(&before, &app->ui, sizeof before) != 0;
	bool is_press = input->kind == INPUT_PRESS || input->kind == INPUT_TAP;
	if (had_effect && is_press && request.kind != REQUEST_STEER && cues == app->cues)
		app_cue(app, CUE_SELECT);
}

/* The on-screen D-pad acts when a finger lands on a key, or slides onto another. Returns false for
 * the swipes of a thumb that rolls about on it. */
static bool press_dpad(struct app *app, struct input *input)
{
	int *pressed = &app->long_press.dpad_target[input->finger];
	bool on_dpad = input->target >= TARGET_DPAD;
	if (input->kind == INPUT_TOUCH)
		*pressed = 0;
	if (on_dpad && (input->kind == INPUT_TOUCH ||
			(input->kind == INPUT_DRAG && *pressed && *pressed != input->target))) {
		*pressed = input->target;
		input->kind = INPUT_SWIPE;
		input->actions = ACTION_BIT(input->target - TARGET_DPAD);
		return true;
	}
	return !(input->kind == INPUT_SWIPE && on_dpad && *pressed);
}

/* Returns false if the screen is not to see it. */
static bool aim_finger(struct app *app, struct input *input)
{
	if (app->scene_is_of_screen)
		input->target = scene_target_at(&app->model.shown, input->at);
	if (input->kind == INPUT_TAP)
		return app->long_press.landed_here[input->finger];
	return input->kind == INPUT_MOUSE_MOVE || press_dpad(app, input);
}

/* A jittering axis, a creeping mouse or a resting palm is no sign that anybody is there. */
static bool is_deliberate(const struct input *input)
{
	if (input->kind == INPUT_PRESS)
		return input->actions || input->character;
	return input->kind == INPUT_TOUCH || input->kind == INPUT_SWIPE || input->kind == INPUT_TAP;
}

/* Returns whether the screen has a use for it too. */
static bool take_deliberate(struct app *app, const struct input *input)
{
	struct model *model = &app->model;
	app->last_input = model->now;
	if (!input_means(input, ACTION_COIN))
		model->last_used = controls_device_kind(&model->controls, input->device);
	if (model->asleep) {
		sleep_stop(app);
		return false;
	}
	int louder = input_means(input, ACTION_VOLUME_UP) - input_means(input, ACTION_VOLUME_DOWN);
	if (app_is_on(app, SCREEN_RESULT) && model->now - app->ui.entered < RESULT_DEAF_MS)
		return false;
	if (seats_shuts_out(app, input))
		return false;
	long_press_note_press(app, input);

	bool was_attracting = model->attracting;
	attract_stop(app);
	if (louder)
		settings_edit_step_volume(app, louder);
	if (was_attracting)
		return input_means(input, ACTION_START) || input_means(input, ACTION_SERVICE);
	return !long_press_open_menu(app);
}

static void route(struct app *app, struct input *input)
{
	struct model *model = &app->model;
	bool is_switch = input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE;
	long_press_note_release(app, input);
	if (!is_switch && !aim_finger(app, input))
		return;
	if (!model->asleep && ui_is_typed(&app->ui, model, input))
		input->actions = 0;
	verbose_input(app, input);

	if (input_means(input, ACTION_QUIT) && !model_is_kiosk(model))
		app->exit_status = STATUS_FINE;
	if (app_is_seen(app) && (is_deliberate(input) ? take_deliberate(app, input)
						      : !model->attracting && !model->asleep))
		input_router_deliver(app, input);
	if (input_means(input, ACTION_COIN))
		credits_insert_coin(app);
}

void app_device_event(struct app *app, const struct device_event *event)
{
	struct model *model = &app->model;
	app_advance(app, event->time);
	struct input inputs[CONTROLS_INPUTS_MAX];
	bool is_new = event->kind == DEVICE_EVENT_ADDED &&
		      controls_device_kind(&model->controls, event->device) == DEVICE_IGNORED;
	int count = controls_feed(&model->controls, event, inputs);
	if (count > 0 || event->kind == DEVICE_EVENT_ADDED || event->kind == DEVICE_EVENT_REMOVED)
		model->plugged = controls_summarise(&model->controls);
	for (int i = 0; i < count; i++)
		route(app, &inputs[i]);
	if (is_new)
		seats_return(app, event->device);
	if (event->kind == DEVICE_EVENT_REMOVED && seats_release(app, event->device))
		session_pause(app);
}

void app_controls_listed(struct app *app)
{
	app->model.controls_are_listed = true;
}
