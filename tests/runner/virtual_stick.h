#ifndef KMSNAKE_TESTS_VIRTUAL_STICK_H
#define KMSNAKE_TESTS_VIRTUAL_STICK_H

/* A USB stick in memory, for the screens and the core. The files and the mounting have tests of
 * their own. */

#include "kmsnake/app/app.h"

#define VIRTUAL_STICK_BACKUPS 4

void virtual_stick_wipe(void);

/* `condition` is STICK_DONE for a good stick, and otherwise what the job meets. */
void virtual_stick_answer(struct app *app, int64_t now, const struct stick_request *request,
			  enum stick_outcome condition);

#endif
