#include "idle.h"

#include "navigation.h"
#include "play.h"

#define PLAY_MS MINUTE_MS
#define PAUSE_MS MINUTE_MS
#define PAID_PAUSE_MS (3 * MINUTE_MS)
#define READING_MS MINUTE_MS
#define WATCHING_MS (3 * MINUTE_MS)
#define OPERATOR_MS (2 * MINUTE_MS)
#define NAP_MS (3 * SECOND_MS)

int64_t idle_due(const struct app *app)
{
	const struct model *model = &app->model;
	enum idle_rule rule = screen_facts[app->ui.screen].idle;
	if (rule == IDLE_CLOSES)
		return app->last_input + OPERATOR_MS;
	if (rule == IDLE_NEVER || model->attracting ||
	    (!model_is_kiosk(model) && app->ui.screen != SCREEN_TITLE))
		return TIME_NEVER;
	if (rule == IDLE_PAUSES)
		return app->last_obeyed + PLAY_MS;
	if (rule == IDLE_ABANDONS)
		return time_later(app->last_obeyed, app->ui.entered) +
		       (model->current.paid ? PAID_PAUSE_MS : PAUSE_MS);

	int64_t since = time_later(app->last_input, app->ui.entered);
	int64_t wait = model_setting(model, SETTING_ATTRACT_AFTER) * SECOND_MS;
	if (wait == 0 || long_press_gesture_due(&app->long_press) != TIME_NEVER)
		return TIME_NEVER;
	if (rule == IDLE_ATTRACTS_LAST)
		return since + time_later(wait, WATCHING_MS);
	return since + (rule == IDLE_ATTRACTS_LATE ? time_later(wait, READING_MS) : wait);
}

void idle_fire(struct app *app)
{
	struct model *model = &app->model;
	enum idle_rule rule = screen_facts[app->ui.screen].idle;
	if (rule == IDLE_PAUSES) {
		play_pause(app);
		return;
	}
	if (screen_has(app->ui.screen, SCREEN_RESULT) && model_wants_initials(model)) {
		navigation_show(app, SCREEN_INITIALS);
		return;
	}
	play_abandon(app);
	bool attracts = rule != IDLE_CLOSES && model_setting(model, SETTING_ATTRACT_AFTER) > 0;
	if (attracts && model_is_kiosk(model))
		settings_edit_forget_visitor(model);
	navigation_show(app, attracts ? attract_start(&app->attract, model) : SCREEN_TITLE);
}

int64_t idle_sleep_due(const struct app *app)
{
	int64_t wait = model_setting(&app->model, SETTING_SLEEP_AFTER) * MINUTE_MS;
	return wait == 0 || app->model.asleep ? TIME_NEVER : app->last_input + wait;
}

void idle_sleep(struct app *app)
{
	play_pause(app);
	long_press_init(&app->long_press);
	app->model.asleep = true;
	app->wakes_at = TIME_NEVER;
	verbose_screen(&app->verbose, app_screen_name(app));
}

void idle_end(struct app *app)
{
	struct model *model = &app->model;
	bool was_asleep = model->asleep;
	model->asleep = false;
	if (model->attracting) {
		attract_stop(model);
		navigation_show(app, SCREEN_TITLE);
	} else if (was_asleep) {
		verbose_screen(&app->verbose, app_screen_name(app));
	}
}

void idle_nap(struct app *app)
{
	idle_sleep(app);
	app->wakes_at = app->model.now + NAP_MS;
}

int64_t idle_nap_due(const struct app *app)
{
	return app->model.asleep ? app->wakes_at : TIME_NEVER;
}

/* The trial's time starts afresh, since a monitor takes seconds to show a picture again. */
void idle_end_nap(struct app *app)
{
	app->model.asleep = false;
	navigation_go(app, request_edit(SCREEN_TRIAL, SETTING_SLEEP_SCREEN));
}
