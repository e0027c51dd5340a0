#ifndef KMSNAKE_STORE_CONFIG_H
#define KMSNAKE_STORE_CONFIG_H

/* The configuration file: `key = value` lines, read as people type them. */

#include <stddef.h>

#include "kmsnake/store/settings.h"

#define CONFIG_SIZE_MAX 65536
#define CONFIG_MESSAGE_SIZE 256
#define CONFIG_FAULTS_KEPT 5
#define CONFIG_FILE_NAME_SIZE 64

struct config_reader {
	const struct evdev_names *names;
	/* Names the fault and what is allowed. `line` counts from 1; 0 is the file as a whole. */
	void (*fault)(void *context, int line, const char *message);
	void *context;
	/* For a line that is obeyed, but may not be what was meant. It may be NULL. */
	void (*warning)(void *context, int line, const char *message);
	/* Of a name or message, the first character that the fonts lack, or 0. NULL to take any. */
	uint32_t (*first_missing)(const char *text);
};

/* What is wrong with an owner's files, for the title and the Status page. */
struct config_faults {
	int count;
	struct config_fault {
		char file[CONFIG_FILE_NAME_SIZE];
		int line;
		char message[CONFIG_MESSAGE_SIZE];
	} first[CONFIG_FAULTS_KEPT];
};

/* A file's name may hold anything, and a terminal would obey it. */
void text_replace_controls(char *text);

/* Of a long path it keeps the last part. */
void config_faults_add(struct config_faults *faults, const char *path, int line,
		       const char *message);

/* Adds every good line to `layer`, and returns the number of faults. */
int config_parse(struct settings_layer *layer, const char *bytes, size_t size,
		 const struct config_reader *reader);

/* For a file that is not read at all. Returns 1. */
int config_refuse(struct settings_layer *layer, const char *reason,
		  const struct config_reader *reader);

/* Exactly one KEY=VALUE, as --set gives it. */
bool config_assign(struct settings_layer *layer, const char *assignment,
		   const struct config_reader *reader);

#endif
