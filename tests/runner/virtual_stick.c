#include "virtual_stick.h"

#include <stdio.h>
#include <string.h>

/* Outside the machine, so that it can be carried to a new one. */
static struct {
	int count;
	char directories[VIRTUAL_STICK_BACKUPS][BACKUP_NAME_SIZE];
	struct backup backups[VIRTUAL_STICK_BACKUPS];
} stick;

void virtual_stick_wipe(void)
{
	stick.count = 0;
}

static int find(const char *directory)
{
	int place = 0;
	while (place < stick.count && strcmp(stick.directories[place], directory) != 0)
		place++;
	return place;
}

static enum stick_outcome save(const struct app *app, const char *suffix, char *directory)
{
	static struct backup_source source;
	static struct state state;
	app_fill_backup(app, &source);
	backup_make_state(&state, &source.settings, &source.records);
	backup_directory_name(&state, directory);
	snprintf(directory + strlen(directory), BACKUP_NAME_SIZE - strlen(directory), "%s", suffix);
	int place = find(directory);
	if (place == VIRTUAL_STICK_BACKUPS)
		return STICK_FULL;
	stick.count += place == stick.count;
	memcpy(stick.directories[place], directory, BACKUP_NAME_SIZE);
	stick.backups[place].state = state;
	memcpy(stick.backups[place].replays, source.replays, sizeof source.replays);
	return STICK_DONE;
}

static enum stick_outcome list(struct stick_result *result, enum stick_outcome condition)
{
	for (; result->count < stick.count; result->count++) {
		struct backup_summary *summary = &result->backups[result->count];
		memcpy(summary->directory, stick.directories[result->count], BACKUP_NAME_SIZE);
		summary->condition = condition;
		backup_summarise(summary, &stick.backups[result->count].state);
	}
	return stick.count ? STICK_DONE : STICK_NO_BACKUPS;
}

void virtual_stick_answer(struct app *app, int64_t now, const struct stick_request *request,
			  enum stick_outcome condition)
{
	static struct stick_result result;
	const struct backup *restored = NULL;
	result = (struct stick_result){.outcome = condition};
	if (condition == STICK_WRONG_FILE_SYSTEM)
		snprintf(result.detail, sizeof result.detail, "ntfs");
	if (request->task == STICK_LIST &&
	    (condition == STICK_DONE || condition >= STICK_BACKUP_DAMAGED)) {
		result.outcome = list(&result, condition);
	} else if (condition == STICK_DONE) {
		bool restores = request->task == STICK_RESTORE;
		result.outcome = save(app, restores ? "-replaced-1" : "", result.detail);
		result.has_own_files = restores;
		if (restores && result.outcome == STICK_DONE)
			restored = &stick.backups[find(request->directory)];
	}
	app_stick_done(app, now, &result, restored);
}
