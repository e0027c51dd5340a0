#include "play.h"

#include <string.h>

#include "credits.h"
#include "navigation.h"
#include "seats.h"

#define BETWEEN_ROUNDS_MS 2000

static bool has_won(const struct run *run)
{
	return run->game.params.players == 1 && run->game.snakes[0].fate == FATE_WON;
}

static void show_phase(struct app *app)
{
	static const enum screen_id screens[] = {
		[PHASE_COUNTDOWN] = SCREEN_COUNTDOWN, [PHASE_MOVING] = SCREEN_PLAY,
		[PHASE_PAUSED] = SCREEN_PAUSED,       [PHASE_BETWEEN_ROUNDS] = SCREEN_ROUND,
		[PHASE_HALTED] = SCREEN_HALT,         [PHASE_OVER] = SCREEN_OVER,
	};
	const struct run *run = &app->model.session.run;
	navigation_show(app, has_won(run) ? SCREEN_WON : screens[run->phase]);
}

/* If not, it says so. */
static bool can_pay(struct model *model, int credits)
{
	int coins = credits_coins_short(&model->records.wallet, model_price(model), credits);
	if (coins)
		model_notify(model, NOTICE_COINS_SHORT, coins);
	return coins == 0;
}

void play_join(struct app *app)
{
	if (!can_pay(&app->model, PLAYERS_MAX))
		return;
	play_abandon(app);
	navigation_show(app, SCREEN_JOIN);
}

void play_start(struct app *app, const struct control_set *players, const struct input *cause)
{
	struct model *model = &app->model;
	struct session *session = &model->session;
	int count = players ? PLAYERS_MAX : 1;
	if (players &&
	    !(model_is_plugged(model, players[0]) && model_is_plugged(model, players[1]))) {
		play_join(app);
		return;
	}
	if (!can_pay(model, count))
		return;
	play_abandon(app);
	model_begin_session(model, count, random_next(&app->seeds));
	seats_fill(model, players, cause);
	session->paid = model_takes_coins(model);
	if (session->paid) {
		credits_add(&model->records.wallet, -count);
		autosave_want(&app->autosave);
	}
	play_count_down(app);
}

static void deal_next_round(struct app *app)
{
	struct run *run = &app->model.session.run;
	run_new_game(run, run->game.params, random_next(&app->seeds));
}

void play_count_down(struct app *app)
{
	run_count_down(&app->model.session.run, app->model.now);
	show_phase(app);
	app_cue(app, CUE_COUNT_DOWN);
}

void play_pause(struct app *app)
{
	struct run *run = &app->model.session.run;
	if (!run_is_unfinished(run) || run->phase == PHASE_PAUSED)
		return;
	if (run->phase == PHASE_BETWEEN_ROUNDS)
		deal_next_round(app);
	run_stand(run, PHASE_PAUSED, TIME_NEVER);
	/* A snapshot counts the unfinished game, so a record outlives a power cut in the pause. */
	if (!model_is_match(&app->model) && game_score(&run->game) > 0)
		autosave_want(&app->autosave);
	show_phase(app);
}

static void finish(struct app *app)
{
	struct session *session = &app->model.session;
	session->place = records_count_game(&app->model.records, &session->run.game);
	if (session->place == 0)
		record_replay_set(&app->model.replays[session->run.game.params.rules],
				  &session->run.replay);
	verbose_game_over(&app->verbose, &app->model);
	autosave_want(&app->autosave);
}

void play_abandon(struct app *app)
{
	struct run *run = &app->model.session.run;
	if (!run_is_unfinished(run))
		return;
	run->game = game_abandon(run->game);
	run_stand(run, PHASE_OVER, TIME_NEVER);
	finish(app);
}

void play_sign(struct app *app, const struct request *request, const struct input *cause)
{
	const char *initials = request->value.text;
	struct records *records = &app->model.records;
	const struct session *session = &app->model.session;
	struct score_table *table = &records->tables[session->run.game.params.rules];
	memcpy(table->entries[session->place].initials, initials, INITIALS_LENGTH);
	if (initials[0])
		memcpy(records->last_initials, initials, INITIALS_LENGTH);
	autosave_want(&app->autosave);
	/* With no credit, the table comes up first, and then says what is lacking. */
	if (!request->plays_again ||
	    credits_coins_short(&records->wallet, model_price(&app->model), 1))
		navigation_show(app, SCREEN_SCORES);
	if (request->plays_again)
		play_start(app, NULL, cause);
}

static void end_game(struct app *app)
{
	struct model *model = &app->model;
	struct run *run = &model->session.run;
	int winner = model_is_match(model) ? game_winner(&run->game) : -1;
	if (winner >= 0)
		model->session.wins[winner]++;
	bool match_is_won = model_match_winner(model) >= 0;
	if (model_is_match(model) && !match_is_won)
		run_stand(run, PHASE_BETWEEN_ROUNDS, model->now + BETWEEN_ROUNDS_MS);
	else
		finish(app);
	if (!model_is_match(model) && !has_won(run))
		way_out_begin(&model->session.way_out, &run->history);
	app_cue(app, match_is_won || has_won(run) ? CUE_WIN : CUE_DIE);
	show_phase(app);
}

void play_bite(struct app *app)
{
	struct session *session = &app->model.session;
	struct tally before = session->before_bite;
	session->bite_due = TIME_NEVER;
	struct tally after = model_shown_tally(&app->model);
	int best = session->best_before;
	if (after.speed > before.speed)
		session->sped_up_at = app->model.now;
	if (best > 0 && before.score <= best && after.score > best)
		app_cue(app, CUE_NEW_BEST);
	else
		app_cue(app, after.speed > before.speed ? CUE_SPEED_UP : CUE_EAT);
}

/* A head that slides is seen to arrive after the step that took it there. */
static void await_bite(struct model *model, struct tally before)
{
	struct session *session = &model->session;
	session->before_bite = before;
	session->bite_due =
		model->now + (model_is_smooth(model) ? (session->run.due - model->now) / 2 : 0);
}

void play_advance(struct app *app)
{
	struct tally before = model_shown_tally(&app->model);
	switch (run_advance(&app->model.session.run, app->model.now, NULL)) {
	case RUN_COUNTED:
		app_cue(app, CUE_COUNT_DOWN);
		break;
	case RUN_SET_OFF:
		show_phase(app);
		break;
	case RUN_STEPPED:
	case RUN_WAITED:
		break;
	case RUN_ATE:
		await_bite(&app->model, before);
		break;
	case RUN_HALTED:
		show_phase(app);
		app_cue(app, app->model.session.run.game.snakes[0].fate == FATE_ALIVE ? CUE_WIN
										      : CUE_DIE);
		break;
	case RUN_WENT_ON:
		show_phase(app);
		app_cue(app, CUE_COUNT_DOWN);
		break;
	case RUN_ENDED:
		end_game(app);
		break;
	case RUN_WANTS_ROUND:
		deal_next_round(app);
		play_count_down(app);
		break;
	}
}
