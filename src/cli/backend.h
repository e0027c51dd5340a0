#ifndef KMSNAKE_CLI_BACKEND_H
#define KMSNAKE_CLI_BACKEND_H

/* Where the player sees and steers. A process has one of each kind, so each keeps its own state. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/app/app.h"
#include "kmsnake/platform/hotplug.h"
#include "kmsnake/platform/loop.h"

struct backend {
	/* On failure it has logged the cause and the cure, and left nothing behind. */
	bool (*start)(struct app *app, struct loop *loop, struct hotplug *hotplug);
	/* On every turn of the loop. False once the player has gone for good. */
	bool (*show)(int64_t now);
	/* Those of signals.h that do not end the game. */
	void (*signal)(int number, int64_t now);
	/* The one that shows the game, or NULL. */
	const char *(*connector)(void);
	void (*finish)(void);
};

extern const struct backend backend_kms;
extern const struct backend backend_terminal;

#endif
