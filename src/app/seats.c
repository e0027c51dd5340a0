#include "seats.h"

#define JAMMED_MS (10 * SECOND_MS)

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

static bool is_paid_for(const struct model *model)
{
	return model->current.paid && run_is_unfinished(&model->current.run);
}

static bool has_device(const struct seat *seats, int device)
{
	return seats[0].controls.device == device || seats[1].controls.device == device;
}

static bool has_two_people(const struct model *model)
{
	return run_people(&model->current.run) > 1;
}

static struct seat seat_of_starter(const struct model *model, const struct input *start)
{
	/* A cabinet with one stick may still have two start buttons. */
	struct control_set starter = {start->device, model_seats_two(model) ? start->player : 0};
	return (struct seat){SEAT_CONTROLS, .controls = starter, .payer = starter};
}

void seats_fill(struct model *model, const struct control_set *players, const struct input *start)
{
	struct seat *seats = model->current.run.seats;
	for (int player = 0; player < PLAYERS_MAX; player++)
		seats[player] = players ? (struct seat){SEAT_CONTROLS, .controls = players[player]}
					: (struct seat){SEAT_NOBODY};
	if (!players)
		seats[0] = seat_of_starter(model, start);
}

void seats_fill_against_computer(struct model *model, int seat, const struct input *start)
{
	model->current.run.seats[seat] = seat_of_starter(model, start);
	model->current.run.seats[!seat] = (struct seat){.kind = SEAT_COMPUTER};
}

/* The two halves of a device share its other keys, such as Esc. */
static bool belongs_to(const struct model *model, struct control_set owner,
		       const struct input *input)
{
	if (input->device != owner.device || input->player == owner.half)
		return input->device == owner.device;
	if (model_is_desk_keyboard(model, input->device))
		return !(input->actions & ACTION_DIRECTIONS) ||
		       model->current.run.phase == PHASE_PAUSED;
	return !(input->actions & PLAYING_ACTIONS);
}

static bool keeps_out(const struct model *model, struct control_set owner,
		      const struct input *input)
{
	return model_is_plugged(model, owner) && !belongs_to(model, owner, input);
}

bool seats_shut_out(const struct model *model, const struct input *input)
{
	const struct run *run = &model->current.run;
	if (!is_paid_for(model) || !is_stick(model, input->device))
		return false;
	if (has_two_people(model))
		return keeps_out(model, run->seats[0].controls, input) &&
		       keeps_out(model, run->seats[1].controls, input);
	const struct seat *seat = &run->seats[run_lone_person(run)];
	return seat->payer_has_steered && keeps_out(model, seat->payer, input);
}

bool seats_may_end(const struct model *model, const struct input *input)
{
	const struct seat *seats = model->current.run.seats;
	if (!is_paid_for(model) || !has_two_people(model))
		return true;
	bool is_deserted = !model_is_plugged(model, seats[0].controls) &&
			   !model_is_plugged(model, seats[1].controls);
	bool is_lone_button = !is_pointer(model, input->device) && !is_stick(model, input->device);
	return is_deserted || is_lone_button || has_device(seats, input->device);
}

static int take_seat_of_match(struct model *model, const struct input *input)
{
	struct seat *seats = model->current.run.seats;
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
	if (has_two_people(model))
		return take_seat_of_match(model, input);
	int player = run_lone_person(&model->current.run);
	struct seat *seat = &model->current.run.seats[player];
	seat->controls = control_set_of(input);
	bool is_payer =
		input->device == seat->payer.device &&
		(input->player == seat->payer.half ||
		 (model_is_desk_keyboard(model, input->device) && !seat->payer_has_steered));
	if (is_stick(model, input->device) && (is_payer || !model_is_plugged(model, seat->payer))) {
		seat->payer = seat->controls;
		seat->payer_has_steered = true;
	}
	return player;
}

static void steer_by_held(struct model *model, int device, const struct held_switch *held)
{
	struct input press = {.kind = INPUT_PRESS,
			      .device = device,
			      .actions = held->meaning.actions,
			      .player = held->meaning.player};
	enum direction direction = input_direction(&press);
	if (!held->is_down || model->now - held->closed_at > JAMMED_MS ||
	    direction == DIRECTION_COUNT || seats_shut_out(model, &press))
		return;
	int player = seats_take(model, &press);
	if (player >= 0)
		run_steer(&model->current.run, player, direction, model->now);
}

void seats_steer_by_held(struct model *model)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct plugged_device *device = &model->controls.devices[i];
		for (int n = 0; device->id && n < device->switches.count; n++)
			steer_by_held(model, device->id, &device->switches.held[n]);
	}
}

bool seats_miss(const struct model *model, int device)
{
	bool can_steer = model->plugged.steering_sets || model->plugged.count[DEVICE_TOUCHSCREEN] ||
			 model->plugged.count[DEVICE_MOUSE];
	return has_device(model->current.run.seats, device) || !can_steer;
}

/* A control comes back under a new number. Twins that drop out together, as behind a hub, come back
 * in the order in which they first came, unless they were taught their sides. */
void seats_give_back(struct model *model, int device)
{
	struct seat *seats = model->current.run.seats;
	if (!is_stick(model, device))
		return;
	if (!has_two_people(model)) {
		struct seat *seat = &seats[run_lone_person(&model->current.run)];
		/* It may be some other device, so it shuts nobody out until it steers. */
		if (!model_is_plugged(model, seat->payer)) {
			seat->payer.device = device;
			seat->payer_has_steered = false;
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
