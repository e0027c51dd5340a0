#include "input_router.h"

#include "credits.h"
#include "idle.h"
#include "operator.h"
#include "requests.h"
#include "seats.h"

/* A press that does something clicks, unless it steers or has a sound of its own. */
static void deliver(struct app *app, const struct input *input)
{
	unsigned cues = app->cues;
	struct request request = ui_input(&app->ui, &app->model, input);
	bool ends_game = request.kind == REQUEST_ABANDON || request.kind == REQUEST_MATCH;
	if (ends_game && !seats_may_end(&app->model, input))
		return;
	requests_perform(app, request, input);
	bool is_press = input->kind == INPUT_PRESS || input->kind == INPUT_TAP;
	if (is_press && request.kind && request.kind != REQUEST_STEER && cues == app->cues)
		app_cue(app, CUE_SELECT);
}

static void step_volume(struct app *app, int step)
{
	struct request request = {REQUEST_CHOOSE, .change.setting = SETTING_VOLUME};
	request.change.value.number = clamp_int(model_setting(&app->model, SETTING_VOLUME) + step,
						0, settings_edit_loudest(&app->model));
	requests_perform(app, request, NULL);
	model_notify(&app->model, NOTICE_VOLUME, request.change.value.number);
	app_cue(app, CUE_SELECT);
}

static void take_coin(struct app *app)
{
	struct model *model = &app->model;
	model->records.books.coins++;
	if (model_takes_coins(model))
		credits_insert_coin(&model->records.wallet, model_price(model));
	autosave_want(&app->autosave);
	app_cue(app, CUE_COIN);
	model_notify(model, NOTICE_CREDITS, 0);
}

/* A jittering axis, a creeping mouse or a resting palm is no sign that anybody is there. */
static bool is_deliberate(const struct input *input)
{
	if (input->kind == INPUT_PRESS)
		return input->actions || input->character;
	return input->kind == INPUT_TOUCH || input->kind == INPUT_SWIPE || input->kind == INPUT_TAP;
}

/* A stranger's presses, a stray letter or the volume must not hold a game that its player left. */
static bool keeps_game_alive(const struct model *model, const struct input *input)
{
	unsigned of_game = PLAYING_ACTIONS | ACTION_BIT(ACTION_PAUSE) | ACTION_BIT(ACTION_BACK);
	return (input->kind != INPUT_PRESS || input->actions & of_game) &&
	       !seats_shut_out(model, input);
}

/* Returns whether the screen has a use for it too. */
static bool take_deliberate(struct app *app, const struct input *input)
{
	struct model *model = &app->model;
	app->last_input = model->now;
	if (keeps_game_alive(model, input))
		app->last_obeyed = model->now;
	if (!input_means(input, ACTION_COIN))
		model->last_used = controls_device_kind(&model->controls, input->device);
	if (model->asleep) {
		idle_end(app);
		return false;
	}
	bool is_deaf = screen_has(app->ui.screen, SCREEN_RESULT) &&
		       model->now - app->ui.entered < RESULT_WAIT_MS;
	int louder = input_means(input, ACTION_VOLUME_UP) - input_means(input, ACTION_VOLUME_DOWN);
	if (is_deaf || (!louder && seats_shut_out(model, input)))
		return false;

	bool was_attracting = model->attracting;
	struct long_press_uses uses = {
		.repeats_directions = !run_takes_turns(&model->current.run),
		.opens_menu =
			model_is_kiosk(model) && (was_attracting || app->ui.screen == SCREEN_TITLE),
		.quits = !model_is_kiosk(model),
	};
	bool is_free = long_press_note_press(&app->long_press, *input, &model->controls, uses);
	if (input->kind == INPUT_TOUCH)
		app->touch_aim.landed_here[input->finger] = true;
	idle_end(app);
	if (louder)
		step_volume(app, louder);
	return was_attracting
		       ? input_means(input, ACTION_START) || input_means(input, ACTION_SERVICE)
		       : is_free;
}

static void steer_again(struct app *app, struct input input)
{
	input.kind = INPUT_PRESS;
	input.actions = input.still_closed;
	input.repeat = true;
	if (!seats_shut_out(&app->model, &input))
		deliver(app, &input);
}

void input_router_route(struct app *app, struct input *input)
{
	struct model *model = &app->model;
	bool is_a_test = screen_has(app->ui.screen, SCREEN_EARNS_NOTHING | SCREEN_LEARNS);
	input->time = model->now;
	struct input withheld;
	if (long_press_note_release(&app->long_press, input, &model->view, &withheld) &&
	    model_is_seen(model))
		deliver(app, &withheld);
	const struct run *run = &model->current.run;
	bool is_play = run_takes_turns(run);
	if (input->still_closed && is_play)
		steer_again(app, *input);
	if (!touch_aim_input(&app->touch_aim, &model->shown, is_play, input))
		return;
	if (is_play && rule_sets[run->game.params.rules].is_gentle && run_people(run) == 1)
		touch_aim_steer(&model->shown, run, input);
	input->is_typed = !model->asleep && ui_takes_as_typed(&app->ui, model, input);
	if (input->is_typed)
		input->actions = 0;
	verbose_input(&app->verbose, model, app->ui.screen, input);

	if (input_means(input, ACTION_QUIT) && !model_is_kiosk(model))
		requests_perform(app, request_of(REQUEST_QUIT), input);
	if (model_is_seen(model) && (is_deliberate(input) ? take_deliberate(app, input)
							  : !model->attracting && !model->asleep))
		deliver(app, input);
	if (input_accepts(input) && !is_a_test)
		model->menu_button = switch_id_of(input);
	if (input_means(input, ACTION_COIN) && !is_a_test)
		take_coin(app);
}

void input_router_hold(struct app *app)
{
	struct input repeat;
	switch (long_press_fire(&app->long_press, app->model.now, app->model.woke_at, &repeat)) {
	case LONG_PRESS_REPEAT:
		if (model_is_seen(&app->model))
			deliver(app, &repeat);
		break;
	case LONG_PRESS_DOWN_AND_CONFIRM:
		/* Meanwhile another player may have started a game. */
		if (app->model.attracting || app->ui.screen == SCREEN_TITLE)
			operator_ask_to_enter(app, false);
		break;
	case LONG_PRESS_SELECT_AND_START:
		requests_perform(app, request_of(REQUEST_QUIT), NULL);
		break;
	case LONG_PRESS_CORNER:
		operator_hold_corner(app);
		break;
	}
}
