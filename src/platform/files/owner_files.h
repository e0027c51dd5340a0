#ifndef KMSNAKE_PLATFORM_FILES_OWNER_FILES_H
#define KMSNAKE_PLATFORM_FILES_OWNER_FILES_H

/* The files that an owner writes: the configuration, the mazes and the logo. */

#include "kmsnake/platform/startup.h"

/* Reads /etc's file and then the boot partition's, or only that of --config, into one layer. */
void config_files_read(struct startup *startup, const struct startup_request *request,
		       const struct config_places *places);

/* These two follow that. `fallback` is the directory of mazes if neither the setting nor the boot
 * partition gives one. logo_path is set if there is a logo and its header is good. */
void maze_directory_read(struct startup *startup, const char *fallback);
void logo_file_find(struct startup *startup);

/* Logs it, and keeps it for the title and Status. `line` is 0 for the whole file. */
void note_file_fault(struct startup *startup, const char *path, int line, const char *message);

/* `name` in the directory of `file`. Returns `out`. */
const char *path_beside(char out[PATH_MAX], const char *file, const char *name);

/* The path that a setting gives, or false for auto. A relative one in a file starts from that
 * file's directory, since a service has none of its own. */
bool config_files_named_path(const struct startup *startup, enum setting setting,
			     char out[PATH_MAX]);

#endif
