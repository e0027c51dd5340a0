#ifndef KMSNAKE_STORE_STICK_H
#define KMSNAKE_STORE_STICK_H

/* What the core asks of a USB stick, and what it is told. The stick is mounted for one job at a
 * time, so it may be pulled out whenever none is under way. */

#include "kmsnake/store/backup.h"
#include "kmsnake/store/config.h"

#define STICK_BACKUPS_MAX 64
#define STICK_HARDWARE_SIZE 8192

enum stick_task {
	STICK_NO_TASK,
	STICK_SAVE,
	STICK_LIST,
	STICK_RESTORE, /* which first saves what it will replace */
};

enum stick_outcome {
	STICK_WORKING,
	STICK_DONE,
	STICK_MISSING,
	STICK_SEVERAL,
	STICK_WRONG_FILE_SYSTEM, /* `detail` names it, or is "" if there is none */
	STICK_READ_ONLY,
	STICK_FULL,
	STICK_FAILED, /* it was pulled out, or reports errors */
	STICK_NO_SERVICE,
	STICK_NO_BACKUPS,
	STICK_BACKUP_DAMAGED,
	STICK_BACKUP_NEWER,
	STICK_OUTCOME_COUNT,
};

/* All that goes into a backup, but the owner's own files. */
struct backup_source {
	struct settings settings;
	struct records records;
	struct replay replays[RULES_COUNT];
	struct config_faults faults;
	char hardware[STICK_HARDWARE_SIZE]; /* the display and the controls, for the report */
};

struct stick_request {
	enum stick_task task;
	char directory[BACKUP_NAME_SIZE]; /* of the backup to restore */
};

struct backup_summary {
	char directory[BACKUP_NAME_SIZE];
	enum stick_outcome condition; /* STICK_DONE if it can be restored */
	char name[4 * NAME_LENGTH_MAX + 1];
	int best, credits;
	int64_t games;
};

struct stick_result {
	enum stick_outcome outcome;
	char detail[BACKUP_NAME_SIZE]; /* after a save, its directory */
	bool has_own_files;            /* a restored backup has a logo or mazes */
	int count;                     /* of those listed */
	bool has_more;
	struct backup_summary backups[STICK_BACKUPS_MAX];
};

void backup_summarise(struct backup_summary *summary, const struct state *state);

#endif
