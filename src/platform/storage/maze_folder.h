#ifndef KMSNAKE_PLATFORM_STORAGE_MAZE_FOLDER_H
#define KMSNAKE_PLATFORM_STORAGE_MAZE_FOLDER_H

#include "kmsnake/platform/setup.h"

/* After the configuration: reads the owner's mazes. Faults are logged, and kept with its own.
 * `fallback` is the folder if neither the setting nor the boot partition gives one. */
void maze_folder_read(struct setup *setup, const char *fallback);

#endif
