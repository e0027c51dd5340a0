#include "iteration.h"

static void save_and_log(struct iteration *iteration)
{
	if (iteration->effects.snapshot.size)
		iteration->ops->save(iteration->self, &iteration->effects.snapshot);
	if (iteration->effects.stick.task)
		iteration->ops->use_stick(iteration->self, &iteration->effects.stick);
	for (const char *line; (line = app_take_log(iteration->app));)
		iteration->ops->log(iteration->self, line);
}

void iteration_run(struct iteration *iteration)
{
	iteration->ops->wait(iteration->self, app_deadline(iteration->app));
	int64_t now = iteration->ops->clock(iteration->self);
	app_wake(iteration->app, now);
	iteration->ops->dispatch(iteration->self, now);
	iteration_settle(iteration);
}

void iteration_settle(struct iteration *iteration)
{
	/* Answering an event may have taken long, or stopped the process. */
	int64_t now = iteration->ops->clock(iteration->self);
	app_wake(iteration->app, now);
	app_advance(iteration->app, now);
	const struct backend_ops *backend = iteration->backend;
	/* Drawing can lose the display or find the controls, so the effects are taken after it. */
	if (backend && !iteration->must_end)
		iteration->must_end = !backend->draw_frame(iteration->backend_self, now);
	app_take_effects(iteration->app, &iteration->effects);
	if (backend && backend->update_display)
		backend->update_display(iteration->backend_self, iteration->effects.powers_down,
					now);
	iteration->ops->play_cues(iteration->self, iteration->effects.cues);
	save_and_log(iteration);
}

void iteration_finish(struct iteration *iteration)
{
	app_stop(iteration->app, iteration->ops->clock(iteration->self));
	app_take_effects(iteration->app, &iteration->effects);
	save_and_log(iteration);
}
