#ifndef KMSNAKE_APP_BACKUPS_H
#define KMSNAKE_APP_BACKUPS_H

/* Saving to a USB stick and restoring from one. The shell does the job, and answers later. */

#include "app_state.h"

/* `directory` names the backup to restore, and is "" otherwise. */
void backups_begin(struct app *app, enum stick_task task, const char *directory);

/* `restored` is NULL unless a restore has succeeded. */
void backups_finish(struct app *app, const struct stick_result *result,
		    const struct backup *restored);

#endif
