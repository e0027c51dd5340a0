#include "play.h"

#include <string.h>

#include "credits.h"
#include "navigation.h"
#include "seats.h"

#define BETWEEN_ROUNDS_MS (RESULT_WAIT_MS + 2000)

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
	const struct run *run = &app->model.current.run;
	navigation_show(app, has_won(run) ? SCREEN_WON : screens[run->phase]);
}

/* If not, it says so. */
static bool can_pay(struct model *model, int credits)
{
	if (model_can_pay(model, credits))
		return true;
	model_notify(model, NOTICE_COINS_SHORT,
		     credits_coins_short(&model->records.wallet, model_price(model), credits));
	return false;
}

static void ask_to_join(struct app *app)
{
	if (!can_pay(&app->model, 1))
		return;
	play_abandon(app);
	navigation_show(app, SCREEN_JOIN);
}

void play_join(struct app *app, const struct input *cause)
{
	if (model_seats_two(&app->model))
		ask_to_join(app);
	else
		play_challenge(app, 0, cause);
}

/* Takes a credit from each person, if there are enough. The seats are still to be filled. */
static bool begin(struct app *app, int snakes, int people)
{
	struct model *model = &app->model;
	if (!can_pay(model, people))
		return false;
	play_abandon(app);
	model_begin_game(model, snakes, random_next(&app->seeds));
	model->current.paid = model_takes_coins(model);
	if (model->current.paid) {
		credits_add(&model->records.wallet, -people);
		autosave_want(&app->autosave);
	}
	return true;
}

void play_start(struct app *app, const struct control_set *players, const struct input *cause)
{
	struct model *model = &app->model;
	int count = players ? PLAYERS_MAX : 1;
	if (players &&
	    !(model_is_plugged(model, players[0]) && model_is_plugged(model, players[1]))) {
		ask_to_join(app);
	} else if (begin(app, count, count)) {
		seats_fill(model, players, cause);
		play_count_down(app);
		seats_steer_by_held(model);
	}
}

void play_challenge(struct app *app, int seat, const struct input *cause)
{
	if (!begin(app, PLAYERS_MAX, 1))
		return;
	seats_fill_against_computer(&app->model, seat, cause);
	app->model.current.run.computer = (struct computer){1, {random_next(&app->seeds)}};
	play_count_down(app);
	seats_steer_by_held(&app->model);
}

static void deal_next_round(struct app *app)
{
	struct run *run = &app->model.current.run;
	run_new_game(run, run->game.params, random_next(&app->seeds));
}

void play_count_down(struct app *app)
{
	run_count_down(&app->model.current.run, app->model.now);
	show_phase(app);
	app_play_cue(app, CUE_COUNT_DOWN);
}

int play_score_at_stake(const struct model *model)
{
	const struct game *game = &model->current.run.game;
	if (!run_is_unfinished(&model->current.run) || model_is_match(model))
		return 0;
	int score = game_score(game);
	return score_table_takes(&model->records.tables[game->params.rules], score) ? score : 0;
}

/* A snapshot counts the unfinished game, so its score outlives a power cut. */
static void save_running_score(struct app *app)
{
	if (play_score_at_stake(&app->model))
		autosave_want(&app->autosave);
}

void play_pause(struct app *app)
{
	struct run *run = &app->model.current.run;
	if (!run_is_unfinished(run) || run->phase == PHASE_PAUSED)
		return;
	if (run->phase == PHASE_BETWEEN_ROUNDS)
		deal_next_round(app);
	run_stand(run, PHASE_PAUSED, TIME_NEVER);
	/* Whoever resumes has found the controls. */
	run->has_waited |= run_is_at_start(run);
	save_running_score(app);
	show_phase(app);
}

void play_ask_to_pause(struct app *app)
{
	int *left = &app->model.current.pauses_left;
	if (*left == 0) {
		model_notify(&app->model, NOTICE_NO_PAUSES_LEFT, 0);
		return;
	}
	*left -= *left != PAUSES_UNLIMITED;
	play_pause(app);
}

static void finish(struct app *app)
{
	struct current_game *current = &app->model.current;
	current->place = records_count_game(&app->model.records, &current->run.game);
	model_count_todays_game(&app->model, &current->run.game);
	if (current->place == 0)
		record_replay_set(&app->model.replays[current->run.game.params.rules],
				  &current->run.replay);
	verbose_game_over(&app->verbose, &app->model);
	autosave_want(&app->autosave);
}

void play_abandon(struct app *app)
{
	struct run *run = &app->model.current.run;
	if (!run_is_unfinished(run))
		return;
	run->game = game_abandon(run->game);
	run_stand(run, PHASE_OVER, TIME_NEVER);
	finish(app);
}

void play_sign(struct app *app, const struct signature *signature, const struct input *cause)
{
	const char *initials = signature->initials;
	struct records *records = &app->model.records;
	const struct current_game *current = &app->model.current;
	struct score_table *table = &records->tables[current->run.game.params.rules];
	memcpy(table->entries[current->place].initials, initials, INITIALS_LENGTH);
	if (initials[0])
		memcpy(records->last_initials, initials, INITIALS_LENGTH);
	autosave_want(&app->autosave);
	/* With no credit, the table comes up first, and then says what is lacking. */
	if (!signature->plays_again || !model_can_pay(&app->model, 1))
		navigation_show(app, SCREEN_SCORES);
	if (signature->plays_again)
		play_start(app, NULL, cause);
}

static void end_round(struct app *app)
{
	struct run *run = &app->model.current.run;
	struct match *match = &app->model.current.match;
	match_count_round(match, game_winner(&run->game));
	if (run_has_computer(run))
		computer_adapt(&run->computer, !run_lone_person(run), game_winner(&run->game));
	if (match_is_over(match))
		finish(app);
	else
		run_stand(run, PHASE_BETWEEN_ROUNDS, app->model.now + BETWEEN_ROUNDS_MS);

	int winner = match_is_over(match) ? match_winner(match) : game_winner(&run->game);
	bool is_time_up = game_bell_has_rung(&run->game);
	if (is_time_up)
		app_play_cue(app, CUE_BELL);
	if (winner >= 0 && run->seats[winner].kind != SEAT_COMPUTER)
		app_play_cue(app, match_is_over(match) ? CUE_WIN : CUE_ROUND_WON);
	else if (!is_time_up)
		app_play_cue(app, CUE_DIE);
}

static void end_game(struct app *app)
{
	const struct run *run = &app->model.current.run;
	if (model_is_match(&app->model)) {
		end_round(app);
	} else {
		finish(app);
		if (!has_won(run))
			way_out_begin(&app->model.current.way_out, &run->history);
		app_play_cue(app, has_won(run) ? CUE_WIN : CUE_DIE);
	}
	show_phase(app);
}

int64_t play_bite_due(const struct app *app)
{
	return app->model.current.bite_due;
}

void play_bite(struct app *app)
{
	struct current_game *current = &app->model.current;
	struct tally before = current->before_bite;
	current->bite_due = TIME_NEVER;
	struct tally after = model_shown_tally(&app->model);
	if (after.speed > before.speed)
		current->sped_up_at = app->model.now;
	int foods = before.score / rule_sets[current->run.game.params.rules].points_per_food;
	if (after.is_new_best && !before.is_new_best)
		app_play_cue(app, CUE_NEW_BEST);
	else if (after.speed > before.speed)
		app_play_cue(app, CUE_SPEED_UP);
	else
		app_play_cue(app, CUE_EAT + foods % EAT_PITCHES);
}

/* A head that slides is seen to arrive after the step that took it there. */
static void await_bite(struct model *model, struct tally before)
{
	struct current_game *current = &model->current;
	current->before_bite = before;
	current->bite_due =
		model->now + (model_is_smooth(model) ? (current->run.due - model->now) / 2 : 0);
}

int64_t play_due(const struct app *app)
{
	return app->model.current.run.due;
}

void play_advance(struct app *app)
{
	struct tally before = model_shown_tally(&app->model);
	switch (run_advance(&app->model.current.run, app->model.now, NULL)) {
	case RUN_COUNTED:
		app_play_cue(app, CUE_COUNT_DOWN);
		break;
	case RUN_SET_OFF:
		show_phase(app);
		app_play_cue(app, CUE_GO);
		break;
	case RUN_STEPPED:
	case RUN_WAITED:
		break;
	case RUN_ATE:
		await_bite(&app->model, before);
		break;
	case RUN_HALTED:
		save_running_score(app);
		show_phase(app);
		app_play_cue(app, app->model.current.run.game.snakes[0].fate == FATE_ALIVE
					  ? CUE_WIN
					  : CUE_DIE);
		break;
	case RUN_WENT_ON:
		show_phase(app);
		app_play_cue(app, CUE_COUNT_DOWN);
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
