#ifndef KMSNAKE_SHELL_ITERATION_H
#define KMSNAKE_SHELL_ITERATION_H

/* One iteration of the loop. It makes no system call, so the scenario runner runs the same code
 * with a virtual clock, disk and controls. */

#include "backend.h"

/* The world outside the core. */
struct iteration_ops {
	int64_t (*clock)(void *self);
	/* Sleeps until there are events, or until `deadline`. */
	void (*wait)(void *self, int64_t deadline);
	/* Gives the core the events that have come. */
	void (*dispatch)(void *self, int64_t now);
	/* On every iteration, even with no cue. */
	void (*play_cues)(void *self, unsigned cues);
	void (*save)(void *self, const struct snapshot *snapshot);
	void (*use_stick)(void *self, const struct stick_request *request);
	void (*log)(void *self, const char *line);
};

struct iteration {
	struct app *app;
	const struct iteration_ops *ops;
	void *self;
	const struct backend_ops *backend; /* NULL in the scenario runner, which draws on demand */
	void *backend_self;
	bool must_end;              /* for a signal, or a terminal that has gone */
	struct app_effects effects; /* of the last iteration */
};

void iteration_run(struct iteration *iteration);

/* The second half of an iteration, after the events. Alone, it puts up the first picture. */
void iteration_settle(struct iteration *iteration);

/* After the last iteration: stops the core, and starts the last save. */
void iteration_finish(struct iteration *iteration);

#endif
