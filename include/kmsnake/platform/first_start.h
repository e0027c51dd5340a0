#ifndef KMSNAKE_PLATFORM_FIRST_START_H
#define KMSNAKE_PLATFORM_FIRST_START_H

/* Tells a restart of the service from a boot, by a note in $RUNTIME_DIRECTORY. That is in memory,
 * so it can be written when the disk cannot, and a reboot wipes it. */

#include <stdint.h>

/* When the game first started in this boot: `now`, if there is no note. */
int64_t first_start(int64_t now);

#endif
