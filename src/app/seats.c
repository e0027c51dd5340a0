/* Which controls a game obeys. */

#include "parts.h"

#define EITHER_HALF (-1)

static struct control_set control_set_of(const struct input *input)
{
	return (struct control_set){input->device, input->player};
}

static enum device_kind kind_of(const struct app *app, int device)
{
	return controls_device_kind(&app->model.controls, device);
}

static bool is_keyboard(const struct app *app, int device)
{
	return kind_of(app, device) == DEVICE_KEYBOARD || kind_of(app, device) == DEVICE_TERMINAL;
}

/* A start button may be a node of its own, beside the stick that goes with it. */
static bool is_steering_pad(const struct app *app, int device)
{
	return kind_of(app, device) == DEVICE_PAD &&
	       controls_device_can_steer(&app->model.controls, device);
}

void seats_game(struct app *app, const struct input *cause)
{
	const struct model *model = &app->model;
	/* A cabinet with one stick may still have two start buttons. */
	struct control_set starter = {cause->device, model_offers_match(model) ? cause->player : 0};
	app->claim = (struct claim){.device = cause->device};
	if (is_steering_pad(app, cause->device))
		app->claim.pad = starter;
	if (is_keyboard(app, cause->device))
		app->claim.half = starter.half;
	/* On a desk, Enter belongs to neither hand. */
	if (model_key_layout(model) == KEY_LAYOUT_DESK)
		app->claim.half = EITHER_HALF;
}

bool seats_shuts_out(const struct app *app, const struct input *input)
{
	const struct claim *claim = &app->claim;
	const struct control_set *seats = app->model.session.seats;
	if (!app->model.session.paid || !app_is_on(app, SCREEN_IN_GAME))
		return false;
	if (model_is_match(&app->model))
		return is_steering_pad(app, input->device) && seats[0].device != input->device &&
		       seats[1].device != input->device;
	if (is_keyboard(app, input->device)) {
		bool is_desk = model_key_layout(&app->model) == KEY_LAYOUT_DESK;
		return claim->half != EITHER_HALF && input->player != claim->half &&
		       input->actions & (is_desk ? ACTION_DIRECTIONS : PLAYING_ACTIONS) &&
		       !(is_desk && app->ui.screen == SCREEN_PAUSED);
	}
	return is_steering_pad(app, input->device) && claim->pad.device &&
	       !control_set_equal(claim->pad, control_set_of(input));
}

static int snake_of_match(struct app *app, const struct input *input)
{
	struct control_set *seats = app->model.session.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (control_set_equal(seats[player], control_set_of(input)))
			return player;
	for (int player = 0; player < PLAYERS_MAX; player++) {
		if (!model_is_plugged(&app->model, seats[player]) && input->kind == INPUT_PRESS) {
			seats[player] = control_set_of(input);
			return player;
		}
	}
	return -1;
}

int seats_snake(struct app *app, const struct input *input)
{
	struct claim *claim = &app->claim;
	if (model_is_match(&app->model))
		return snake_of_match(app, input);
	claim->device = input->device;
	if (is_steering_pad(app, input->device) && !claim->pad.device)
		claim->pad = control_set_of(input);
	if (is_keyboard(app, input->device) && claim->half == EITHER_HALF)
		claim->half = input->player;
	return 0;
}

bool seats_release(struct app *app, int device)
{
	const struct model *model = &app->model;
	if (model_is_match(model))
		return model->session.seats[0].device == device ||
		       model->session.seats[1].device == device;
	bool can_steer = model->plugged.steering_sets || model->plugged.count[DEVICE_TOUCHSCREEN] ||
			 model->plugged.count[DEVICE_MOUSE];
	return app->claim.device == device || !can_steer;
}

/* A control comes back under a new number. Twins that drop out together, as behind a hub, come back
 * in the order in which they first came. */
void seats_return(struct app *app, int device)
{
	struct model *model = &app->model;
	struct control_set *seats = model->session.seats;
	struct control_set *pad = &app->claim.pad;
	if (pad->device && !model_is_plugged(model, *pad) && is_steering_pad(app, device))
		pad->device = device;
	if (!model_is_match(model) || !controls_device_can_steer(&model->controls, device))
		return;
	int lost = 0;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (!model_is_plugged(model, seats[player]) &&
		    (!lost || seats[player].device < lost))
			lost = seats[player].device;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (seats[player].device == lost)
			seats[player].device = device;
}
