#ifndef KMSNAKE_PLATFORM_TTY_TTY_MODE_H
#define KMSNAKE_PLATFORM_TTY_TTY_MODE_H

/* Raw mode and the alternate screen. There is one terminal, and a signal handler must find it. */

#include <stdbool.h>

/* The tty of standard input, non-blocking; or a negative errno. */
int tty_mode_open(void);

/* Reading the terminal or changing its mode from the background would stop the process. */
bool tty_mode_is_foreground(int fd);

int tty_mode_take(int fd);

/* Async-signal-safe. It does nothing if the terminal is not taken. */
void tty_mode_give_back(void);

#endif
