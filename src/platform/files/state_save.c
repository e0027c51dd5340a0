/* The save that a power cut cannot tear.
 *
 * write() only fills the page cache, and the kernel writes those pages out later, in any order.
 * fsync() returns once a file's bytes are on the disk. On a journalling file system, rename() swaps
 * what a name means in one step, even if the power fails. A name is part of its directory, which
 * needs an fsync() of its own. So a save writes a new file, syncs it, renames it over the old one,
 * and syncs the directory. */

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "diagnosis.h"
#include "state_parts.h"

#define SET_ASIDE_MAX 9999

/* What link() answers on FAT. */
static bool lacks_hard_links(int error)
{
	return error == -EPERM || error == -EOPNOTSUPP || error == -ENOSYS;
}

static int find_free_name(const struct state_file *file, char name[PATH_MAX])
{
	for (int number = 1; number <= SET_ASIDE_MAX; number++) {
		if (snprintf(name, PATH_MAX, "%s.damaged-%d", file->path, number) >= PATH_MAX)
			return -ENAMETOOLONG;
		int error = file->disk->find(name);
		if (error)
			return error == -ENOENT ? 0 : error;
	}
	return -EEXIST;
}

/* A damaged file gets a second name, and keeps its first until a whole one takes that over. With
 * no file there, a power cut would leave what looks like a new machine. */
static int set_aside(struct state_file *file, const struct copy *damaged)
{
	if (file->kept == damaged->fingerprint)
		return 0;
	char name[PATH_MAX];
	int error = find_free_name(file, name);
	if (!error)
		error = file->disk->link(damaged->path, name);
	if (lacks_hard_links(error) && damaged->size > STATE_SIZE_MAX) {
		/* It is too large to have been a state. */
		error = file->disk->rename(damaged->path, name);
	} else if (lacks_hard_links(error)) {
		error = disk_write_synced(file->disk, file->temporary, 0600, file->bytes,
					  damaged->size);
		if (!error)
			error = file->disk->rename(file->temporary, name);
	}
	if (!error)
		error = state_directory_sync(file);
	if (error)
		return error;
	file->kept = damaged->fingerprint;
	memcpy(file->set_aside, name, sizeof(name));
	return 0;
}

/* The file is looked at afresh before every save: the disk may have been read-only at the start,
 * or mounted since, or someone may have put a backup in place. */
static struct diagnosis clear_the_way(struct state_file *file, bool *replacing)
{
	struct copy copy = state_copy_read(file, file->path);
	*replacing = copy.condition == COPY_WHOLE;
	if (copy.condition == COPY_NEWER)
		return diagnosis_newer(file->path);
	if (*replacing && copy.fingerprint != file->seen && copy.fingerprint != file->written)
		return diagnosis_make(
			STORAGE_IN_USE,
			"another program has replaced %s; start the game again to load it",
			file->path);
	if (*replacing) {
		file->seen = copy.fingerprint;
		/* A spare copy that cannot be read is no reason to stop saving. */
		copy = state_copy_read(file, file->previous);
	} else if (copy.condition == COPY_UNREADABLE) {
		return diagnosis_cannot_save(file->path, copy.error);
	}
	int error = copy.condition == COPY_DAMAGED ? set_aside(file, &copy) : 0;
	return error ? diagnosis_cannot_save(copy.path, error) : DIAGNOSIS_NONE;
}

/* A second name keeps the old state without a moment in which there is no state file. FAT has no
 * hard links, so there the moment comes, and loading falls back on the previous copy. */
static int keep_previous(const struct state_file *file)
{
	const struct disk *disk = file->disk;
	int error = disk_remove_if_there(disk, file->previous);
	if (!error)
		error = disk->link(file->path, file->previous);
	return lacks_hard_links(error) ? disk->rename(file->path, file->previous) : error;
}

struct diagnosis state_file_save(struct state_file *file, const char *bytes, size_t size)
{
	bool replacing = false;
	struct diagnosis diagnosis = state_file_lock(file);
	if (diagnosis.status == STORAGE_FINE)
		diagnosis = clear_the_way(file, &replacing);
	if (diagnosis.status != STORAGE_FINE)
		return diagnosis;

	file->written = state_copy_fingerprint(bytes, size);
	mode_t mode = state_holds_pin(bytes, size) ? 0600 : 0644;
	int error = disk_write_synced(file->disk, file->temporary, mode, bytes, size);
	if (!error && replacing)
		error = keep_previous(file);
	if (!error)
		error = file->disk->rename(file->temporary, file->path);
	if (error) {
		file->disk->remove(file->temporary); /* if this fails too, the next save does it */
		return diagnosis_cannot_save(file->path, error);
	}
	file->kept = 0;
	error = state_directory_sync(file);
	return error ? diagnosis_cannot_save(file->path, error) : DIAGNOSIS_NONE;
}
