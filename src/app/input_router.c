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
		app_play_cue(app, CUE_SELECT);
}

static void step_volume(struct app *app, int step)
{
	struct request request = {REQUEST_CHOOSE, .change.setting = SETTING_VOLUME};
	request.change.value.number = clamp_int(model_setting(&app->model, SETTING_VOLUME) + step,
						0, settings_edit_loudest(&app->model));
	requests_perform(app, request, NULL);
	model_notify(&app->model, NOTICE_VOLUME, request.change.value.number);
	app_play_cue(app, CUE_SELECT);
}

static void take_coin(struct app *app)
{
	struct model *model = &app->model;
	model->records.books.coins++;
	if (model_takes_coins(model))
		credits_insert_coin(&model->records.wallet, model_price(model));
	autosave_want(&app->autosave);
	app_play_cue(app, CUE_COIN);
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

/* One input on its way to the screen. */
struct routing {
	struct app *app;
	struct input *input;
	bool is_play;       /* a snake takes turns */
	bool is_deliberate; /* known once the input has its final meaning */
};

/* A confirm that was held back as half of the operator's gesture turns out to be a player's. */
static bool release_holds(struct routing *routing)
{
	struct app *app = routing->app;
	struct input withheld;
	if (long_press_note_release(&app->long_press, routing->input, &app->model.view,
				    &withheld) &&
	    model_is_seen(&app->model))
		deliver(app, &withheld);
	routing->is_play = run_takes_turns(&app->model.current.run);
	return true;
}

/* When half of a diagonal opens, the other half steers again. */
static bool resolve_diagonal(struct routing *routing)
{
	if (!routing->input->still_closed || !routing->is_play)
		return true;
	struct input again = *routing->input;
	again.kind = INPUT_PRESS;
	again.actions = again.still_closed;
	again.repeat = true;
	if (!seats_shut_out(&routing->app->model, &again))
		deliver(routing->app, &again);
	return true;
}

/* Outside play a terminal's digits have other jobs: they type a PIN, and 2 starts a match. */
static bool steer_by_keypad(struct routing *routing)
{
	struct input *input = routing->input;
	if (routing->is_play && input->keypad_directions &&
	    !(input->actions & ACTION_BIT(ACTION_COIN))) {
		input->actions = input->keypad_directions;
		input->player = 0;
	}
	return true;
}

static bool aim_touch(struct routing *routing)
{
	const struct model *model = &routing->app->model;
	const struct run *run = &model->current.run;
	if (!touch_aim_input(&routing->app->touch_aim, &model->shown, routing->is_play,
			     routing->input))
		return false;
	if (routing->is_play && rule_sets[run->game.params.rules].is_gentle && run_people(run) == 1)
		touch_aim_steer(&model->shown, run, routing->input);
	return true;
}

/* A key that the screen takes as a character means nothing else. */
static bool take_typing(struct routing *routing)
{
	struct app *app = routing->app;
	struct input *input = routing->input;
	input->is_typed = !app->model.asleep && ui_takes_as_typed(&app->ui, &app->model, input);
	if (input->is_typed)
		input->actions = 0;
	routing->is_deliberate = is_deliberate(input);
	verbose_input(&app->verbose, &app->model, app->ui.screen, input);
	return true;
}

static bool take_quit(struct routing *routing)
{
	if (input_means(routing->input, ACTION_QUIT) && !model_is_kiosk(&routing->app->model))
		requests_perform(routing->app, request_of(REQUEST_QUIT), routing->input);
	return true;
}

/* With no picture nothing is obeyed, and only a deliberate input ends sleep or attract mode. */
static bool drop_unseen(struct routing *routing)
{
	const struct model *model = &routing->app->model;
	return model_is_seen(model) &&
	       (routing->is_deliberate || !(model->attracting || model->asleep));
}

/* The press that wakes the machine does nothing more. */
static bool wake(struct routing *routing)
{
	struct app *app = routing->app;
	struct model *model = &app->model;
	if (!routing->is_deliberate)
		return true;
	app->last_input = model->now;
	if (keeps_game_alive(model, routing->input))
		app->last_obeyed = model->now;
	if (!input_means(routing->input, ACTION_COIN))
		model->last_used = controls_device_kind(&model->controls, routing->input->device);
	if (!model->asleep)
		return true;
	idle_end(app);
	return false;
}

/* Players are still pressing when a result comes up. */
static bool drop_late_press(struct routing *routing)
{
	const struct app *app = routing->app;
	return !routing->is_deliberate || !screen_has(app->ui.screen, SCREEN_RESULT) ||
	       app->model.now - app->ui.entered >= RESULT_WAIT_MS;
}

static int volume_step(const struct input *input)
{
	return input_means(input, ACTION_VOLUME_UP) - input_means(input, ACTION_VOLUME_DOWN);
}

static bool drop_stranger(struct routing *routing)
{
	return !routing->is_deliberate || volume_step(routing->input) ||
	       !seats_shut_out(&routing->app->model, routing->input);
}

/* The press may begin a gesture. One that ends attract mode goes on only if it starts something. */
static bool take_press(struct routing *routing)
{
	struct app *app = routing->app;
	const struct model *model = &app->model;
	const struct input *input = routing->input;
	if (!routing->is_deliberate)
		return true;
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
	if (volume_step(input))
		step_volume(app, volume_step(input));
	return was_attracting
		       ? input_means(input, ACTION_START) || input_means(input, ACTION_SERVICE)
		       : is_free;
}

/* In this order. Each returns whether it passes the input on. */
static bool (*const stages[])(struct routing *routing) = {
	release_holds,   resolve_diagonal, steer_by_keypad, aim_touch,
	take_typing,     take_quit,        drop_unseen,     wake,
	drop_late_press, drop_stranger,    take_press,
};

void input_router_route(struct app *app, struct input *input)
{
	struct model *model = &app->model;
	bool is_a_test = screen_has(app->ui.screen, SCREEN_EARNS_NOTHING | SCREEN_LEARNS);
	input->time = model->now;
	struct routing routing = {.app = app, .input = input};
	int stage = 0;
	while (stage < COUNT_OF(stages) && stages[stage](&routing))
		stage++;
	if (stage == COUNT_OF(stages))
		deliver(app, input);

	/* A coin that has not been set up may confirm too, and must not be kept as the button. */
	if (input_accepts(input) && !is_a_test)
		model->menu_button = switch_id_of(input);
	else if (input->kind == INPUT_TAP && !is_a_test)
		model->menu_button = (struct switch_id){0};
	/* A coin counts whichever stage took it. */
	if (input_means(input, ACTION_COIN) && !is_a_test)
		take_coin(app);
}

int64_t input_router_hold_due(const struct app *app)
{
	return long_press_due(&app->long_press);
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
