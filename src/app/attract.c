#include "attract.h"

#include "playback.h"

#define DEMO_STEP_MS 85 /* brisk enough to catch the eye */
#define DEMO_FIRST_LENGTH 40
#define END_SHOWN_MS (4 * SECOND_MS)

/* A long snake takes several steps at a tick, and does not slide. So hurrying asks for no more than
 * 20 frames a second, which an SPI panel can take, and fills the board in three slides. */
#define HURRY_FROM_LENGTH 52
#define HURRY_TICK_MS 50
#define HURRY_LENGTH_A_STEP 4
#define HURRY_STEPS_MOST 12

static struct autopilot *pilot_of(struct attract *attract, const struct run *demo)
{
	return demo->game.params.mazes ? &attract->maze_pilot : &attract->pilot;
}

/* `mazes` is NULL for the open board. */
static void deal_demo(struct attract *attract, struct model *model, const struct maze_set *mazes)
{
	struct run *demo = &model->demo;
	struct game_params params =
		game_params_of(RULES_CLASSIC, model_setting(model, SETTING_WRAP), 1);
	params.mazes = mazes;
	run_new_game(demo, params, random_next(&attract->seeds));
	demo->seats[0].kind = SEAT_PILOT;
	demo->fixed_step_ms = DEMO_STEP_MS;
	autopilot_init(pilot_of(attract, demo));
	run_set_off(demo, model->now);
	while (demo->phase == PHASE_MOVING && demo->game.snakes[0].length < DEMO_FIRST_LENGTH)
		run_advance(demo, model->now, pilot_of(attract, demo));
	run_stand(demo, PHASE_PAUSED, TIME_NEVER);
}

/* Every second demo is a new maze. The others take up one game where it was left, so that in time
 * the board fills. */
static bool begin_demo(struct attract *attract, struct model *model)
{
	struct run *demo = &model->demo;
	if (demo->phase != PHASE_NONE && !demo->game.params.mazes) {
		attract->open_game = demo->game;
		deal_demo(attract, model, model->mazes);
	} else if (demo->phase == PHASE_NONE || game_is_over(&attract->open_game)) {
		deal_demo(attract, model, NULL);
	} else {
		run_new_game(demo, attract->open_game.params, 0);
		demo->game = attract->open_game;
	}
	run_set_off(demo, model->now);
	return true;
}

static bool has_scores(struct attract *attract, struct model *model)
{
	(void)attract;
	return model->records.tables[model_setting(model, SETTING_RULES)].count > 0;
}

static bool begin_record(struct attract *attract, struct model *model)
{
	(void)attract;
	return playback_start(model, (enum rules)model_setting(model, SETTING_RULES), true);
}

/* One lap. A slide that sets model.demo moving ends soon after that game does. */
static const struct {
	enum screen_id screen;
	int64_t lasts;
	bool (*begin)(struct attract *attract, struct model *model); /* false skips the slide */
} slides[] = {
	{SCREEN_DEMO, 30 * SECOND_MS, begin_demo},     {SCREEN_SCORES, 8 * SECOND_MS, has_scores},
	{SCREEN_RECORD, 30 * SECOND_MS, begin_record}, /* its playback ends it sooner */
	{SCREEN_HELP, 10 * SECOND_MS, NULL},           {SCREEN_TITLE, 8 * SECOND_MS, NULL},
};

void attract_stop(struct model *model)
{
	model->attracting = false;
	if (model->demo.phase == PHASE_MOVING)
		run_stand(&model->demo, PHASE_PAUSED, TIME_NEVER);
}

static void await_blink(struct attract *attract, const struct model *model)
{
	attract->blinks_at = (time_later(model->now, model->woke_at) / BLINK_MS + 1) * BLINK_MS;
}

static enum screen_id show_slide(struct attract *attract, struct model *model, int slide)
{
	attract_stop(model);
	model->attracting = true;
	for (;; slide++) {
		slide %= COUNT_OF(slides);
		if (slide == 0)
			model->attract_laps = (model->attract_laps + 1) % INT16_MAX;
		/* Only the title has room for a fault, and the owner needs time to read it. */
		if (slides[slide].screen != SCREEN_TITLE && model_is_kiosk(model) &&
		    model_shows_fault(model))
			continue;
		if (!slides[slide].begin || slides[slide].begin(attract, model))
			break;
	}
	attract->slide = slide;
	await_blink(attract, model);
	attract->slide_ends = time_later(model->now, model->woke_at) + slides[slide].lasts;
	return slides[slide].screen;
}

enum screen_id attract_start(struct attract *attract, struct model *model)
{
	return show_slide(attract, model, 0);
}

enum screen_id attract_skip(struct attract *attract, struct model *model)
{
	return show_slide(attract, model, attract->slide + 1);
}

int64_t attract_due(const struct attract *attract, const struct model *model)
{
	if (!model->attracting || model->asleep || !model_is_seen(model))
		return TIME_NEVER;
	return time_earlier(attract->slide_ends, model->demo.phase == PHASE_MOVING
							 ? model->demo.due
							 : attract->blinks_at);
}

static void advance_demo(struct attract *attract, struct run *demo, int64_t now)
{
	int beyond = demo->game.snakes[0].length - HURRY_FROM_LENGTH;
	if (beyond < 0) {
		run_advance(demo, now, pilot_of(attract, demo));
		return;
	}
	int64_t next = demo->due + HURRY_TICK_MS;
	int steps = min_int(1 + beyond / HURRY_LENGTH_A_STEP, HURRY_STEPS_MOST);
	for (int i = 0; i < steps && demo->phase == PHASE_MOVING; i++) {
		demo->due = now;
		run_advance(demo, now, pilot_of(attract, demo));
	}
	if (demo->phase == PHASE_MOVING)
		run_stand(demo, PHASE_MOVING, next);
}

enum screen_id attract_fire(struct attract *attract, struct model *model)
{
	if (attract->slide_ends <= model->now)
		return attract_skip(attract, model);
	await_blink(attract, model);
	if (model->demo.phase != PHASE_MOVING)
		return SCREEN_NONE;
	advance_demo(attract, &model->demo, model->now);
	if (model->demo.phase == PHASE_OVER)
		attract->slide_ends = model->now + END_SHOWN_MS;
	return SCREEN_NONE;
}
