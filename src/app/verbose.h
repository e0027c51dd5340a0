#ifndef KMSNAKE_APP_VERBOSE_H
#define KMSNAKE_APP_VERBOSE_H

/* The lines of --verbose, in a queue that drops what does not fit. */

#include "kmsnake/model/model.h"
#include "kmsnake/model/screens.h"

#define VERBOSE_LINES 64

struct verbose {
	int first, count;
	char lines[VERBOSE_LINES][DEVICE_NAME_SIZE + 32];
};

void verbose_screen(struct verbose *log, const char *name);
void verbose_input(struct verbose *log, const struct model *model, enum screen_id screen,
		   const struct input *input);
void verbose_game_over(struct verbose *log, const struct model *model);

/* The oldest line, or NULL. */
const char *verbose_take(struct verbose *log);

#endif
