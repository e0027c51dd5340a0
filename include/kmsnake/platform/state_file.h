#ifndef KMSNAKE_PLATFORM_STATE_FILE_H
#define KMSNAKE_PLATFORM_STATE_FILE_H

/* The state file and its neighbours; see docs/state-file.md. The state_file calls block and never
 * log, so any one thread may make them. */

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/platform/disk.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/store/state.h"

struct state_file {
	const struct disk *disk;
	char path[PATH_MAX]; /* with symbolic links followed, since rename would replace the link */
	char directory[PATH_MAX], temporary[PATH_MAX], previous[PATH_MAX], lock[PATH_MAX];
	const char *partition; /* $KMSNAKE_DISK: see state_file_load() */
	int lock_fd;
	int new_directories;      /* made by this run, and not yet synced */
	uint64_t seen, written;   /* fingerprints of the states that this run may replace */
	uint64_t kept;            /* and of the damaged file that it has set aside */
	char set_aside[PATH_MAX]; /* where a damaged file last went; the caller clears it */
	char bytes[STATE_SIZE_MAX + 1];
};

/* Touches nothing. After a fault, only state_file_finish() may be called. */
struct diagnosis state_file_init(struct state_file *file, const char *path,
				 const struct disk *disk);
void state_file_finish(struct state_file *file);

/* Reads the file or, failing that, the previous copy, and names the one in `source`. With neither,
 * that is NULL and the state is empty. Changes nothing on the disk.
 *
 * An image checks and mounts the state's partition as root, and says in $KMSNAKE_DISK whether it
 * was "repaired", "lost" or "missing". The diagnosis takes that into account. */
struct diagnosis state_file_load(struct state_file *file, const struct evdev_names *names,
				 struct state *state, const char **source);

/* What a save would meet, as far as can be told without writing. */
struct diagnosis state_file_forecast(const struct state_file *file, bool for_this_user);

/* Makes the directory and takes the lock, unless both are still in hand. */
struct diagnosis state_file_lock(struct state_file *file);

/* Takes the lock, sets a damaged file aside, and saves. Whatever fails, the old state or the new
 * one will load, and a lost state will not look like a new machine. */
struct diagnosis state_file_save(struct state_file *file, const char *bytes, size_t size);

#endif
