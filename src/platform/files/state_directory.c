/* Where the state lives: the names, the directory, the lock and the file system. */

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "diagnosis.h"
#include "kmsnake/store/replay_format.h"
#include "state_parts.h"

#define LINKS_MAX 16
#define SUFFIX_ROOM 16 /* for ".damaged-9999" and ".replay-classic" */

static void cut_to_parent(char path[PATH_MAX])
{
	char *slash = strrchr(path, '/');
	if (!slash)
		snprintf(path, PATH_MAX, ".");
	else
		slash[slash == path] = '\0';
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static int follow_links(char path[PATH_MAX])
{
	for (int i = 0; i < LINKS_MAX; i++) {
		char target[PATH_MAX] = {0};
		if (readlink(path, target, sizeof(target) - 1) < 0)
			return strlen(path) + SUFFIX_ROOM < PATH_MAX ? 0 : -ENAMETOOLONG;
		const char *slash = target[0] == '/' ? NULL : strrchr(path, '/');
		size_t kept = slash ? (size_t)(slash + 1 - path) : 0;
		if (kept + strlen(target) >= PATH_MAX)
			return -ENAMETOOLONG;
		memcpy(path + kept, target, strlen(target) + 1);
	}
	return -ELOOP;
}

static void name_neighbour(char out[PATH_MAX], const char *path, const char *suffix)
{
	snprintf(out, PATH_MAX, "%.*s%s", PATH_MAX - SUFFIX_ROOM, path, suffix);
}

void state_directory_name_replay(const struct state_file *file, enum rules rules,
				 char out[PATH_MAX])
{
	char suffix[SUFFIX_ROOM];
	snprintf(suffix, sizeof(suffix), REPLAY_FILE_SUFFIX, rule_sets[rules].key);
	name_neighbour(out, file->path, suffix);
}

struct diagnosis state_file_init(struct state_file *file, const char *path, const struct disk *disk)
{
	file->disk = disk;
	file->lock_fd = -1;
	file->new_directories = 0;
	file->partition = getenv("KMSNAKE_DISK");
	file->seen = file->written = file->kept = 0;
	file->set_aside[0] = '\0';
	if (!*path)
		return diagnosis_make(STORAGE_UNREADABLE,
				      "there is no place for the state file: HOME is not set");
	snprintf(file->path, sizeof(file->path), "%s", path);
	int error = follow_links(file->path);
	if (error)
		return diagnosis_cannot_read(path, error);

	/* A save would put a plain file in the place of /dev/null, say. */
	struct stat status;
	bool is_odd = stat(file->path, &status) == 0 && !S_ISREG(status.st_mode);
	if (is_odd || file->path[strlen(file->path) - 1] == '/')
		return diagnosis_make(STORAGE_UNREADABLE, "cannot read %s: not a plain file", path);

	name_neighbour(file->temporary, file->path, ".new");
	name_neighbour(file->previous, file->path, ".previous");
	name_neighbour(file->lock, file->path, ".lock");
	name_neighbour(file->directory, file->path, "");
	cut_to_parent(file->directory);
	return DIAGNOSIS_NONE;
}

void state_file_finish(struct state_file *file)
{
	if (file->lock_fd >= 0)
		close(file->lock_fd);
	file->lock_fd = -1;
}

static int make_directories(struct state_file *file)
{
	for (const char *slash = file->path; (slash = strchr(slash + 1, '/'));) {
		char directory[PATH_MAX];
		snprintf(directory, sizeof(directory), "%.*s", (int)(slash - file->path),
			 file->path);
		if (mkdir(directory, 0700) == 0)
			file->new_directories++;
		else if (errno != EEXIST)
			return -errno;
	}
	return 0;
}

/* A new directory is only as safe from a power cut as its entry in its parent. That waits for the
 * first save, so that a slow card does not hold up the first frame. */
int state_directory_sync(struct state_file *file)
{
	char directory[PATH_MAX];
	memcpy(directory, file->directory, sizeof(directory));
	for (int level = 0; level <= file->new_directories; level++) {
		int error = file->disk->sync_directory(directory);
		if (error)
			return error;
		cut_to_parent(directory);
	}
	file->new_directories = 0;
	return 0;
}

/* A lock on a file that has since been deleted keeps nobody out. */
static bool lock_is_held(const struct state_file *file)
{
	struct stat held;
	struct stat named;
	return file->lock_fd >= 0 && fstat(file->lock_fd, &held) == 0 &&
	       stat(file->lock, &named) == 0 && held.st_dev == named.st_dev &&
	       held.st_ino == named.st_ino;
}

struct diagnosis state_file_lock(struct state_file *file)
{
	if (lock_is_held(file))
		return DIAGNOSIS_NONE;
	state_file_finish(file);
	int error = make_directories(file);
	if (error)
		return diagnosis_cannot_save(file->path, error);

	/* On a local disk flock() needs no right to write, and a descriptor open for writing would
	 * stand in the way of remounting the disk read-only. */
	file->lock_fd =
		open(file->lock, O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0644);
	if (file->lock_fd < 0) {
		error = -errno;
		bool lock_is_at_fault = file->disk->find(file->lock) == 0;
		return diagnosis_cannot_save(lock_is_at_fault ? file->lock : file->path, error);
	}
	/* Any other error is a file system without locks, where saving unlocked loses less. */
	if (flock(file->lock_fd, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
		state_file_finish(file);
		return diagnosis_make(STORAGE_IN_USE, "%s is in use by another kmsnake",
				      file->path);
	}
	return DIAGNOSIS_NONE;
}

static bool is_full(const struct statfs *volume, bool may_use_reserve)
{
	/* A total of 0 means that the file system does not count. */
	return (volume->f_blocks && !(may_use_reserve ? volume->f_bfree : volume->f_bavail)) ||
	       (volume->f_files && !volume->f_ffree);
}

static const char *forgetful_kind(const struct statfs *volume)
{
	uint32_t type = (uint32_t)volume->f_type;
	if (type == OVERLAYFS_SUPER_MAGIC)
		return "an overlay";
	return type == TMPFS_MAGIC || type == RAMFS_MAGIC ? "a tmpfs, in memory" : NULL;
}

struct diagnosis state_file_forecast(const struct state_file *file, bool for_this_user)
{
	char directory[PATH_MAX];
	struct statfs volume;
	memcpy(directory, file->directory, sizeof(directory));
	while (statfs(directory, &volume) < 0) {
		if (errno != ENOENT || strcmp(directory, ".") == 0)
			return diagnosis_cannot_save(file->path, -errno);
		cut_to_parent(directory);
	}
	if (volume.f_flags & ST_RDONLY)
		return diagnosis_cannot_save(file->path, -EROFS);
	if (for_this_user && access(directory, W_OK | X_OK) < 0)
		return diagnosis_cannot_save(file->path, -errno);
	if (for_this_user && access(file->lock, R_OK) < 0 && errno == EACCES)
		return diagnosis_cannot_save(file->lock, -EACCES);
	if (is_full(&volume, for_this_user && geteuid() == 0))
		return diagnosis_cannot_save(file->path, -ENOSPC);
	const char *kind = forgetful_kind(&volume);
	if (kind)
		return diagnosis_make(STORAGE_FORGETS,
				      "%s is on %s, which will forget it at reboot", file->path,
				      kind);
	return DIAGNOSIS_NONE;
}
