/* Finding backups, and reading one. */

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/backup_files.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/replay_files.h"

/* state.previous stands in only for a state that is missing: see staging.c. */
static enum stick_outcome load(struct backup *backup, struct state_file *file, const char *path)
{
	const char *source;
	if (state_file_init(file, path, &real_disk).status != STORAGE_FINE)
		return STICK_NO_BACKUPS;
	file->partition = NULL;
	switch (state_file_load(file, &devices_evdev_names, &backup->state, &source).status) {
	case STORAGE_FINE:
		replay_files_load(file, backup->replays);
		return source ? STICK_DONE : STICK_NO_BACKUPS;
	case STORAGE_NEWER:
		return STICK_BACKUP_NEWER;
	case STORAGE_UNREADABLE:
		return access(path, F_OK) < 0 && errno == ENOTDIR ? STICK_NO_BACKUPS : STICK_FAILED;
	default:
		return STICK_BACKUP_DAMAGED;
	}
}

enum stick_outcome backup_files_read_state(struct backup *backup, const char *path)
{
	struct state_file *file = malloc(sizeof *file);
	enum stick_outcome outcome = file ? load(backup, file, path) : STICK_FAILED;
	free(file);
	return outcome;
}

enum stick_outcome backup_files_read(struct backup *backup, const char *path)
{
	char state_path[2 * PATH_MAX];
	snprintf(state_path, sizeof state_path, "%s/state", path);
	return backup_files_read_state(backup, state_path);
}

static bool holds(const char *path, const char *name)
{
	char inside[2 * PATH_MAX];
	snprintf(inside, sizeof inside, "%s/%s", path, name);
	return access(inside, F_OK) == 0;
}

bool backup_files_have_logo(const char *path)
{
	return holds(path, "logo.png");
}

bool backup_files_have_mazes(const char *path)
{
	return holds(path, "mazes");
}

static int may_be_backup(const struct dirent *entry)
{
	return entry->d_name[0] != '.' && strlen(entry->d_name) < BACKUP_NAME_SIZE;
}

static void list_one(struct stick_result *result, struct backup *backup, const char *top,
		     const char *name)
{
	char path[PATH_MAX + NAME_MAX + 1];
	snprintf(path, sizeof path, "%s/%s", top, name);
	enum stick_outcome condition = backup_files_read(backup, path);
	if (condition == STICK_NO_BACKUPS)
		return;
	result->has_more = result->count == STICK_BACKUPS_MAX;
	if (result->has_more)
		return;
	struct backup_summary *summary = &result->backups[result->count++];
	*summary = (struct backup_summary){
		.condition = condition == STICK_FAILED ? STICK_BACKUP_DAMAGED : condition};
	memcpy(summary->directory, name, strlen(name));
	if (condition == STICK_DONE)
		backup_summarise(summary, &backup->state);
}

enum stick_outcome backup_files_list(struct stick_result *result, const char *directory,
				     const char *id)
{
	char top[PATH_MAX];
	snprintf(top, sizeof top, "%s/kmsnake", directory);
	struct dirent **entries;
	int count = scandir(top, &entries, may_be_backup, alphasort);
	if (count < 0)
		return errno == ENOENT || errno == ENOTDIR ? STICK_NO_BACKUPS : STICK_FAILED;
	struct backup *backup = calloc(1, sizeof *backup);
	enum stick_outcome if_none = backup ? STICK_NO_BACKUPS : STICK_FAILED;
	for (int is_own = 1; backup && is_own >= 0; is_own--)
		for (int i = 0; i < count && !result->has_more; i++)
			if ((strstr(entries[i]->d_name, id) != NULL) == is_own)
				list_one(result, backup, top, entries[i]->d_name);
	free(backup);
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);
	return result->count ? STICK_DONE : if_none;
}
