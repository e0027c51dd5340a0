/* The clock, the events that come in, and the effects that go out. */

#include "backups.h"
#include "idle.h"
#include "input_router.h"
#include "navigation.h"
#include "operator.h"
#include "play.h"
#include "playback.h"
#include "preview.h"
#include "requests.h"
#include "seats.h"

#define STALL_MS SECOND_MS
#define BACKGROUND_REST_MS 2

const size_t app_size = sizeof(struct app);

void app_init(struct app *app, const struct app_startup *startup)
{
	struct model *model = &app->model;
	model->now = app->last_input = startup->now;
	model->booted_at = startup->now - startup->since_first_start;
	if (startup->config_faults)
		model->config_faults = *startup->config_faults;
	model->settings = *startup->settings;
	model->records = *startup->records;
	for (enum rules rules = 0; startup->replays && rules < RULES_COUNT; rules++)
		record_replay_set(&model->replays[rules], &startup->replays[rules]);
	model->names = startup->names;
	model->mazes = startup->mazes ? startup->mazes : &built_in_mazes;
	model->exits = startup->exits;
	model->offers_stick = startup->offers_stick;
	model->current.run.due = model->current.bite_due = TIME_NEVER;
	model->storage = startup->storage;
	model->loss = startup->records->unseen_loss;
	app->seeds.state = startup->seed;
	app->attract.seeds.state = ~startup->seed;
	model->preview.game.random.state = startup->seed + 2;
	app->exit_status = STATUS_NONE;

	font_init(&app->font);
	controls_init(&model->controls);
	long_press_init(&app->long_press);
	autosave_init(&app->autosave, startup->storage, startup->now);
	/* Until this save the damaged file is the only sign of the loss. */
	if (model->loss)
		autosave_want(&app->autosave);
	if (!model->records.id[0]) {
		backup_make_id(model->records.id, &(struct random){startup->seed + 1});
		/* `kmsnake backup` needs the ID on disk, once there is something to back up. */
		if (model->records.books.switched_on_ms || model->records.books.coins)
			autosave_want(&app->autosave);
	}
	model_apply_settings(model);
	app_wake(app, startup->now);
	navigation_show(app, SCREEN_TITLE);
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

static int64_t input_due(const struct app *app)
{
	return controls_due(&app->model.controls).time;
}

static void feed_due_input(struct app *app)
{
	feed_controls(app, controls_due(&app->model.controls));
}

static int64_t screen_due(const struct app *app)
{
	return app->ui.timer_due;
}

static void fire_screen(struct app *app)
{
	requests_perform(app, ui_fire_timer(&app->ui, &app->model), NULL);
}

static int64_t slide_due(const struct app *app)
{
	return attract_due(&app->attract, &app->model);
}

static void advance_slide(struct app *app)
{
	navigation_show(app, attract_fire(&app->attract, &app->model));
}

static int64_t replay_due(const struct app *app)
{
	return screen_has(app->ui.screen, SCREEN_PLAYS_BACK) ? playback_due(&app->model)
							     : TIME_NEVER;
}

static void advance_replay(struct app *app)
{
	struct model *model = &app->model;
	if (!playback_advance(model))
		navigation_show(app, model->attracting ? attract_skip(&app->attract, model)
						       : SCREEN_SCORES);
}

static int64_t notice_due(const struct app *app)
{
	return app->model.notice.kind ? app->model.notice.until : TIME_NEVER;
}

static void end_notice(struct app *app)
{
	app->model.notice.kind = NOTICE_NONE;
}

/* RULES_COUNT if there is none. */
static enum rules first_unchecked_replay(const struct model *model)
{
	enum rules rules = 0;
	while (rules < RULES_COUNT && !record_replay_has_work(&model->replays[rules]))
		rules++;
	return rules;
}

static int64_t background_due(const struct app *app)
{
	const struct model *model = &app->model;
	bool has_work = model->current.way_out.result == SEARCH_GOES_ON ||
			first_unchecked_replay(model) < RULES_COUNT;
	return has_work ? time_later(app->background_rests_until, model->now) : TIME_NEVER;
}

/* The search for the way out, and the check of each record's replay, would cost a frame. So they
 * are done a slice at a time, with a sleep after each. */
static void work_in_background(struct app *app)
{
	struct model *model = &app->model;
	enum rules rules = first_unchecked_replay(model);
	if (model->current.way_out.result == SEARCH_GOES_ON)
		way_out_search(&model->current.way_out, &model->current.run.history);
	else
		record_replay_work(&model->replays[rules], &model->records.tables[rules]);
	app->background_rests_until = time_later(model->now, model->woke_at) + BACKGROUND_REST_MS;
}

static int64_t save_due(const struct app *app)
{
	return autosave_due(&app->autosave, play_score_at_stake(&app->model));
}

static void want_save(struct app *app)
{
	autosave_want(&app->autosave);
}

/* Of two that are due together, the earlier in this table goes first. */
static const struct timer {
	int64_t (*due)(const struct app *app);
	void (*fire)(struct app *app);
} timers[] = {
	{.due = input_due, .fire = feed_due_input},
	{.due = play_bite_due, .fire = play_bite},
	{.due = play_due, .fire = play_advance},
	{.due = screen_due, .fire = fire_screen},
	{.due = input_router_hold_due, .fire = input_router_hold},
	{.due = idle_due, .fire = idle_fire},
	{.due = idle_sleep_due, .fire = idle_sleep},
	{.due = idle_nap_due, .fire = idle_end_nap},
	{.due = slide_due, .fire = advance_slide},
	{.due = preview_due, .fire = preview_advance},
	{.due = replay_due, .fire = advance_replay},
	{.due = operator_keypad_trial_due, .fire = operator_undo_keypad_trial},
	{.due = notice_due, .fire = end_notice},
	{.due = background_due, .fire = work_in_background},
	{.due = save_due, .fire = want_save},
};

static const struct timer *next_timer(const struct app *app, int64_t *when)
{
	const struct timer *next = timers;
	*when = TIME_NEVER;
	for (const struct timer *timer = timers; timer < timers + COUNT_OF(timers); timer++) {
		int64_t due = timer->due(app);
		if (due < *when) {
			*when = due;
			next = timer;
		}
	}
	return next;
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
		const struct timer *timer = next_timer(app, &when);
		pass_time(app, time_earlier(when, now), run->phase == PHASE_MOVING);
		if (when > now)
			return;
		timer->fire(app);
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
	run_wake(&model->preview, now);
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
}

void app_saved(struct app *app, int64_t now, unsigned number, enum storage_status status)
{
	autosave_report(&app->autosave, number, status, now);
	app->model.storage = app->autosave.status;
}

void app_stick_done(struct app *app, int64_t now, const struct stick_result *result,
		    const struct backup *restored)
{
	app_advance(app, now);
	backups_finish(app, result, restored);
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
