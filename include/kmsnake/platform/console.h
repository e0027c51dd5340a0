#ifndef KMSNAKE_PLATFORM_CONSOLE_H
#define KMSNAKE_PLATFORM_CONSOLE_H

/* The virtual console under a KMS game: no text over the picture, no keys to the shell, and a say
 * in switching. A process has one, and a signal handler must reach it, so there is no struct. */

#include <signal.h>
#include <stdbool.h>

#include "kmsnake/platform/loop.h"

/* The caller blocks and reads these. */
#define CONSOLE_RELEASE_SIGNAL SIGUSR1 /* stop drawing and reading, then call console_release */
#define CONSOLE_ACQUIRE_SIGNAL SIGUSR2

bool console_is_standard_input(void);

/* False, with nothing changed, if we are on no console of our own: over SSH, for one. */
bool console_take(void);

/* Whether ours is the one on screen. True if none is taken. */
bool console_is_in_front(void);

/* The letter that the console's keymap puts on a key, in upper case. 0 if it is none of A to Z, or
 * if no console is taken. */
char console_letter(unsigned code);

/* These only ask: the switch comes later, with its signal. The kernel drops a request that it
 * cannot meet, and says nothing, so the first asks until ours has once been in front. */
void console_come_forward(struct loop *loop);
void console_switch_to(int number);

void console_release(void);

/* Gives the console back, and leaves a prompt on screen. */
void console_finish(void);

/* Gives it back and no more. For the handler of a fatal signal: async-signal-safe. */
void console_rescue(void);

#endif
