#ifndef KMSNAKE_CLI_PLAY_H
#define KMSNAKE_CLI_PLAY_H

#include "cli/options.h"
#include "kmsnake/platform/setup.h"

/* Runs the game until it is told to end, and returns the exit status. */
int play(struct setup *setup, enum backend_choice choice);

#endif
