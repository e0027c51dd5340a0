/* The clock, and the events and effects that need no part of their own. */

#include <string.h>

#include "parts.h"

#define STALL_MS SECOND_MS

void app_init(struct app *app, const struct app_setup *setup)
{
	memset(app, 0, sizeof *app);
	struct model *model = &app->model;
	model->now = app->started_at = app->woke_at = app->last_input = setup->now;
	model->settings = *setup->settings;
	model->records = *setup->records;
	model->names = setup->names;
	model->session.run.step_due = model->demo.step_due = TIME_NEVER;
	app->seeds.state = setup->seed;
	app->attract.seeds.state = ~setup->seed;
	app->exit_status = STATUS_NONE;

	font_init(&app->font);
	controls_init(&model->controls);
	long_press_reset(app);
	autosave_init(app, setup->storage);
	settings_edit_apply(app);
	navigation_show(app, SCREEN_TITLE, 0);
}

static int64_t screen_timer_due(const struct app *app)
{
	return app->ui.timer_due;
}

static void screen_timer_fire(struct app *app)
{
	struct request request = ui_fire_timer(&app->ui, &app->model);
	navigation_perform(app, &request, NULL);
}

static int64_t notice_due(const struct app *app)
{
	return app->model.notice.kind == NOTICE_NONE ? TIME_NEVER : app->model.notice.until;
}

static void notice_fire(struct app *app)
{
	app->model.notice.kind = NOTICE_NONE;
}

/* Of two that are due together, the earlier in this table goes first. */
static const struct timer {
	int64_t (*due)(const struct app *app);
	void (*fire)(struct app *app);
} timers[] = {
	{session_due, session_step},
	{screen_timer_due, screen_timer_fire},
	{long_press_due, long_press_fire},
	{idle_due, idle_fire},
	{sleep_due, sleep_start},
	{attract_due, attract_fire},
	{operator_trial_due, operator_trial_fire},
	{notice_due, notice_fire},
	{autosave_due, autosave_want},
};

static const struct timer *next_timer(const struct app *app, int64_t *when)
{
	const struct timer *next = NULL;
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
	model->now += passed;
}

void app_advance(struct app *app, int64_t now)
{
	now = time_later(now, app->model.now);
	int64_t when;
	for (const struct timer *timer; (timer = next_timer(app, &when)) && when <= now;) {
		pass_time(app, when, app->ui.screen == SCREEN_PLAY);
		timer->fire(app);
	}
	pass_time(app, now, app->ui.screen == SCREEN_PLAY);
}

void app_wake(struct app *app, int64_t now)
{
	struct model *model = &app->model;
	struct run *run = &model->session.run;
	app->woke_at = now;
	if (now - model->now > STALL_MS &&
	    (app_is_on(app, SCREEN_STEERS) ||
	     (app->ui.screen == SCREEN_ROUND && now - app->ui.timer_due > STALL_MS))) {
		pass_time(app, now, false);
		session_pause(app);
	}
	/* A step that is a little late keeps its place in the schedule, so nothing drifts. One that
	 * is later would be followed too closely by the next. */
	if (run->step_due != TIME_NEVER && now - run->step_due > game_step_ms(&run->game) / 2)
		run->step_due = now;
}

void app_set_display(struct app *app, int64_t now, const struct display_facts *display)
{
	app_advance(app, now);
	app->model.has_display = display != NULL;
	if (display) {
		app->model.display = *display;
		settings_edit_apply(app);
	}
	if (!app_is_seen(app))
		session_pause(app);
}

void app_interrupt(struct app *app, int64_t now)
{
	app_advance(app, now);
	session_pause(app);
}

void app_set_sound_works(struct app *app, bool works)
{
	app->model.sound_works = works;
}

void app_stop(struct app *app, int64_t now)
{
	pass_time(app, now, false);
	session_abandon(app);
	autosave_want(app);
}

const struct scene *app_scene(struct app *app)
{
	ui_draw(&app->ui, &app->model, &app->font, &app->model.shown);
	app->scene_is_of_screen = true;
	return &app->model.shown;
}

const struct settings *app_settings(const struct app *app)
{
	return &app->model.settings;
}

void app_take_effects(struct app *app, struct app_effects *effects)
{
	struct snapshot *snapshot = &effects->snapshot;
	snapshot->size = autosave_take(app, snapshot->bytes, &snapshot->number);
	effects->exit = app->exit_status;
	effects->cues = app->cues;
	app->cues = 0;
}
