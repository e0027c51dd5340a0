#include "playback.h"

#define END_SHOWN_MS (3 * SECOND_MS)

bool playback_start(struct model *model, enum rules rules, bool only_ending)
{
	const struct record_replay *record = &model->replays[rules];
	struct run *run = &model->playback;
	if (!model_has_replay(model, rules))
		return false;
	run_new_game(run, record->replay.params, record->replay.seed);
	/* The count of the run's own log is its place in the replay. */
	if (only_ending) {
		run->game = record->cursor.game;
		run->replay.move_count = record->cursor.move;
	}
	if (game_is_halted(&run->game))
		run_stand(run, PHASE_HALTED, model->now + GAME_HALT_MS);
	else
		run_set_off(run, model->now);
	return true;
}

int64_t playback_due(const struct model *model)
{
	return model->asleep || !model_is_seen(model) ? TIME_NEVER : model->playback.due;
}

bool playback_advance(struct model *model)
{
	struct run *run = &model->playback;
	const struct replay *replay = &model->replays[run->game.params.rules].replay;
	if (run->phase == PHASE_OVER)
		return false;
	run_steer(run, 0, replay_move(replay, run->replay.move_count), model->now);
	if (run_advance(run, model->now, NULL) == RUN_WENT_ON)
		run_set_off(run, model->now);
	if (run->replay.move_count == replay->move_count) {
		run->game = game_abandon(run->game);
		run_stand(run, PHASE_OVER, time_later(model->now, model->woke_at) + END_SHOWN_MS);
	}
	return true;
}
