/* What happens when nobody does anything. */

#include "parts.h"

#define PLAY_MS MINUTE_MS
#define PAUSE_MS MINUTE_MS
#define PAID_PAUSE_MS (3 * MINUTE_MS)
#define HELP_MS MINUTE_MS
#define OPERATOR_MS (2 * MINUTE_MS)

int64_t idle_due(const struct app *app)
{
	const struct model *model = &app->model;
	enum screen_id screen = app->ui.screen;
	if (app_is_on(app, SCREEN_GUARDED | SCREEN_GATE))
		return app->last_input + OPERATOR_MS;
	if (model->attracting || (!model_is_kiosk(model) && screen != SCREEN_TITLE))
		return TIME_NEVER;

	int64_t since = time_later(app->last_input, app->ui.entered);
	if (screen == SCREEN_PAUSED)
		return since + (model->session.paid ? PAID_PAUSE_MS : PAUSE_MS);
	if (app_is_on(app, SCREEN_IN_GAME))
		return app->last_input + PLAY_MS;

	int64_t wait = model_setting(model, SETTING_ATTRACT_AFTER) * SECOND_MS;
	bool ends_by_itself = app->ui.timer_due != TIME_NEVER;
	if (wait == 0 || ends_by_itself)
		return TIME_NEVER;
	return since + (screen == SCREEN_HELP ? time_later(wait, HELP_MS) : wait);
}

void idle_fire(struct app *app)
{
	if (app_is_on(app, SCREEN_IN_GAME) && app->ui.screen != SCREEN_PAUSED) {
		session_pause(app);
		return;
	}
	session_abandon(app);
	if (app_is_on(app, SCREEN_GUARDED | SCREEN_GATE) ||
	    model_setting(&app->model, SETTING_ATTRACT_AFTER) == 0)
		navigation_show(app, SCREEN_TITLE, 0);
	else
		attract_start(app);
}

int64_t sleep_due(const struct app *app)
{
	int64_t wait = model_setting(&app->model, SETTING_SLEEP_AFTER) * MINUTE_MS;
	return wait == 0 || app->model.asleep ? TIME_NEVER : app->last_input + wait;
}

void sleep_start(struct app *app)
{
	session_pause(app);
	long_press_reset(app);
	app->model.asleep = true;
	verbose_screen(app);
}

void sleep_stop(struct app *app)
{
	app->model.asleep = false;
	if (app->model.attracting)
		attract_stop(app);
	else
		verbose_screen(app);
}
