#ifndef KMSNAKE_SHELL_TURN_H
#define KMSNAKE_SHELL_TURN_H

/* One turn of the loop. It makes no system call, so the scenario runner takes the same turns with
 * a virtual clock, disk and controls. */

#include "kmsnake/app/app.h"

/* The world outside the core. */
struct turn_ops {
	int64_t (*clock)(void *self);
	/* Sleeps until there are events, or until `deadline`. */
	void (*wait)(void *self, int64_t deadline);
	/* Gives the core the events that have come. */
	void (*dispatch)(void *self, int64_t now);
	/* Asks the core for a scene, if the display can take one. */
	void (*show)(void *self, int64_t now);
	/* On every turn: the display follows the settings, and powers down or up. */
	void (*update_display)(void *self, bool powered_down, int64_t now);
	/* On every turn, even with no cue. */
	void (*play)(void *self, unsigned cues);
	void (*save)(void *self, const struct snapshot *snapshot);
	void (*use_stick)(void *self, const struct stick_request *request);
	void (*log)(void *self, const char *line);
};

struct turn {
	struct app *app;
	const struct turn_ops *ops;
	void *self;
	struct app_effects effects; /* of the last turn */
};

void turn_run(struct turn *turn);

/* The second half of a turn, after the events. Alone, it puts up the first picture. */
void turn_settle(struct turn *turn);

/* After the last turn: stops the core, and starts the last save. */
void turn_finish(struct turn *turn);

#endif
