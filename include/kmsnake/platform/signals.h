#ifndef KMSNAKE_PLATFORM_SIGNALS_H
#define KMSNAKE_PLATFORM_SIGNALS_H

/* Signals that the game answers arrive in the loop, through a signalfd. Any other that would end
 * the process, except SIGKILL, first gives the console and the terminal back. */

#include "kmsnake/platform/loop.h"

struct signals {
	struct loop_watch watch;
	void *self;
	/* SIGTERM, SIGINT, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT, and the console's two. */
	void (*received)(void *self, int number, int64_t now);
};

/* Call it before any thread starts, with `self` and `received` filled in. */
int signals_init(struct signals *signals, struct loop *loop);

#endif
