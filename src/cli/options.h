#ifndef KMSNAKE_CLI_OPTIONS_H
#define KMSNAKE_CLI_OPTIONS_H

/* The command line, taken apart. Every string points into argv. */

#include <stdbool.h>

#include "kmsnake/shell/shell.h"

#define OPTIONS_SETS_MAX 64

enum command {
	COMMAND_PLAY,
	COMMAND_CONFIG,
	COMMAND_SCORES,
	COMMAND_DOCTOR,
	COMMAND_BACKUP,
	COMMAND_RESTORE,
	COMMAND_RESCUE,
	COMMAND_HELP,
	COMMAND_VERSION,
	COMMAND_LICENSES,
	COMMAND_COUNT,
};

struct options {
	enum command command;
	const char *operand;           /* of a command that takes one */
	const struct backend *backend; /* NULL for auto */
	const char *config_path;       /* NULL unless given */
	const char *state_path;        /* the same */
	/* Each is KEY=VALUE with an '=' in it; whoever loads the settings checks the rest. */
	const char *sets[OPTIONS_SETS_MAX];
	int set_count;
	bool verbose;
	bool system;
	bool json;
	bool export;
};

/* On wrong usage it says what is wrong and returns false. */
bool options_parse(struct options *options, int argc, char **argv);

void options_print_help(void);

#endif
