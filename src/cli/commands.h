#ifndef KMSNAKE_CLI_COMMANDS_H
#define KMSNAKE_CLI_COMMANDS_H

/* The subcommands. They only read, and return the exit status. */

#include <stdbool.h>

#include "kmsnake/platform/setup.h"

/* main() calls setup_load() first, as it does for a game. */
int command_config(struct setup *setup, bool system);
int command_scores(struct setup *setup, bool system, bool json);
int command_doctor(struct setup *setup, bool system);

int command_licenses(void);

#endif
