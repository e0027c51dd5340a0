#include "ui/widgets/pose.h"

#define RIPEN_MS 260
#define APPLE_UNRIPE 70 /* it is seen from its first frame */
#define MARK_MS 160
#define RECOIL_OUT_MS 90
#define RECOIL_MS 560
#define RECOIL (CELL_LENGTH * 45 / 100)
#define CRUMBS_MS 300
#define POINTS_MS 600
#define POINTS_STEPS 12 /* a text is dear to paint, so it does not move in every frame */
#define WAVE_MS 3000

/* From `whole` down to 0 over `lasts`: quickly at first, and gently at the end. */
static int ease_out(int whole, int64_t passed, int64_t lasts)
{
	int64_t left = lasts - time_later(0, time_earlier(passed, lasts));
	return (int)(whole * left * left / (lasts * lasts));
}

static int recoil_after(int64_t passed)
{
	if (passed < RECOIL_OUT_MS)
		return RECOIL - ease_out(RECOIL, passed, RECOIL_OUT_MS);
	return ease_out(RECOIL, passed - RECOIL_OUT_MS, RECOIL_MS - RECOIL_OUT_MS);
}

static void pose_ending(struct pose *pose, const struct game *game, int64_t passed, bool *is_moving)
{
	enum fate fate = game->snakes[0].fate;
	bool rejoices = fate == FATE_WON || (fate == FATE_ALIVE && game_is_halted(game));
	if (rejoices && passed < WAVE_MS) {
		pose->wave = (int)((game->snakes[0].length + POSE_WAVE_CELLS) * passed / WAVE_MS);
		*is_moving = true;
	} else if (!rejoices && passed < RECOIL_MS) {
		pose->recoil = recoil_after(passed);
		pose->mark_unripe = ease_out(100, passed, MARK_MS);
		*is_moving = true;
	}
}

/* `passed` is from when the head is seen to reach the apple. */
static struct meal meal_after(const struct run *run, int64_t passed)
{
	struct meal meal = {.cell = run->ate_in, .heading = run->ate_going};
	if (passed >= 0 && passed < CRUMBS_MS)
		meal.crumbs = 100 - ease_out(99, passed, CRUMBS_MS);
	if (passed >= 0 && passed < POINTS_MS && run->game.params.players == 1)
		meal.points = (int)(1 + passed * POINTS_STEPS / POINTS_MS) * 100 / POINTS_STEPS;
	return meal;
}

struct pose pose_of_run(const struct model *model, const struct run *run, bool *is_moving)
{
	struct pose pose = {.is_wide_eyed = run->wait == WAIT_BEFORE_CRASH,
			    .is_waiting = run->wait != WAIT_NONE,
			    .is_crowned = run == &model->current.run &&
					  model_shown_tally(model).is_new_best,
			    .bulges = run->bulges};
	if (!model_is_smooth(model))
		return pose;
	if (run->stepped_at != TIME_NEVER) {
		int64_t lag = (run->due - model->now) * CELL_LENGTH / (run->due - run->stepped_at);
		pose.lag = (int)time_later(0, time_earlier(lag, CELL_LENGTH));
		if (run->ate_at != TIME_NEVER) {
			int64_t passed = model->now - run->ate_at;
			pose.apple_unripe = ease_out(APPLE_UNRIPE, passed, RIPEN_MS);
			pose.meal = meal_after(run, passed - (run->due - run->stepped_at) / 2);
		}
		*is_moving = true;
	}
	if (run->ended_at != TIME_NEVER)
		pose_ending(&pose, &run->game, model->now - run->ended_at, is_moving);
	return pose;
}
