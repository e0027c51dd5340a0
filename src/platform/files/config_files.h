#ifndef KMSNAKE_PLATFORM_FILES_CONFIG_FILES_H
#define KMSNAKE_PLATFORM_FILES_CONFIG_FILES_H

#include "kmsnake/platform/startup.h"

/* Reads /etc's file and then the boot partition's, or only that of --config, into one layer. */
void config_files_read(struct startup *startup, const struct startup_request *request,
		       const struct config_places *places);

/* Logs it, and keeps it for the title and Status. `line` is 0 for the whole file. */
void note_file_fault(struct startup *startup, const char *path, int line, const char *message);

/* `name` in the directory of `file`. Returns `out`. */
const char *path_beside(char out[PATH_MAX], const char *file, const char *name);

/* The path that a setting gives, or false for auto. A relative one in a file starts from that
 * file's directory, since a service has none of its own. */
bool config_files_named_path(const struct startup *startup, enum setting setting,
			     char out[PATH_MAX]);

#endif
