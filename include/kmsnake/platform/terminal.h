#ifndef KMSNAKE_PLATFORM_TERMINAL_H
#define KMSNAKE_PLATFORM_TERMINAL_H

/* Display and keyboard in one, on the tty of standard input. It never waits for the tty. */

#include <limits.h>
#include <stdbool.h>

#include "kmsnake/base/display_facts.h"
#include "kmsnake/gfx/ansi.h"
#include "kmsnake/input/controls.h"
#include "kmsnake/input/terminal_keys.h"
#include "kmsnake/platform/loop.h"

#define TERMINAL_DEVICE INT_MAX /* its number among the input devices */

struct terminal_options {
	bool may_suspend; /* by Ctrl+Z */
	void *self;
	void (*event)(void *self, const struct device_event *event);
	void (*display_changed)(void *self, const struct display_facts *facts, int64_t now);
	void (*focus_lost)(void *self, int64_t now);
};

/* Whether what is written gets through. */
struct terminal_flow {
	int64_t stuck_at; /* when it counts as stuck, unless more gets through; or TIME_NEVER */
	int queued;       /* in the kernel, at the last look */
	bool is_full;     /* the last bytes that it took filled it */
	bool is_stuck;
	bool is_stopped; /* stuck by XOFF, as far as can be told */
	bool is_redrawing;
};

/* Too large for the stack. */
struct terminal {
	struct terminal_options options;
	int fd;
	bool active; /* in the foreground, raw, and on the alternate screen */
	bool hung_up;
	bool announced;
	int64_t next_look; /* at the queue, or at whether our job is in the foreground */
	struct grid_abilities abilities;
	struct terminal_keys keys;
	struct terminal_flow flow;
	size_t sent, encoded;
	char output[8192];
	struct grid wanted;
	struct ansi_screen screen;
};

/* Whether standard input and output are a terminal. */
bool terminal_is_present(void);

/* On failure it has logged the cause and the fix, and changed nothing. */
int terminal_init(struct terminal *terminal, struct terminal_options options, struct loop *loop,
		  int64_t now);
void terminal_finish(struct terminal *terminal);

/* On every iteration of the loop, while `active`. Nothing slides, so no frames are paced. */
void terminal_draw(struct terminal *terminal, const struct scene *scene, int64_t now);

/* Answers SIGWINCH, SIGTSTP and SIGCONT, which the caller blocks and reads. SIGTSTP stops the
 * process inside this call, so read the clock again after it. */
void terminal_signal(struct terminal *terminal, int number, int64_t now);

#endif
