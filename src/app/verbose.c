#include "verbose.h"

#include <stdarg.h>
#include <stdio.h>

#include "kmsnake/ui/ui.h"

__attribute__((format(printf, 2, 3))) static void add_line(struct verbose *log, const char *format,
							   ...)
{
	if (log->count == VERBOSE_LINES)
		return;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(log->lines[(log->first + log->count++) % VERBOSE_LINES], sizeof log->lines[0],
		  format, arguments);
	va_end(arguments);
}

const char *verbose_take(struct verbose *log)
{
	if (log->count == 0)
		return NULL;
	const char *line = log->lines[log->first];
	log->first = (log->first + 1) % VERBOSE_LINES;
	log->count--;
	return line;
}

void verbose_screen(struct verbose *log, const char *name)
{
	add_line(log, "screen: %s", name);
}

/* A key with no binding is never logged: it may be part of somebody's password. Nor is anything but
 * a coin at the keypad, where the moves spell out the PIN. */
void verbose_input(struct verbose *log, const struct model *model, enum screen_id screen,
		   const struct input *input)
{
	const struct run *run = &model->current.run;
	enum action action = 0;
	while (action < ACTION_BINDABLE_COUNT && !input_means(input, action))
		action++;
	if (action == ACTION_PAUSE && input_means(input, ACTION_BACK) && !run_is_unfinished(run))
		action = ACTION_BACK;
	if (input->kind == INPUT_TAP && input->target && input->target < TARGET_DPAD)
		action = run_takes_turns(run) ? ACTION_PAUSE : ACTION_CONFIRM;
	bool is_secret =
		(screen == SCREEN_PIN || screen == SCREEN_NEW_PIN) && action != ACTION_COIN;
	if (action < ACTION_BINDABLE_COUNT && !is_secret)
		add_line(log, "input: %s: %s",
			 controls_device_name(&model->controls, input->device),
			 action_name(action));
}

void verbose_game_over(struct verbose *log, const struct model *model)
{
	const struct current_game *current = &model->current;
	if (model_is_match(model))
		add_line(log, "match over: rounds=%d-%d winner=%d", current->match.wins[0],
			 current->match.wins[1], match_winner(&current->match) + 1);
	else
		add_line(log, "game over: score=%d cause=%s", game_score(&current->run.game),
			 fate_name(current->run.game.snakes[0].fate));
}
