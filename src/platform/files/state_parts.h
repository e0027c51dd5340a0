#ifndef KMSNAKE_PLATFORM_FILES_STATE_PARTS_H
#define KMSNAKE_PLATFORM_FILES_STATE_PARTS_H

/* What loading, saving and the replays share. */

#include "kmsnake/platform/state_file.h"

enum condition {
	COPY_WHOLE = STATE_WHOLE,
	COPY_DAMAGED = STATE_DAMAGED,
	COPY_NEWER = STATE_NEWER,
	COPY_MISSING,
	COPY_UNREADABLE,
};

/* One look at the state file or its previous copy. */
struct copy {
	const char *path;
	enum condition condition;
	int error;
	size_t size; /* of what now lies in file->bytes */
	uint64_t fingerprint;
};

struct copy state_copy_read(struct state_file *file, const char *path);
uint64_t state_copy_fingerprint(const char *bytes, size_t size);

/* `condition` is a value of $KMSNAKE_DISK. */
bool state_partition_is(const struct state_file *file, const char *condition);

void state_directory_name_replay(const struct state_file *file, enum rules rules,
				 char out[PATH_MAX]);

/* Makes the names in the directory safe from a power cut, and the directory itself if it is new. */
int state_directory_sync(struct state_file *file);

#endif
