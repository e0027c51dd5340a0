#ifndef KMSNAKE_TESTS_PTY_H
#define KMSNAKE_TESTS_PTY_H

/* A shell command on a real pseudo-terminal, with an emulator for its screen. It runs in a
 * directory of its own, where "log" is free for its standard error. Every wait fails the test at a
 * deadline.
 */

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

#include "support/emulator.h"

/* The binary under test, silent, with no settings or state but those of the directory. */
#define PTY_GAME                                                                                   \
	"\"$KMSNAKE\" --verbose --config /dev/null --state state --set attract_after=0 --set audio=off"

struct pty {
	int master;
	pid_t pid; /* 0 once it has ended */
	int status;
	bool stalled; /* nothing reads what it writes */
	bool saw_non_ascii, saw_colour;
	struct termios original;
	struct emulator emulator;
	char directory[64];
};

/* It starts at 80x24, with TERM=xterm-256color and LANG=C.UTF-8. */
void pty_start(struct pty *pty, const char *command);

/* It does nothing to a pty that is all zero. */
void pty_finish(struct pty *pty);

void pty_type(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_hang_up(struct pty *pty);

/* Lets a little time pass. Call it in a loop; `what` is for the failure. */
void pty_wait_for(struct pty *pty, const char *what);

bool pty_shows(struct pty *pty, const char *text);
void pty_expect(struct pty *pty, const char *text);

/* From the English title to the countdown. */
void pty_start_game(struct pty *pty);

/* Waits until the text is in the directory's "log" that many times. */
void pty_expect_log(struct pty *pty, const char *text, int times);
int pty_count_in_log(const struct pty *pty, const char *text);

/* Returns the status, as waitpid gives it, once all output is on the screen. */
int pty_expect_exit(struct pty *pty);

bool pty_is_restored(struct pty *pty);

#endif
