/* Which controls a game obeys. */

#include "parts.h"

static struct seat seat_of(const struct input *input)
{
	return (struct seat){input->device, input->player};
}

static enum device_kind kind_of(const struct app *app, int device)
{
	return controls_device_kind(&app->model.controls, device);
}

static bool is_keyboard(enum device_kind kind)
{
	return kind == DEVICE_KEYBOARD || kind == DEVICE_TERMINAL;
}

/* A start button may be a node of its own, beside the stick that goes with it. */
static bool is_steering_pad(const struct app *app, int device)
{
	return kind_of(app, device) == DEVICE_PAD &&
	       controls_device_can_steer(&app->model.controls, device);
}

void claim_game(struct app *app, const struct input *cause)
{
	app->claim = (struct claim){.device = cause->device};
	if (is_steering_pad(app, cause->device))
		app->claim.pad = seat_of(cause);
	if (is_keyboard(kind_of(app, cause->device)))
		app->claim.half = cause->player;
}

static bool is_vacant(const struct app *app, struct seat seat)
{
	return kind_of(app, seat.device) == DEVICE_IGNORED;
}

static bool is_stranger_to_match(const struct app *app, const struct input *input)
{
	const struct seat *seats = app->model.session.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (is_vacant(app, seats[player]) || seats[player].device == input->device)
			return false;
	return is_steering_pad(app, input->device);
}

bool claim_shuts_out(const struct app *app, const struct input *input)
{
	const struct claim *claim = &app->claim;
	if (!app->model.session.paid || !app_is_on(app, SCREEN_IN_GAME))
		return false;
	if (model_is_match(&app->model))
		return is_stranger_to_match(app, input);
	if (is_keyboard(kind_of(app, input->device)))
		return input->player != claim->half &&
		       input->actions & (ACTION_DIRECTIONS | ACTION_BIT(ACTION_CONFIRM) |
					 ACTION_BIT(ACTION_START));
	return is_steering_pad(app, input->device) && !is_vacant(app, claim->pad) &&
	       !seat_equal(claim->pad, seat_of(input));
}

/* A pad that was unplugged comes back under a new number, and takes the seat that it left. */
static int snake_of_match(struct app *app, const struct input *input)
{
	struct seat *seats = app->model.session.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (seat_equal(seats[player], seat_of(input)))
			return player;
	for (int player = 0; player < PLAYERS_MAX; player++) {
		if (is_vacant(app, seats[player]) && input->kind == INPUT_PRESS) {
			seats[player] = seat_of(input);
			return player;
		}
	}
	return -1;
}

int claim_snake(struct app *app, const struct input *input)
{
	if (model_is_match(&app->model))
		return snake_of_match(app, input);
	app->claim.device = input->device;
	if (is_steering_pad(app, input->device) && is_vacant(app, app->claim.pad))
		app->claim.pad = seat_of(input);
	return 0;
}

bool claim_release(struct app *app, int device)
{
	const struct model *model = &app->model;
	if (model_is_match(model))
		return model->session.seats[0].device == device ||
		       model->session.seats[1].device == device;
	bool can_steer = model->plugged.steering_sets || model->plugged.count[DEVICE_TOUCHSCREEN] ||
			 model->plugged.count[DEVICE_MOUSE];
	return app->claim.device == device || !can_steer;
}
