#ifndef KMSNAKE_SHELL_BACKEND_H
#define KMSNAKE_SHELL_BACKEND_H

/* Where the player sees and steers. */

#include "kmsnake/app/app.h"
#include "kmsnake/platform/display.h"
#include "kmsnake/shell/shell.h"

/* What a back end is given to work with. It outlives the back end. */
struct backend_host {
	struct app *app;
	struct loop loop;
	struct hotplug hotplug;
};

struct backend_ops {
	/* Returns the `self` of the rest, or NULL once it has logged why and cleaned up. */
	void *(*start)(const struct backend *backend, struct backend_host *host);
	/* On every iteration of the loop: draws the core's scene, if the display can take one.
	 * False once the player has gone for good. */
	bool (*draw_frame)(void *self, int64_t now);
	/* At the end of every iteration. A back end with no display of its own leaves this out. */
	void (*update_display)(void *self, bool powered_down, int64_t now);
	/* Those of signals.h that do not end the game. */
	void (*signal)(void *self, int number, int64_t now);
	/* The one that shows the game, or NULL. A back end that never has one leaves this out. */
	const char *(*connector)(const void *self);
	void (*finish)(void *self);
};

struct backend {
	const char *name;
	const char *place;   /* "playing ... instead" */
	bool (*suits)(void); /* whether --backend=auto may try it; NULL for never */
	const struct backend_ops *ops;
	const struct display_driver *driver; /* for the console back end */
};

extern const struct backend_ops console_backend_ops, terminal_backend_ops;

/* Starts `*backend` or, if that is NULL, sets it to the first that starts. Returns as `start`. */
void *backend_start(const struct backend **backend, struct backend_host *host);

#endif
