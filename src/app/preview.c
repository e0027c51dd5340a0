#include "preview.h"

#define LENGTH_MOST 24 /* a longer snake would hide the board that it is there to explain */

static bool needs_new_game(const struct model *model)
{
	const struct run *run = &model->preview;
	struct game_params chosen = model_chosen_params(model, 1);
	return run->phase != PHASE_MOVING || run->game.snakes[0].length > LENGTH_MOST ||
	       run->game.params.rules != chosen.rules || run->game.params.wrap != chosen.wrap;
}

int64_t preview_due(const struct app *app)
{
	const struct model *model = &app->model;
	bool is_shown = app->ui.screen == SCREEN_TITLE
				? model_is_kiosk(model) || model->attracting
				: app->ui.screen == SCREEN_HELP && model->attracting;
	if (!is_shown || model->asleep || !model_is_seen(model))
		return TIME_NEVER;
	return needs_new_game(model) ? model->now : model->preview.due;
}

void preview_advance(struct app *app)
{
	struct model *model = &app->model;
	struct run *run = &model->preview;
	if (!needs_new_game(model)) {
		run_advance(run, model->now, &app->preview_pilot);
		return;
	}
	run_new_game(run, model_chosen_params(model, 1), random_next(&run->game.random));
	run->seats[0].kind = SEAT_PILOT;
	autopilot_init(&app->preview_pilot);
	run_set_off(run, model->now);
}
