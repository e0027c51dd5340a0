#ifndef KMSNAKE_PLATFORM_STORAGE_STATE_FOLDER_H
#define KMSNAKE_PLATFORM_STORAGE_STATE_FOLDER_H

#include "kmsnake/platform/state_file.h"

void state_folder_name_replay(const struct state_file *file, enum rules rules, char out[PATH_MAX]);

/* Makes the names in the folder safe from a power cut, and the folder itself if it is new. */
int state_folder_sync(struct state_file *file);

#endif
