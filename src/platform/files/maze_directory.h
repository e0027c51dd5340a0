#ifndef KMSNAKE_PLATFORM_FILES_MAZE_DIRECTORY_H
#define KMSNAKE_PLATFORM_FILES_MAZE_DIRECTORY_H

#include "kmsnake/platform/startup.h"

/* After the configuration: reads the owner's mazes. Faults are logged, and kept with its own.
 * `fallback` is the directory if neither the setting nor the boot partition gives one. */
void maze_directory_read(struct startup *startup, const char *fallback);

#endif
