/* A game or a match, from its credit to its place in the table. */

#include <string.h>

#include "parts.h"

static void stand_still(struct run *run)
{
	run->step_due = run->stepped_at = TIME_NEVER;
}

void session_begin(struct app *app, struct game game)
{
	struct model *model = &app->model;
	session_abandon(app);
	model->session =
		(struct session){.run.game = game, .exists = true, .unfinished = true, .place = -1};
	stand_still(&model->session.run);
	model->records.books.games++;
}

void session_gather(struct app *app)
{
	if (!credits_suffice(app, PLAYERS_MAX))
		return;
	session_abandon(app);
	navigation_show(app, SCREEN_JOIN, 0);
}

void session_start(struct app *app, const struct control_set *seats, const struct input *cause)
{
	struct model *model = &app->model;
	int players = seats ? PLAYERS_MAX : 1;
	if (seats && !(model_is_plugged(model, seats[0]) && model_is_plugged(model, seats[1]))) {
		session_gather(app);
		return;
	}
	if (!credits_suffice(app, players))
		return;
	credits_take(app, players);
	struct game_params params = game_params_of((enum rules)model_setting(model, SETTING_RULES),
						   model_setting(model, SETTING_WRAP), players);
	session_begin(app, game_new(params, random_next(&app->seeds)));
	model->session.paid = model_takes_coins(model);
	if (seats)
		memcpy(model->session.seats, seats, sizeof model->session.seats);
	seats_game(app, cause);
	session_count_down(app);
}

void session_next_round(struct app *app)
{
	struct game *game = &app->model.session.run.game;
	*game = game_new(game->params, random_next(&app->seeds));
}

void session_count_down(struct app *app)
{
	navigation_show(app, SCREEN_COUNTDOWN, 0);
	app_cue(app, CUE_COUNT_DOWN);
}

void session_run(struct app *app)
{
	struct run *run = &app->model.session.run;
	run->step_due = time_later(app->model.now, app->woke_at) + game_step_ms(&run->game);
	navigation_show(app, SCREEN_PLAY, 0);
}

void session_steer(struct app *app, int player, enum direction direction)
{
	struct game *game = &app->model.session.run.game;
	if (player < 0)
		return;
	/* During the countdown the player may change their mind. */
	if (app->ui.screen == SCREEN_COUNTDOWN &&
	    direction != direction_opposite(game->snakes[player].heading))
		*game = game_forget_turns(*game, player);
	*game = game_turn(*game, player, direction);
}

void session_pause(struct app *app)
{
	struct run *run = &app->model.session.run;
	if (!app_is_on(app, SCREEN_IN_GAME) || app->ui.screen == SCREEN_PAUSED)
		return;
	if (app->ui.screen == SCREEN_ROUND)
		session_next_round(app);
	stand_still(run);
	for (int player = 0; player < run->game.params.players; player++)
		run->game = game_forget_turns(run->game, player);
	/* A snapshot counts the unfinished game, so a record outlives a power cut in the pause. */
	if (!model_is_match(&app->model) && game_score(&run->game) > 0)
		autosave_want(app);
	navigation_show(app, SCREEN_PAUSED, 0);
}

int records_count_game(struct records *records, const struct game *game)
{
	if (game->params.players > 1)
		return -1;
	struct score score = score_of_game(game);
	records->books.scored_games++;
	records->books.points += score.points;
	return score_table_add(&records->tables[game->params.rules], &score);
}

static void finish(struct app *app)
{
	struct session *session = &app->model.session;
	stand_still(&session->run);
	session->unfinished = false;
	session->place = records_count_game(&app->model.records, &session->run.game);
	verbose_game_over(app, &session->run.game);
	autosave_want(app);
}

void session_abandon(struct app *app)
{
	struct session *session = &app->model.session;
	if (!session->unfinished)
		return;
	session->run.game = game_abandon(session->run.game);
	finish(app);
}

void session_sign(struct app *app, const char *initials)
{
	struct records *records = &app->model.records;
	const struct session *session = &app->model.session;
	struct score *score =
		&records->tables[session->run.game.params.rules].entries[session->place];
	memcpy(score->initials, initials, INITIALS_LENGTH);
	if (initials[0])
		memcpy(records->last_initials, initials, INITIALS_LENGTH);
	autosave_want(app);
}

static void end_round(struct app *app)
{
	struct session *session = &app->model.session;
	int winner = game_winner(&session->run.game);
	if (winner >= 0)
		session->wins[winner]++;
	bool is_decided = model_match_winner(&app->model) >= 0;
	stand_still(&session->run);
	if (is_decided)
		finish(app);
	app_cue(app, is_decided ? CUE_WIN : CUE_DIE);
	navigation_show(app, is_decided ? SCREEN_OVER : SCREEN_ROUND, 0);
}

static void end_game(struct app *app)
{
	bool won = app->model.session.run.game.snakes[0].fate == FATE_WON;
	finish(app);
	app_cue(app, won ? CUE_WIN : CUE_DIE);
	navigation_show(app, won ? SCREEN_WON : SCREEN_OVER, 0);
}

int64_t session_due(const struct app *app)
{
	return app->model.session.run.step_due;
}

void session_step(struct app *app)
{
	struct run *run = &app->model.session.run;
	int step_ms = game_step_ms(&run->game);
	run->game = game_step(run->game);
	if (game_is_over(&run->game)) {
		(model_is_match(&app->model) ? end_round : end_game)(app);
		return;
	}
	run->stepped_at = run->step_due;
	run->step_due += game_step_ms(&run->game);
	if (run->game.snakes[0].ate || run->game.snakes[1].ate)
		app_cue(app, game_step_ms(&run->game) < step_ms ? CUE_SPEED_UP : CUE_EAT);
}
