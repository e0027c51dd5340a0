#ifndef KMSNAKE_PLATFORM_BACKUP_FILES_H
#define KMSNAKE_PLATFORM_BACKUP_FILES_H

/* Backups under DIRECTORY/kmsnake; see docs/backups.md. These block and never log, so any one
 * thread may call them. */

#include "kmsnake/platform/startup.h"
#include "kmsnake/store/stick.h"

struct backup_destination {
	const char *directory;
	bool is_replaced; /* it is about to be restored over, so it gets a directory of its own */

	/* What was written. */
	char name[BACKUP_NAME_SIZE];
	char books[NAME_MAX + 1];
};

/* `startup` says where the owner's logo and mazes are. Returns a negative errno. Whatever fails, an
 * earlier backup of this machine or the new one is whole. */
int backup_files_write(struct backup_destination *destination, const struct backup_source *source,
		       const struct startup *startup);

/* `path` is a backup's own directory. Gives STICK_DONE, STICK_NO_BACKUPS, STICK_FAILED, or what is
 * wrong with the backup. */
enum stick_outcome backup_files_read(struct backup *backup, const char *path);

/* The same, from a state file alone. */
enum stick_outcome backup_files_read_state(struct backup *backup, const char *path);

bool backup_files_have_logo(const char *path);
bool backup_files_have_mazes(const char *path);

/* In the order of their names, but those of the machine with that ID first. */
enum stick_outcome backup_files_list(struct stick_result *result, const char *directory,
				     const char *id);

#endif
