/* Loading, and the save that a power cut cannot tear. */

#include "kmsnake/platform/state_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "diagnosis.h"
#include "state_folder.h"

#define SET_ASIDE_MAX 9999

enum condition {
	COPY_WHOLE = STATE_WHOLE,
	COPY_DAMAGED = STATE_DAMAGED,
	COPY_NEWER = STATE_NEWER,
	COPY_MISSING,
	COPY_UNREADABLE,
};

struct copy {
	const char *path;
	enum condition condition;
	int error;
	size_t size; /* of what now lies in file->bytes */
};

static struct copy read_copy(struct state_file *file, const char *path)
{
	ssize_t size = file->disk->read(path, file->bytes, sizeof(file->bytes));
	if (size < 0)
		return (struct copy){path, size == -ENOENT ? COPY_MISSING : COPY_UNREADABLE,
				     (int)size, 0};
	return (struct copy){path, (enum condition)state_judge(file->bytes, (size_t)size), 0,
			     (size_t)size};
}

/* FNV-1a. */
static uint64_t fingerprint(const char *bytes, size_t size)
{
	uint64_t hash = UINT64_C(0xcbf29ce484222325);
	for (size_t i = 0; i < size; i++)
		hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
	return hash;
}

/* `last` is the previous copy, unless `current` is whole. */
static struct diagnosis explain_load(struct copy current, struct copy last)
{
	bool missing = current.condition == COPY_MISSING;
	struct copy barrier = missing || current.condition == COPY_DAMAGED ? last : current;
	if (barrier.condition == COPY_NEWER)
		return diagnosis_newer(barrier.path);
	if (barrier.condition == COPY_UNREADABLE)
		return diagnosis_cannot_read(barrier.path, barrier.error);
	if (current.condition == COPY_WHOLE || (missing && last.condition == COPY_MISSING))
		return DIAGNOSIS_NONE;

	const char *fault = missing                         ? "missing"
			    : current.size || current.error ? "damaged"
							    : "damaged (it is empty)";
	if (last.condition == COPY_WHOLE)
		return diagnosis_make(missing ? STORAGE_FINE : STORAGE_RECOVERED,
				      "%s is %s; using the previous copy, %s", current.path, fault,
				      last.path);
	return diagnosis_make(STORAGE_DAMAGED, "%s is %s, and there is no good previous copy",
			      current.path, fault);
}

static bool name_set_aside(const struct state_file *file, int number, char out[PATH_MAX])
{
	return snprintf(out, PATH_MAX, "%s.damaged-%d", file->path, number) < PATH_MAX;
}

/* Between setting the damaged file aside and giving its name to the new one. */
static bool was_cut_while_replacing(const struct state_file *file)
{
	char name[PATH_MAX];
	return file->disk->find(file->temporary) == 0 && name_set_aside(file, 1, name) &&
	       file->disk->find(name) == 0;
}

struct diagnosis state_file_load(struct state_file *file, const struct evdev_names *names,
				 struct state *state, const char **source)
{
	memset(state, 0, sizeof(*state));
	*source = NULL;
	struct copy current = read_copy(file, file->path);
	bool has_stand_in = current.condition != COPY_WHOLE && current.condition != COPY_NEWER;
	struct copy last = has_stand_in ? read_copy(file, file->previous) : current;
	if (last.condition == COPY_WHOLE)
		last.condition = (enum condition)state_parse(state, file->bytes, last.size, names);
	if (!has_stand_in)
		current = last;
	if (last.condition == COPY_WHOLE) {
		file->seen = fingerprint(file->bytes, last.size);
		file->format_1_size = state_format_of(file->bytes, last.size) == 1 ? last.size : 0;
		memcpy(file->format_1_bytes, file->bytes, file->format_1_size);
		*source = last.path;
	}
	if (current.condition == COPY_MISSING && was_cut_while_replacing(file))
		current.condition = COPY_DAMAGED;
	struct diagnosis diagnosis = explain_load(current, last);
	state_guard_pin(&state->settings, diagnosis.status);
	file->pin_is_lost = state->settings.values[SETTING_OPERATOR_PIN].number == PIN_LOST;
	return diagnosis;
}

static int move_aside(struct state_file *file, const char *path)
{
	for (int number = 1; number <= SET_ASIDE_MAX; number++) {
		char name[PATH_MAX];
		if (!name_set_aside(file, number, name))
			return -ENAMETOOLONG;
		int error = file->disk->find(name);
		if (error == 0)
			continue;
		if (error == -ENOENT)
			error = file->disk->rename(path, name);
		if (!error)
			memcpy(file->set_aside, name, sizeof(name));
		return error;
	}
	return -EEXIST;
}

/* Reads a copy, and sets it aside if it is damaged. */
static int vet_copy(struct state_file *file, const char *path, struct copy *copy)
{
	*copy = read_copy(file, path);
	if (copy->condition == COPY_DAMAGED)
		return move_aside(file, path);
	return copy->condition == COPY_UNREADABLE ? copy->error : 0;
}

/* The files are looked at afresh before every save: the disk may have been read-only at the start,
 * or mounted since, or someone may have put a backup in place. */
static struct diagnosis clear_the_way(struct state_file *file, bool *replacing)
{
	struct copy copy;
	int error = vet_copy(file, file->previous, &copy);
	/* A spare copy that cannot be read is no reason to stop saving. */
	if (error && copy.condition == COPY_DAMAGED)
		return diagnosis_cannot_save(file->previous, error);
	error = vet_copy(file, file->path, &copy);
	if (error)
		return diagnosis_cannot_save(file->path, error);
	if (copy.condition == COPY_NEWER)
		return diagnosis_newer(file->path);
	*replacing = copy.condition == COPY_WHOLE;
	if (!*replacing)
		return DIAGNOSIS_NONE;
	uint64_t found = fingerprint(file->bytes, copy.size);
	if (found != file->seen && found != file->written)
		return diagnosis_make(
			STORAGE_IN_USE,
			"another program has replaced %s; start the game again to load it",
			file->path);
	file->seen = found;
	return DIAGNOSIS_NONE;
}

struct diagnosis state_file_set_aside(struct state_file *file)
{
	bool replacing;
	return file->pin_is_lost ? DIAGNOSIS_NONE : clear_the_way(file, &replacing);
}

/* Always a new file: after a failed fsync the kernel may count the lost pages as clean, and a
 * second fsync of the same file would succeed without writing them. */
static int write_temporary(const struct state_file *file, const char *bytes, size_t size)
{
	const struct disk *disk = file->disk;
	int error = disk_remove_if_there(disk, file->temporary);
	if (error)
		return error;
	int fd = disk->create(file->temporary, state_holds_pin(bytes, size) ? 0600 : 0644);
	if (fd < 0)
		return fd;
	error = disk_write_all(disk, fd, bytes, size);
	if (!error)
		error = disk->sync(fd);
	int closing_error = disk->close(fd);
	return error ? error : closing_error;
}

/* A second name keeps the old state without a moment in which there is no state file. FAT has no
 * hard links, so there the moment comes, and loading falls back on the previous copy. */
static int keep_previous(const struct state_file *file)
{
	const struct disk *disk = file->disk;
	int error = disk_remove_if_there(disk, file->previous);
	if (error)
		return error;
	error = disk->link(file->path, file->previous);
	if (error == -EPERM || error == -EOPNOTSUPP || error == -ENOSYS)
		error = disk->rename(file->path, file->previous);
	return error;
}

/* A copy and not a link: FAT has none, and a backup that is copied over the state would go through
 * one. It is safe on the disk before the save begins to replace the original. */
static int keep_format_1(struct state_file *file)
{
	int error = file->disk->find(file->format_1);
	if (error == -ENOENT) {
		error = write_temporary(file, file->format_1_bytes, file->format_1_size);
		if (!error)
			error = file->disk->rename(file->temporary, file->format_1);
	}
	if (!error)
		error = state_folder_sync(file);
	if (!error)
		file->format_1_size = 0;
	return error;
}

/* A damaged file is the only sign that a PIN may be lost, until a state that says so has been
 * written. So it keeps its place while the disk refuses one. */
static struct diagnosis try_writing(const struct state_file *file, const char *bytes, size_t size)
{
	int error = write_temporary(file, bytes, size);
	if (error)
		file->disk->remove(file->temporary);
	return error ? diagnosis_cannot_save(file->path, error) : DIAGNOSIS_NONE;
}

struct diagnosis state_file_save(struct state_file *file, const char *bytes, size_t size)
{
	bool replacing = false;
	struct diagnosis diagnosis = state_file_lock(file);
	bool is_written = file->pin_is_lost && !file->format_1_size;
	if (diagnosis.status == STORAGE_FINE && is_written)
		diagnosis = try_writing(file, bytes, size);
	if (diagnosis.status == STORAGE_FINE)
		diagnosis = clear_the_way(file, &replacing);
	if (diagnosis.status != STORAGE_FINE)
		return diagnosis;

	file->written = fingerprint(bytes, size);
	int error = file->format_1_size ? keep_format_1(file) : 0;
	if (!error && !is_written)
		error = write_temporary(file, bytes, size);
	if (!error && replacing)
		error = keep_previous(file);
	if (!error)
		error = file->disk->rename(file->temporary, file->path);
	if (error)
		file->disk->remove(file->temporary); /* if this fails too, the next save does it */
	else
		error = state_folder_sync(file);
	file->pin_is_lost &= error != 0;
	return error ? diagnosis_cannot_save(file->path, error) : DIAGNOSIS_NONE;
}
