/* The lines of --verbose. */

#include <stdio.h>

#include "kmsnake/app/staging.h"
#include "parts.h"

static void add_line(struct app_log *log, const char *first, const char *second, const char *third)
{
	if (log->count == APP_LOG_LINES)
		return;
	char *line = log->lines[(log->first + log->count++) % APP_LOG_LINES];
	snprintf(line, APP_LOG_LINE_SIZE, "%s: %s%s%s", first, second, third[0] ? ": " : "", third);
}

const char *app_take_log(struct app *app)
{
	struct app_log *log = &app->log;
	if (log->count == 0)
		return NULL;
	const char *line = log->lines[log->first];
	log->first = (log->first + 1) % APP_LOG_LINES;
	log->count--;
	return line;
}

const char *app_screen_name(const struct app *app)
{
	return app->model.asleep ? "sleep" : screen_name(app->ui.screen);
}

void verbose_screen(struct app *app)
{
	add_line(&app->log, "screen", app_screen_name(app), "");
}

/* A key with no binding is never logged: it may be part of somebody's password. */
void verbose_input(struct app *app, const struct input *input)
{
	enum action action = 0;
	while (action < ACTION_BINDABLE_COUNT && !input_means(input, action))
		action++;
	if (action == ACTION_PAUSE && input_means(input, ACTION_BACK) &&
	    !app_is_on(app, SCREEN_IN_GAME))
		action = ACTION_BACK;
	if (input->kind == INPUT_TAP && input->target && input->target < TARGET_DPAD)
		action = app_is_on(app, SCREEN_STEERS) ? ACTION_PAUSE : ACTION_CONFIRM;
	if (action < ACTION_BINDABLE_COUNT)
		add_line(&app->log, "input",
			 controls_device_name(&app->model.controls, input->device),
			 action_name(action));
}

void verbose_game_over(struct app *app, const struct game *game)
{
	const struct model *model = &app->model;
	char text[64];
	if (game->params.players > 1)
		snprintf(text, sizeof text, "rounds=%d-%d winner=%d", model->session.wins[0],
			 model->session.wins[1], model_match_winner(model) + 1);
	else
		snprintf(text, sizeof text, "score=%d cause=%s", game_score(game),
			 fate_name(game->snakes[0].fate));
	add_line(&app->log, game->params.players > 1 ? "match over" : "game over", text, "");
}
