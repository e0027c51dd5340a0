#include "model_disk.h"

#include <assert.h>
#include <criterion/criterion.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define WRITE_SIZE_MAX 128 /* so that a state takes more than one write */

struct model_disk model;

static int name_of(const char *path)
{
	int name = 1;
	while (model.names[name][0] && strcmp(model.names[name], path) != 0)
		name++;
	assert(name + 1 < MODEL_NAMES_MAX && strlen(path) < sizeof(model.names[0]));
	memcpy(model.names[name], path, strlen(path) + 1);
	return name;
}

static int file_of(const char *path)
{
	return model.seen[name_of(path)];
}

static bool fails(const char *kind)
{
	int number = model.operations++;
	if (model.fault == FAULT_NONE || number < model.faulty_operation)
		return false;
	if (number == model.faulty_operation)
		model.faulty_kind = kind;
	return number == model.faulty_operation || model.fault == FAULT_ALL ||
	       (model.fault == FAULT_SAME_KIND && kind == model.faulty_kind);
}

static int changed(int result)
{
	if (model.after_change)
		model.after_change();
	return result;
}

static void apply(int files[MODEL_NAMES_MAX], struct model_change change)
{
	files[change.old_name] = 0;
	files[change.name] = change.file;
}

static int change_names(int name, int file, int old_name)
{
	assert(model.change_count < MODEL_CHANGES_MAX);
	struct model_change change = {name, file, old_name};
	model.changes[model.change_count++] = change;
	apply(model.seen, change);
	return changed(0);
}

static int new_file(void)
{
	assert(model.file_count + 1 < MODEL_FILES_MAX);
	return ++model.file_count;
}

static ssize_t model_read(const char *path, char *out, size_t size)
{
	if (fails(__func__)) {
		model.missed_previous |= model.operations == model.faulty_operation + 1 &&
					 strcmp(path, "state.previous") == 0;
		return model.error;
	}
	const struct model_file *file = &model.files[file_of(path)];
	assert(size >= file->size);
	memcpy(out, file->bytes, file->size);
	return file_of(path) ? (ssize_t)file->size : -ENOENT;
}

static int model_find(const char *path)
{
	if (fails(__func__))
		return model.error;
	return file_of(path) ? 0 : -ENOENT;
}

static int model_create(const char *path, mode_t mode)
{
	(void)mode;
	if (fails(__func__))
		return model.error;
	if (file_of(path))
		return -EEXIST;
	model.open_count++;
	change_names(name_of(path), new_file(), 0);
	return file_of(path);
}

static ssize_t model_write(int fd, const char *bytes, size_t size)
{
	if (fails(__func__))
		return model.error;
	struct model_file *file = &model.files[fd];
	size = size < WRITE_SIZE_MAX ? size : WRITE_SIZE_MAX;
	assert(file->size + size < sizeof(file->bytes));
	memcpy(file->bytes + file->size, bytes, size);
	file->size += size;
	file->synced = false;
	return changed((int)size);
}

static int model_sync(int fd)
{
	bool failed = fails(__func__);
	model.files[fd].sync_failed |= failed;
	model.files[fd].synced = !model.files[fd].sync_failed;
	return failed ? model.error : changed(0);
}

static int model_close(int fd)
{
	(void)fd;
	model.open_count--;
	return fails(__func__) ? model.error : 0;
}

static int model_link(const char *from, const char *to)
{
	if (fails(__func__))
		return model.error;
	if (model.no_links)
		return -EPERM;
	if (file_of(to))
		return -EEXIST;
	return file_of(from) ? change_names(name_of(to), file_of(from), 0) : -ENOENT;
}

static int model_rename(const char *from, const char *to)
{
	if (fails(__func__))
		return model.error;
	return file_of(from) ? change_names(name_of(to), file_of(from), name_of(from)) : -ENOENT;
}

static int model_remove(const char *path)
{
	if (fails(__func__))
		return model.error;
	return file_of(path) ? change_names(name_of(path), 0, 0) : -ENOENT;
}

static int model_sync_directory(const char *path)
{
	assert(strcmp(path, ".") == 0);
	if (fails(__func__))
		return model.error;
	memcpy(model.safe, model.seen, sizeof(model.safe));
	model.change_count = 0;
	return changed(0);
}

const struct disk model_disk = {
	model_read,  model_find, model_create, model_write,  model_sync,
	model_close, model_link, model_rename, model_remove, model_sync_directory,
};

void model_put(const char *name, const char *text)
{
	int number = new_file();
	struct model_file *file = &model.files[number];
	file->size = (size_t)snprintf(file->bytes, sizeof(file->bytes), "%s", text);
	file->synced = true;
	model.seen[name_of(name)] = model.safe[name_of(name)] = number;
}

bool model_has(const char *name)
{
	return file_of(name) != 0;
}

bool model_holds(const char *name, const char *text)
{
	return file_of(name) && strcmp(model.files[file_of(name)].bytes, text) == 0;
}

static void spoil(struct model_file *file, enum unsynced_fate fate)
{
	if (fate == UNSYNCED_LOST)
		file->size = 0;
	else if (fate == UNSYNCED_TORN)
		file->size /= 2;
	else if (fate == UNSYNCED_GARBLED)
		memset(file->bytes + file->size / 3, '7', file->size / 3);
}

bool model_cut_power(unsigned kept, enum unsynced_fate fate)
{
	for (int i = 0; i < model.change_count; i++) {
		if (kept >> i & 1)
			apply(model.safe, model.changes[i]);
	}
	memcpy(model.seen, model.safe, sizeof(model.seen));
	model.change_count = model.open_count = 0;
	model.fault = FAULT_NONE;
	model.after_change = NULL;
	bool met = false;
	for (int name = 1; name < MODEL_NAMES_MAX; name++) {
		struct model_file *file = &model.files[model.seen[name]];
		if (model.seen[name] && !file->synced) {
			spoil(file, fate);
			met = file->synced = true;
		}
	}
	return met;
}

void model_try_every_power_cut(bool (*check)(void))
{
	struct model_disk powered = model;
	if (model.fault != FAULT_NONE && model.operations <= model.faulty_operation)
		return; /* the run without a fault has been here */
	for (unsigned kept = 0; kept < 1U << powered.change_count; kept++) {
		bool fate_matters = true;
		for (enum unsynced_fate fate = 0; fate < UNSYNCED_FATE_COUNT && fate_matters;
		     fate++) {
			fate_matters = model_cut_power(kept, fate);
			bool is_right = check();
			model = powered;
			if (!is_right)
				cr_assert_fail(
					"changes 0x%x kept, fate %d, with fault %d at operation %d, %s links",
					kept, fate, model.fault, model.faulty_operation,
					model.no_links ? "without" : "with");
		}
	}
}

int model_try_every_fault(model_trial *survives)
{
	struct model_disk disk = model;
	int fewest = INT_MAX;
	for (int fat = 0; fat < 2; fat++) {
		disk.no_links = fat;
		survives(&disk, FAULT_NONE, 0);
		for (enum model_fault fault = FAULT_ONCE; fault < FAULT_COUNT; fault++) {
			int operation = 0;
			while (survives(&disk, fault, operation))
				operation++;
			fewest = operation < fewest ? operation : fewest;
		}
	}
	return fewest;
}
