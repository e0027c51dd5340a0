#ifndef KMSNAKE_CLI_COMMANDS_H
#define KMSNAKE_CLI_COMMANDS_H

/* The subcommands. Each returns the exit status. */

#include <stdbool.h>

#include "kmsnake/base/exit_status.h"
#include "kmsnake/platform/startup.h"

/* main() calls startup_load() first, as it does for a game. */
int command_config(struct startup *startup, bool system);
int command_export(struct startup *startup, bool system); /* config --export */
int command_scores(struct startup *startup, bool system, bool json);
int command_doctor(struct startup *startup, bool system);
int command_backup(struct startup *startup, bool system, const char *directory);
int command_restore(struct startup *startup, bool system, const char *path);

/* Replaces the state if `source` holds a newer one. Succeeds if a whole one is then in place. */
int command_rescue(const char *source, const char *state_path);

/* Their look at the state, which changes nothing. */
struct inspection {
	struct diagnosis loading;
	struct diagnosis saving; /* what a save would meet */
	bool service_has_state;  /* and it is not the one that was read */
};

/* Decodes it, as only that shows whether it is damaged. */
void inspect_logo(struct startup *startup);

bool service_has_other_state(const struct startup *startup);

/* Adds the state to `startup`. */
struct inspection inspect_state(struct startup *startup, bool system);

/* The file that was read or, if there is none, the one that was looked for. */
const char *inspected_path(const struct startup *startup);

/* "configuration: PATH" for each file, and "mazes: N in PATH" if there are any, after `prefix`. */
void print_config_files(const struct startup *startup, const char *prefix);

/* "state: PATH", and a line about the service's state if there is one, each after `prefix`. */
void inspection_print_files(const struct inspection *inspection, const struct startup *startup,
			    const char *prefix);

#define SERVICE_STATE_HINT "the service has its own state, " SYSTEM_STATE_PATH ": add --system"

#endif
