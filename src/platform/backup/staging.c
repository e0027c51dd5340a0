#include "staging.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define SUFFIX_ROOM sizeof(".previous")

static const char *with_suffix(char out[PATH_MAX], const char *path, const char *suffix)
{
	snprintf(out, PATH_MAX, "%.*s%s", (int)(PATH_MAX - SUFFIX_ROOM), path, suffix);
	return out;
}

static int sync_directory_of(const struct disk *disk, const char *path)
{
	char copy[PATH_MAX];
	snprintf(copy, sizeof copy, "%s", path);
	return disk->sync_directory(dirname(copy));
}

void staging_make_directory(struct staging *staging, const char *path)
{
	if (staging->error)
		return;
	if (mkdir(path, 0777) == 0)
		staging->error = sync_directory_of(staging->disk, path);
	else if (errno != EEXIST)
		staging->error = -errno;
}

void staging_add(struct staging *staging, const char *directory, const char *name,
		 const char *bytes, size_t size)
{
	char temporary[PATH_MAX];
	if (staging->error)
		return;
	char *path = staging->paths[staging->count];
	if ((size_t)snprintf(path, PATH_MAX, "%s/%s", directory, name) >= PATH_MAX - SUFFIX_ROOM) {
		staging->error = -ENAMETOOLONG;
		return;
	}
	staging->count++;
	staging->error = disk_write_synced(staging->disk, with_suffix(temporary, path, ".new"),
					   0666, bytes, size);
}

/* On FAT a rename over a file is not one step on the disk. So the old file first steps aside, to
 * the name where a restore looks if the new one never arrives. */
static int replace(const struct disk *disk, const char *path)
{
	char temporary[PATH_MAX];
	char previous[PATH_MAX];
	int error = disk->rename(path, with_suffix(previous, path, ".previous"));
	if (!error || error == -ENOENT)
		error = disk->rename(with_suffix(temporary, path, ".new"), path);
	if (!error)
		error = sync_directory_of(disk, path);
	return error ? error : disk_remove_if_there(disk, previous);
}

int staging_commit(struct staging *staging)
{
	for (int i = 0; i < staging->count; i++) {
		char temporary[PATH_MAX];
		if (!staging->error)
			staging->error = replace(staging->disk, staging->paths[i]);
		if (staging->error)
			staging->disk->remove(with_suffix(temporary, staging->paths[i], ".new"));
	}
	return staging->error;
}
