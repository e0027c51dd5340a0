#ifndef KMSNAKE_PLATFORM_STORAGE_PARTITION_H
#define KMSNAKE_PLATFORM_STORAGE_PARTITION_H

/* What became of the state's partition before the game started. The card image checks and mounts
 * it as root, and says so in $KMSNAKE_DISK; see docs/image.md. */

#include "kmsnake/platform/log.h"

/* A fault if there is no partition to load from or save to. */
struct diagnosis partition_check(void);

/* The result of loading, or the repair that lies behind it. */
struct diagnosis partition_explain(struct diagnosis loading);

#endif
