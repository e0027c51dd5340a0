#include "kmsnake/app/staging.h"

#include "parts.h"

void app_stage_settings(struct app *app, const struct settings_layer *layer)
{
	struct model *model = &app->model;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (layer->is_set[setting]) {
			settings_set(&model->settings, ORIGIN_FILE, setting,
				     &layer->values[setting]);
			settings_unset(&model->settings, ORIGIN_TEMPORARY, setting);
		}
	}
	struct game *game = &model->session.run.game;
	if (model->session.unfinished && layer->is_set[SETTING_WRAP])
		game->params.wrap = model_setting(model, SETTING_WRAP);
	if (model->session.unfinished && layer->is_set[SETTING_RULES])
		game->params.rules = (enum rules)model_setting(model, SETTING_RULES);
	settings_edit_apply(app);
	credits_convert_coins(app);
}

void app_stage_seed(struct app *app, uint64_t seed)
{
	app->seeds.state = app->model.session.run.game.random.state = seed;
	app->attract.seeds.state = ~seed;
}

void app_stage_board(struct app *app, const struct board *board)
{
	struct model *model = &app->model;
	model->attracting = model->asleep = false;
	model->demo.step_due = TIME_NEVER;
	/* A staged game that another replaces never happened. */
	model->session.unfinished = false;
	struct game_params params = game_params_of((enum rules)model_setting(model, SETTING_RULES),
						   model_setting(model, SETTING_WRAP), 1);
	session_begin(app, game_from_board(board, params, random_next(&app->seeds)));
	app->claim = (struct claim){0};
	app->last_input = model->now;
	app->scene_is_of_screen = false;
	long_press_leave_screen(app);
	session_run(app);
}
