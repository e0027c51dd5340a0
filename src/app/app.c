/* The clock, the events that come in, and the effects that go out. */

#include "idle.h"
#include "input_router.h"
#include "navigation.h"
#include "play.h"
#include "playback.h"
#include "requests.h"
#include "seats.h"

#define STALL_MS SECOND_MS

const size_t app_size = sizeof(struct app);

void app_init(struct app *app, const struct app_setup *setup)
{
	struct model *model = &app->model;
	model->now = app->last_input = setup->now;
	model->booted_at = setup->now - setup->since_first_start;
	if (setup->config_faults)
		model->config_faults = *setup->config_faults;
	model->settings = *setup->settings;
	model->records = *setup->records;
	for (enum rules rules = 0; setup->replays && rules < RULES_COUNT; rules++)
		record_replay_set(&model->replays[rules], &setup->replays[rules]);
	model->names = setup->names;
	model->mazes = setup->mazes ? setup->mazes : &built_in_mazes;
	model->exits = setup->exits;
	model->offers_stick = setup->offers_stick;
	model->current.run.due = model->current.bite_due = TIME_NEVER;
	model->storage = setup->storage;
	model->loss = setup->records->unseen_loss;
	app->seeds.state = setup->seed;
	app->attract.seeds.state = ~setup->seed;
	app->exit_status = STATUS_NONE;

	font_init(&app->font);
	controls_init(&model->controls);
	long_press_init(&app->long_press);
	autosave_init(&app->autosave, setup->storage, setup->now);
	/* Until this save the damaged file is the only sign of the loss. */
	if (model->loss)
		autosave_want(&app->autosave);
	if (!model->records.id[0]) {
		backup_make_id(model->records.id, &(struct random){setup->seed + 1});
		/* `kmsnake backup` reads the ID from the file. A new machine has nothing to back
		 * up. */
		if (model->records.books.switched_on_ms || model->records.books.coins)
			autosave_want(&app->autosave);
	}
	model_apply_settings(model);
	app_wake(app, setup->now);
	navigation_show(app, SCREEN_TITLE);
}

/* Of two that are due together, the earlier in this list goes first. */
enum timer {
	TIMER_CONTROLS,
	TIMER_BITE,
	TIMER_RUN,
	TIMER_SCREEN,
	TIMER_LONG_PRESS,
	TIMER_IDLE,
	TIMER_SLEEP,
	TIMER_NAP,
	TIMER_ATTRACT,
	TIMER_PLAYBACK,
	TIMER_KEYPAD_TRIAL,
	TIMER_NOTICE,
	TIMER_BACKGROUND,
	TIMER_AUTOSAVE,
	TIMER_COUNT,
};

static enum timer next_timer(const struct app *app, int64_t *when)
{
	const struct model *model = &app->model;
	/* At the keypad a calibration lasts for as long as somebody is entering the PIN with it. */
	bool keypad_has_trial = app->trial.is_on && !app->pin_gate.is_open;
	bool plays_back = screen_has(app->ui.screen, SCREEN_PLAYS_BACK);
	const int64_t due[TIMER_COUNT] = {
		[TIMER_CONTROLS] = controls_due(&model->controls).time,
		[TIMER_BITE] = model->current.bite_due,
		[TIMER_RUN] = model->current.run.due,
		[TIMER_SCREEN] = app->ui.timer_due,
		[TIMER_LONG_PRESS] = long_press_due(&app->long_press),
		[TIMER_IDLE] = idle_due(app),
		[TIMER_SLEEP] = idle_sleep_due(app),
		[TIMER_NAP] = idle_nap_due(app),
		[TIMER_ATTRACT] = attract_due(&app->attract, model),
		[TIMER_PLAYBACK] = plays_back ? playback_due(model) : TIME_NEVER,
		[TIMER_KEYPAD_TRIAL] =
			keypad_has_trial ? app->last_input + TRIAL_SECONDS * SECOND_MS : TIME_NEVER,
		[TIMER_NOTICE] = model->notice.kind ? model->notice.until : TIME_NEVER,
		[TIMER_BACKGROUND] = background_due(&app->background, model),
		[TIMER_AUTOSAVE] = autosave_due(&app->autosave, play_score_at_stake(model)),
	};
	enum timer next = 0;
	for (enum timer timer = 1; timer < TIMER_COUNT; timer++)
		if (due[timer] < due[next])
			next = timer;
	*when = due[next];
	return next;
}

static void feed_controls(struct app *app, struct device_event event)
{
	struct model *model = &app->model;
	struct input inputs[CONTROLS_INPUTS_MAX];
	int count = controls_feed(&model->controls, &event, inputs);
	if (count > 0 || event.kind == DEVICE_EVENT_ADDED || event.kind == DEVICE_EVENT_REMOVED)
		model->plugged = controls_summarise(&model->controls);
	for (int i = 0; i < count; i++)
		input_router_route(app, &inputs[i]);
}

static void fire(struct app *app, enum timer timer)
{
	struct model *model = &app->model;
	switch (timer) {
	case TIMER_CONTROLS:
		feed_controls(app, controls_due(&model->controls));
		break;
	case TIMER_BITE:
		play_bite(app);
		break;
	case TIMER_RUN:
		play_advance(app);
		break;
	case TIMER_SCREEN:
		requests_perform(app, ui_fire_timer(&app->ui, model), NULL);
		break;
	case TIMER_LONG_PRESS:
		input_router_hold(app);
		break;
	case TIMER_IDLE:
		idle_fire(app);
		break;
	case TIMER_SLEEP:
		idle_sleep(app);
		break;
	case TIMER_NAP:
		idle_end_nap(app);
		break;
	case TIMER_ATTRACT:
		navigation_show(app, attract_fire(&app->attract, model));
		break;
	case TIMER_PLAYBACK:
		if (!playback_advance(model))
			navigation_show(app, model->attracting ? attract_skip(&app->attract, model)
							       : SCREEN_SCORES);
		break;
	case TIMER_KEYPAD_TRIAL:
		trial_end(&app->trial, model, false);
		model_notify(model, NOTICE_UNDONE, 0);
		break;
	case TIMER_NOTICE:
		model->notice.kind = NOTICE_NONE;
		break;
	case TIMER_BACKGROUND:
		background_work(&app->background, model);
		break;
	case TIMER_AUTOSAVE:
	case TIMER_COUNT:
		autosave_want(&app->autosave);
		break;
	}
}

int64_t app_deadline(const struct app *app)
{
	int64_t when;
	next_timer(app, &when);
	return when;
}

static void pass_time(struct app *app, int64_t until, bool is_play)
{
	struct model *model = &app->model;
	int64_t passed = time_later(0, until - model->now);
	model->records.books.switched_on_ms += passed;
	model->records.books.played_ms += is_play ? passed : 0;
	if (model_is_kiosk(model) && model_setting(model, SETTING_OPERATOR_PIN) == PIN_UNSET)
		model->records.unguarded_ms += passed;
	model->now += passed;
}

void app_advance(struct app *app, int64_t now)
{
	const struct run *run = &app->model.current.run;
	now = time_later(now, app->model.now);
	for (;;) {
		int64_t when;
		enum timer timer = next_timer(app, &when);
		pass_time(app, time_earlier(when, now), run->phase == PHASE_MOVING);
		if (when > now)
			return;
		fire(app, timer);
	}
}

void app_wake(struct app *app, int64_t now)
{
	struct model *model = &app->model;
	struct run *run = &model->current.run;
	/* While the snakes stand still, a long sleep is no stall unless it outlasts the wait. */
	bool stands = run->phase == PHASE_BETWEEN_ROUNDS || run->phase == PHASE_HALTED || run->wait;
	bool has_stalled = now - (stands ? run->due : model->now) > STALL_MS;
	model->woke_at = now;
	if (has_stalled && (stands || run_takes_turns(run))) {
		pass_time(app, now, false);
		play_pause(app);
	}
	run_wake(run, now);
	run_wake(&model->demo, now);
	run_wake(&model->playback, now);
}

void app_device_event(struct app *app, const struct device_event *event)
{
	struct model *model = &app->model;
	app_advance(app, event->time);
	bool is_new = event->kind == DEVICE_EVENT_ADDED &&
		      controls_device_kind(&model->controls, event->device) == DEVICE_IGNORED;
	feed_controls(app, *event);
	if (is_new)
		seats_give_back(model, event->device);
	if (event->kind == DEVICE_EVENT_REMOVED && seats_miss(model, event->device))
		play_pause(app);
}

void app_controls_listed(struct app *app)
{
	app->model.controls_are_listed = true;
}

void app_set_display(struct app *app, int64_t now, const struct display_facts *display)
{
	app_advance(app, now);
	app->model.has_display = display != NULL;
	if (display) {
		app->model.display = *display;
		model_apply_settings(&app->model);
	}
	if (!model_is_seen(&app->model))
		play_pause(app);
}

void app_interrupt(struct app *app, int64_t now)
{
	app_advance(app, now);
	play_pause(app);
}

void app_set_sound_works(struct app *app, bool works)
{
	app->model.sound_was_tried = true;
	app->model.sound_works = works;
}

void app_set_logo(struct app *app, const struct picture *logo)
{
	app->model.logo = logo;
}

void app_add_fault(struct app *app, const char *path, const char *message)
{
	config_faults_add(&app->model.config_faults, path, 0, message);
	/* The title sets its timer as it comes up, for the end of a fault's two minutes. */
	if (app->ui.screen == SCREEN_TITLE)
		navigation_show(app, SCREEN_TITLE);
}

void app_saved(struct app *app, int64_t now, unsigned number, enum storage_status status)
{
	autosave_report(&app->autosave, number, status, now);
	app->model.storage = app->autosave.status;
}

void app_stop(struct app *app, int64_t now)
{
	pass_time(app, now, false);
	play_abandon(app);
	autosave_want(&app->autosave);
}

const struct scene *app_scene(struct app *app)
{
	ui_draw(&app->ui, &app->model, &app->font, &app->model.shown);
	app->touch_aim.scene_is_current = true;
	return &app->model.shown;
}

const struct settings *app_settings(const struct app *app)
{
	return &app->model.settings;
}

static void fill_snapshot(const struct model *model, struct snapshot *snapshot)
{
	const struct run *run = &model->current.run;
	struct state state = {model->settings.layers[ORIGIN_STATE], model->records};
	for (enum rules rules = 0; rules < RULES_COUNT; rules++)
		replay_copy(&snapshot->replays[rules], &model->replays[rules].replay);
	/* If this is the last save, the power was cut, and that is what became of the game. */
	if (run_is_unfinished(run)) {
		struct game abandoned = game_abandon(run->game);
		if (records_count_game(&state.records, &abandoned) == 0)
			replay_copy(&snapshot->replays[abandoned.params.rules], &run->replay);
	}
	snapshot->size = state_format(&state, &model->names, snapshot->bytes);
}

void app_take_effects(struct app *app, struct app_effects *effects)
{
	struct snapshot *snapshot = &effects->snapshot;
	snapshot->number =
		autosave_take(&app->autosave, app->model.now, play_score_at_stake(&app->model));
	snapshot->size = 0;
	if (snapshot->number) {
		app->model.records.save_number++;
		fill_snapshot(&app->model, snapshot);
	}
	effects->exit = app->exit_status;
	effects->powers_down = app->model.asleep && model_sleep_powers_down(&app->model);
	effects->cues = app->cues;
	app->cues = 0;
	effects->stick = app->stick_request;
	app->stick_request.task = STICK_NO_TASK;
}

const char *app_take_log(struct app *app)
{
	return verbose_take(&app->verbose);
}
