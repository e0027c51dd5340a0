/* Attract mode: the round of screens, and the autopilot's game. */

#include "parts.h"

#define DEMO_STEP_MS 85 /* brisk enough to catch the eye */

/* Each demo takes up the game where the last one left it, so in time the board fills. */
static const struct {
	enum screen_id screen;
	int64_t lasts;
} stops[] = {
	{SCREEN_DEMO, 30 * SECOND_MS},
	{SCREEN_SCORES, 8 * SECOND_MS},
	{SCREEN_HELP, 10 * SECOND_MS},
	{SCREEN_TITLE, 8 * SECOND_MS},
};

static void run_demo(struct app *app)
{
	struct run *demo = &app->model.demo;
	if (demo->game.params.players == 0 || game_is_over(&demo->game)) {
		struct game_params params =
			game_params_of(RULES_CLASSIC, model_setting(&app->model, SETTING_WRAP), 1);
		demo->game = game_new(params, random_next(&app->attract.seeds));
		autopilot_init(&app->attract.pilot);
	}
	demo->step_due = app->model.now + DEMO_STEP_MS;
}

static void go_to_stop(struct app *app, int stop)
{
	struct model *model = &app->model;
	app->attract.stop = stop;
	app->attract.stop_ends = time_later(model->now, app->woke_at) + stops[stop].lasts;
	model->demo.step_due = model->demo.stepped_at = TIME_NEVER;
	if (stops[stop].screen == SCREEN_DEMO) {
		model->attract_laps = (model->attract_laps + 1) % INT16_MAX;
		run_demo(app);
	}
	navigation_show(app, stops[stop].screen, 0);
}

void attract_start(struct app *app)
{
	if (model_is_kiosk(&app->model))
		settings_edit_forget_visitor(app);
	app->model.attracting = true;
	go_to_stop(app, 0);
}

void attract_stop(struct app *app)
{
	if (!app->model.attracting)
		return;
	app->model.attracting = false;
	app->model.demo.step_due = TIME_NEVER;
	navigation_show(app, SCREEN_TITLE, 0);
}

int64_t attract_due(const struct app *app)
{
	if (!app->model.attracting || app->model.asleep || !app_is_seen(app))
		return TIME_NEVER;
	return time_earlier(app->attract.stop_ends, app->model.demo.step_due);
}

static void step_demo(struct app *app)
{
	struct run *demo = &app->model.demo;
	struct game *game = &demo->game;
	*game = game_turn(*game, 0,
			  autopilot_choose(&app->attract.pilot, &game->board, game->params.wrap));
	*game = game_step(*game);
	/* Nobody needs to see the steps that a stall, or a spell with no display, has missed. */
	bool is_behind = app->woke_at - demo->step_due > DEMO_STEP_MS / 2;
	demo->stepped_at = is_behind ? time_later(app->woke_at, app->model.now) : app->model.now;
	demo->step_due = game_is_over(game) ? TIME_NEVER : demo->stepped_at + DEMO_STEP_MS;
}

void attract_fire(struct app *app)
{
	if (app->attract.stop_ends <= app->model.now)
		go_to_stop(app, (app->attract.stop + 1) % COUNT_OF(stops));
	else
		step_demo(app);
}
