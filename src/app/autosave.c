/* When to offer a snapshot, and what is in it. */

#include "parts.h"

#define RETRY_MS (10 * SECOND_MS)

/* With nothing else to save, the time switched on is worth one write in this long. */
#define QUIET_MS HOUR_MS

void autosave_init(struct app *app, enum storage_status status)
{
	app->model.storage = status;
	app->autosave = (struct autosave){
		.last_at = app->model.now,
		.retry_at = TIME_NEVER,
		.when_working = storage_saves(status) ? status : STORAGE_FINE,
	};
}

void autosave_want(struct app *app)
{
	app->autosave.is_due = !storage_never_saves(app->model.storage);
}

int64_t autosave_due(const struct app *app)
{
	if (app->autosave.is_due || storage_never_saves(app->model.storage))
		return TIME_NEVER;
	return time_earlier(app->autosave.retry_at, app->autosave.last_at + QUIET_MS);
}

size_t autosave_take(struct app *app, char out[STATE_SIZE_MAX], unsigned *number)
{
	const struct model *model = &app->model;
	if (!app->autosave.is_due)
		return 0;
	app->autosave.is_due = false;
	app->autosave.last_at = model->now;
	app->autosave.retry_at = TIME_NEVER;
	*number = ++app->autosave.number;

	struct state state = {model->settings.layers[ORIGIN_STATE], model->records};
	/* If this is the last save, the power was cut, and that is what became of the game. */
	if (model->session.unfinished) {
		struct game abandoned = game_abandon(model->session.run.game);
		records_count_game(&state.records, &abandoned);
	}
	return state_format(&state, &model->names, out);
}

void app_saved(struct app *app, int64_t now, unsigned number, enum storage_status status)
{
	app->model.storage = status == STORAGE_FINE ? app->autosave.when_working : status;
	if (!storage_saves(status) && number == app->autosave.number)
		app->autosave.retry_at = now + RETRY_MS;
}
