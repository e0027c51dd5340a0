#ifndef KMSNAKE_PLATFORM_BACKUP_STAGING_H
#define KMSNAKE_PLATFORM_BACKUP_STAGING_H

/* A set of files that replace others only once all are on the disk. FAT has no journal, and a stick
 * may be full or be pulled out, so the slow part must not touch what is there. */

#include <limits.h>

#include "kmsnake/game/maze.h"
#include "kmsnake/platform/disk.h"

#define STAGING_FILES_MAX (MAZES_MAX + 16)

struct staging {
	const struct disk *disk;
	int error; /* the first; nothing is written after it */
	int count;
	char paths[STAGING_FILES_MAX][PATH_MAX];
};

void staging_make_directory(struct staging *staging, const char *path);
void staging_add(struct staging *staging, const char *directory, const char *name,
		 const char *bytes, size_t size);

/* Gives the files their names, or after an error removes them. Returns a negative errno. */
int staging_commit(struct staging *staging);

#endif
