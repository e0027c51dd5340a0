#include "attract.h"

#define DEMO_STEP_MS 85 /* brisk enough to catch the eye */

static const struct {
	enum screen_id screen;
	int64_t lasts;
} stops[] = {
	{SCREEN_DEMO, 30 * SECOND_MS},
	{SCREEN_SCORES, 8 * SECOND_MS},
	{SCREEN_HELP, 10 * SECOND_MS},
	{SCREEN_TITLE, 8 * SECOND_MS},
};

/* Each demo takes up the game where the last one left it, so in time the board fills. */
static void run_demo(struct attract *attract, struct model *model)
{
	struct run *demo = &model->demo;
	if (!run_is_unfinished(demo)) {
		bool wrap = model_setting(model, SETTING_WRAP);
		run_new_game(demo, game_params_of(RULES_CLASSIC, wrap, 1),
			     random_next(&attract->seeds));
		demo->seats[0].kind = SEAT_PILOT;
		demo->fixed_step_ms = DEMO_STEP_MS;
		autopilot_init(&attract->pilot);
	}
	run_set_off(demo, model->now);
	model->attract_laps = (model->attract_laps + 1) % INT16_MAX;
}

void attract_stop(struct model *model)
{
	model->attracting = false;
	if (model->demo.phase == PHASE_MOVING)
		run_stand(&model->demo, PHASE_PAUSED, TIME_NEVER);
}

static enum screen_id go_to_stop(struct attract *attract, struct model *model, int stop)
{
	attract_stop(model);
	model->attracting = true;
	attract->stop = stop;
	attract->stop_ends = time_later(model->now, model->demo.woke_at) + stops[stop].lasts;
	if (stops[stop].screen == SCREEN_DEMO)
		run_demo(attract, model);
	return stops[stop].screen;
}

enum screen_id attract_start(struct attract *attract, struct model *model)
{
	return go_to_stop(attract, model, 0);
}

int64_t attract_due(const struct attract *attract, const struct model *model)
{
	if (!model->attracting || model->asleep || !model_is_seen(model))
		return TIME_NEVER;
	return time_earlier(attract->stop_ends, model->demo.due);
}

enum screen_id attract_fire(struct attract *attract, struct model *model)
{
	if (attract->stop_ends <= model->now)
		return go_to_stop(attract, model, (attract->stop + 1) % COUNT_OF(stops));
	run_advance(&model->demo, model->now, &attract->pilot);
	return SCREEN_NONE;
}
