#include "turn.h"

static void save_and_log(struct turn *turn)
{
	if (turn->effects.snapshot.size)
		turn->ops->save(turn->self, &turn->effects.snapshot);
	if (turn->effects.stick.task)
		turn->ops->use_stick(turn->self, &turn->effects.stick);
	for (const char *line; (line = app_take_log(turn->app));)
		turn->ops->log(turn->self, line);
}

void turn_run(struct turn *turn)
{
	turn->ops->wait(turn->self, app_deadline(turn->app));
	int64_t now = turn->ops->clock(turn->self);
	app_wake(turn->app, now);
	turn->ops->dispatch(turn->self, now);
	turn_settle(turn);
}

void turn_settle(struct turn *turn)
{
	/* Answering an event may have taken long, or stopped the process. */
	int64_t now = turn->ops->clock(turn->self);
	app_wake(turn->app, now);
	app_advance(turn->app, now);
	/* Showing can lose the display or find the controls, so the effects are taken after it. */
	turn->ops->show(turn->self, now);
	app_take_effects(turn->app, &turn->effects);
	turn->ops->update_display(turn->self, turn->effects.powers_down, now);
	turn->ops->play(turn->self, turn->effects.cues);
	save_and_log(turn);
}

void turn_finish(struct turn *turn)
{
	app_stop(turn->app, turn->ops->clock(turn->self));
	app_take_effects(turn->app, &turn->effects);
	save_and_log(turn);
}
