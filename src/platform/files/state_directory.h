#ifndef KMSNAKE_PLATFORM_FILES_STATE_DIRECTORY_H
#define KMSNAKE_PLATFORM_FILES_STATE_DIRECTORY_H

#include "kmsnake/platform/state_file.h"

void state_directory_name_replay(const struct state_file *file, enum rules rules,
				 char out[PATH_MAX]);

/* Makes the names in the directory safe from a power cut, and the directory itself if it is new. */
int state_directory_sync(struct state_file *file);

#endif
