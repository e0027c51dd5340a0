#include "hooks.h"

#include <string.h>

#include "app/credits.h"
#include "app/navigation.h"

void hook_settings(struct app *app, const struct settings_layer *layer)
{
	struct model *model = &app->model;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (layer->is_set[setting]) {
			settings_set(&model->settings, ORIGIN_FILE, setting,
				     &layer->values[setting]);
			settings_unset(&model->settings, ORIGIN_TEMPORARY, setting);
		}
	}
	struct run *run = &model->current.run;
	if (run_is_unfinished(run) && layer->is_set[SETTING_WRAP])
		run->game.params.wrap = model_setting(model, SETTING_WRAP);
	if (run_is_unfinished(run) && layer->is_set[SETTING_RULES])
		run->game.params.rules = (enum rules)model_setting(model, SETTING_RULES);
	model_apply_settings(model);
	if (credits_convert_coins(&model->records.wallet, model_price(model)))
		autosave_want(&app->autosave);
}

void hook_seed(struct app *app, uint64_t seed)
{
	app->seeds.state = app->model.current.run.game.random.state = seed;
	app->attract.seeds.state = ~seed;
}

/* A game that this one replaces never happened. */
void hook_board(struct app *app, const struct board *board)
{
	struct model *model = &app->model;
	struct run *run = &model->current.run;
	attract_stop(model);
	model->asleep = false;
	model_begin_game(model, 1, random_next(&app->seeds));
	run->game = game_from_board(board, run->game.params, run->replay.seed);
	memset(run->seats, 0, sizeof run->seats);
	run->seats[0].kind = SEAT_CONTROLS;
	app->last_input = app->last_obeyed = model->now;
	long_press_leave_screen(&app->long_press);
	touch_aim_leave_screen(&app->touch_aim);
	run_set_off(run, model->now);
	navigation_show(app, SCREEN_PLAY);
}
