#include "seats.h"

#define EITHER_HALF (-1)

static bool is_keyboard(const struct model *model, int device)
{
	enum device_kind kind = controls_device_kind(&model->controls, device);
	return kind == DEVICE_KEYBOARD || kind == DEVICE_TERMINAL;
}

/* A start button may be a node of its own, beside the stick that goes with it. */
static bool is_steering_pad(const struct model *model, int device)
{
	return controls_device_kind(&model->controls, device) == DEVICE_PAD &&
	       controls_device_can_steer(&model->controls, device);
}

static bool has_device(const struct seat *seats, int device)
{
	return seats[0].controls.device == device || seats[1].controls.device == device;
}

void seats_fill(struct model *model, const struct control_set *players, const struct input *start)
{
	struct seat *seats = model->session.run.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		seats[player] = players ? (struct seat){SEAT_CONTROLS, .controls = players[player]}
					: (struct seat){SEAT_NOBODY};
	if (players)
		return;
	/* A cabinet with one stick may still have two start buttons. */
	struct control_set starter = {start->device, model_offers_match(model) ? start->player : 0};
	seats[0] = (struct seat){SEAT_CONTROLS, .controls = starter};
	if (is_steering_pad(model, start->device))
		seats[0].pad = starter;
	if (is_keyboard(model, start->device))
		seats[0].keyboard_half = starter.half;
	/* On a desk, Enter belongs to neither hand. */
	if (model_key_layout(model) == KEY_LAYOUT_DESK)
		seats[0].keyboard_half = EITHER_HALF;
}

bool seats_shut_out(const struct model *model, const struct input *input)
{
	const struct run *run = &model->session.run;
	const struct seat *seat = run->seats;
	if (!model->session.paid || !run_is_unfinished(run))
		return false;
	if (model_is_match(model))
		return is_steering_pad(model, input->device) && !has_device(seat, input->device);
	if (is_keyboard(model, input->device)) {
		bool is_desk = model_key_layout(model) == KEY_LAYOUT_DESK;
		return seat->keyboard_half != EITHER_HALF && input->player != seat->keyboard_half &&
		       input->actions & (is_desk ? ACTION_DIRECTIONS : PLAYING_ACTIONS) &&
		       !(is_desk && run->phase == PHASE_PAUSED);
	}
	return is_steering_pad(model, input->device) && seat->pad.device &&
	       !control_set_equal(seat->pad, control_set_of(input));
}

static int take_seat_of_match(struct model *model, const struct input *input)
{
	struct seat *seats = model->session.run.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (control_set_equal(seats[player].controls, control_set_of(input)))
			return player;
	for (int player = 0; player < PLAYERS_MAX; player++) {
		if (!model_is_plugged(model, seats[player].controls) &&
		    input->kind == INPUT_PRESS) {
			seats[player].controls = control_set_of(input);
			return player;
		}
	}
	return -1;
}

int seats_take(struct model *model, const struct input *input)
{
	struct seat *seat = model->session.run.seats;
	if (model_is_match(model))
		return take_seat_of_match(model, input);
	seat->controls = control_set_of(input);
	if (is_steering_pad(model, input->device) && !seat->pad.device)
		seat->pad = seat->controls;
	if (is_keyboard(model, input->device) && seat->keyboard_half == EITHER_HALF)
		seat->keyboard_half = input->player;
	return 0;
}

bool seats_miss(const struct model *model, int device)
{
	bool can_steer = model->plugged.steering_sets || model->plugged.count[DEVICE_TOUCHSCREEN] ||
			 model->plugged.count[DEVICE_MOUSE];
	return has_device(model->session.run.seats, device) || !can_steer;
}

/* A control comes back under a new number. Twins that drop out together, as behind a hub, come back
 * in the order in which they first came. */
void seats_give_back(struct model *model, int device)
{
	struct seat *seats = model->session.run.seats;
	struct control_set *pad = &seats[0].pad;
	if (pad->device && !model_is_plugged(model, *pad) && is_steering_pad(model, device))
		pad->device = device;
	if (!model_is_match(model) || !controls_device_can_steer(&model->controls, device))
		return;
	int lost = 0;
	for (const struct seat *seat = seats; seat < seats + PLAYERS_MAX; seat++)
		if (!model_is_plugged(model, seat->controls) &&
		    (!lost || seat->controls.device < lost))
			lost = seat->controls.device;
	for (struct seat *seat = seats; seat < seats + PLAYERS_MAX; seat++)
		if (seat->controls.device == lost)
			seat->controls.device = device;
}
