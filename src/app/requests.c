#include "requests.h"

#include "idle.h"
#include "navigation.h"
#include "operator.h"
#include "play.h"
#include "playback.h"
#include "seats.h"

static void steer(struct model *model, const struct input *input, enum direction direction)
{
	int player = seats_take(model, input);
	struct run *run = &model->current.run;
	if (player < 0)
		return;
	/* A brushed diagonal must not keep the place of the direction that is meant. */
	if (input->repeat)
		run->game = game_make_room_for_turn(run->game, player, direction);
	run_steer(run, player, direction, model->now);
}

void requests_perform(struct app *app, struct request request, const struct input *cause)
{
	switch (request.kind) {
	case REQUEST_NONE:
	case REQUEST_HANDLED:
		break;
	case REQUEST_SHOW:
	case REQUEST_RETURN:
		navigation_go(app, request);
		break;
	case REQUEST_PLAY:
	case REQUEST_MATCH:
		play_start(app, request.kind == REQUEST_MATCH ? request.players : NULL, cause);
		break;
	case REQUEST_JOIN:
		play_join(app, cause);
		break;
	case REQUEST_CHALLENGE:
		play_challenge(app, request.seat, cause);
		break;
	case REQUEST_STEER:
		steer(&app->model, cause, request.direction);
		break;
	case REQUEST_PAUSE:
		play_ask_to_pause(app);
		break;
	case REQUEST_RESUME:
		play_count_down(app);
		break;
	case REQUEST_ABANDON:
		play_abandon(app);
		navigation_show(app, SCREEN_TITLE);
		break;
	case REQUEST_SIGN:
		play_sign(app, &request.signature, cause);
		break;
	case REQUEST_CHOOSE:
		if (settings_edit_choose(&app->model, request.change.setting,
					 &request.change.value))
			autosave_want(&app->autosave);
		break;
	case REQUEST_REPLAY:
		if (playback_start(&app->model, request.rules, false))
			navigation_show(app, SCREEN_REPLAY);
		break;
	case REQUEST_REPLAY_ENDING:
		playback_start(&app->model, app->model.playback.game.params.rules, true);
		break;
	case REQUEST_OPERATE:
		operator_ask_to_enter(app, true);
		break;
	case REQUEST_UNLOCK:
		operator_try_pin(app, request.change.value.text);
		break;
	case REQUEST_SET:
		operator_set(app, request.change.setting, &request.change.value);
		if (request.change.setting == SETTING_SLEEP_SCREEN &&
		    model_sleep_powers_down(&app->model))
			idle_nap(app);
		break;
	case REQUEST_TEACH:
		app->last_input = app->model.now;
		trial_add(&app->trial, &app->model, request.change.setting, &request.change.value);
		break;
	case REQUEST_KEEP:
	case REQUEST_UNDO:
		operator_end_trial(app, request.kind == REQUEST_KEEP, request.to.screen);
		break;
	case REQUEST_TASK:
		operator_do_task(app, request.task);
		break;
	case REQUEST_TONE:
		app_play_cue(app, CUE_TEST_TONE);
		break;
	case REQUEST_QUIT:
	case REQUEST_EXIT:
		app->exit_status =
			request.kind == REQUEST_QUIT ? STATUS_FINE : STATUS_OPERATOR_EXIT;
		break;
	}
}
