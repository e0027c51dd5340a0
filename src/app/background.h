#ifndef KMSNAKE_APP_BACKGROUND_H
#define KMSNAKE_APP_BACKGROUND_H

/* Work that is too long for one turn of the loop: the search for the way out, and the check of each
 * record's replay. It is done a slice at a time, with a sleep after each. */

#include "kmsnake/model/model.h"

struct background {
	int64_t rests_until;
};

int64_t background_due(const struct background *background, const struct model *model);

void background_work(struct background *background, struct model *model);

#endif
