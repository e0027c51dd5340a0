#include "seats.h"

static bool is_pointer(const struct model *model, int device)
{
	enum device_kind kind = controls_device_kind(&model->controls, device);
	return kind == DEVICE_TOUCHSCREEN || kind == DEVICE_MOUSE;
}

/* A place where somebody else could stand. The screen is not one, and nor is a start button that is
 * a node of its own, beside the stick that goes with it. */
static bool is_stick(const struct model *model, int device)
{
	return !is_pointer(model, device) && controls_device_can_steer(&model->controls, device);
}

/* There Enter belongs to neither hand, and both work a menu. */
static bool is_desk_keyboard(const struct model *model, int device)
{
	enum device_kind kind = controls_device_kind(&model->controls, device);
	return (kind == DEVICE_KEYBOARD || kind == DEVICE_TERMINAL) &&
	       model_key_layout(model) == KEY_LAYOUT_DESK;
}

static bool is_paid_for(const struct model *model)
{
	return model->session.paid && run_is_unfinished(&model->session.run);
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
	seats[0] = (struct seat){SEAT_CONTROLS, .controls = starter, .payer = starter};
}

/* The two halves of a device share its other keys, such as Esc. */
static bool belongs_to(const struct model *model, struct control_set owner,
		       const struct input *input)
{
	if (input->device != owner.device || input->player == owner.half)
		return input->device == owner.device;
	if (is_desk_keyboard(model, input->device))
		return !(input->actions & ACTION_DIRECTIONS) ||
		       model->session.run.phase == PHASE_PAUSED;
	return !(input->actions & PLAYING_ACTIONS);
}

bool seats_shut_out(const struct model *model, const struct input *input)
{
	const struct run *run = &model->session.run;
	bool is_match = model_is_match(model);
	if (!is_paid_for(model) || !is_stick(model, input->device) ||
	    !(is_match || run->seats[0].payer_has_steered))
		return false;
	for (int player = 0; player < run->game.params.players; player++) {
		const struct seat *seat = &run->seats[player];
		struct control_set owner = is_match ? seat->controls : seat->payer;
		if (!model_is_plugged(model, owner) || belongs_to(model, owner, input))
			return false;
	}
	return true;
}

bool seats_may_end(const struct model *model, const struct input *input)
{
	const struct seat *seats = model->session.run.seats;
	if (!is_paid_for(model) || !model_is_match(model))
		return true;
	bool is_deserted = !model_is_plugged(model, seats[0].controls) &&
			   !model_is_plugged(model, seats[1].controls);
	bool is_lone_button = !is_pointer(model, input->device) && !is_stick(model, input->device);
	return is_deserted || is_lone_button || has_device(seats, input->device);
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
	bool is_payer = input->device == seat->payer.device &&
			(input->player == seat->payer.half ||
			 (is_desk_keyboard(model, input->device) && !seat->payer_has_steered));
	if (is_stick(model, input->device) && (is_payer || !model_is_plugged(model, seat->payer))) {
		seat->payer = seat->controls;
		seat->payer_has_steered = true;
	}
	return 0;
}

bool seats_miss(const struct model *model, int device)
{
	bool can_steer = model->plugged.steering_sets || model->plugged.count[DEVICE_TOUCHSCREEN] ||
			 model->plugged.count[DEVICE_MOUSE];
	return has_device(model->session.run.seats, device) || !can_steer;
}

/* A control comes back under a new number. Twins that drop out together, as behind a hub, come back
 * in the order in which they first came, unless they were taught their sides. */
void seats_give_back(struct model *model, int device)
{
	struct seat *seats = model->session.run.seats;
	if (!is_stick(model, device))
		return;
	if (!model_is_match(model)) {
		/* It may be some other device, so it shuts nobody out until it steers. */
		if (!model_is_plugged(model, seats[0].payer)) {
			seats[0].payer.device = device;
			seats[0].payer_has_steered = false;
		}
		return;
	}
	int lost = 0;
	for (const struct seat *seat = seats; seat < seats + PLAYERS_MAX; seat++)
		if (!model_is_plugged(model, seat->controls) &&
		    controls_half_can_steer(&model->controls, device, seat->controls.half) &&
		    (!lost || seat->controls.device < lost))
			lost = seat->controls.device;
	for (struct seat *seat = seats; lost && seat < seats + PLAYERS_MAX; seat++)
		if (seat->controls.device == lost)
			seat->controls.device = device;
}
