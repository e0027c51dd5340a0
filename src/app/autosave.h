#ifndef KMSNAKE_APP_AUTOSAVE_H
#define KMSNAKE_APP_AUTOSAVE_H

/* When to offer a snapshot of the state. */

#include "kmsnake/store/state.h"

struct autosave {
	enum storage_status status, when_working;
	bool is_wanted;
	unsigned number; /* of the last snapshot */
	int64_t last_at, retry_at;
	int running_score; /* that the last snapshot holds */
};

void autosave_init(struct autosave *autosave, enum storage_status status, int64_t now);
void autosave_want(struct autosave *autosave);

/* When to call autosave_want although nobody has asked. `running_score` is what a power cut would
 * cost the top ten, or 0. */
int64_t autosave_due(const struct autosave *autosave, int running_score);

/* Returns the number of a snapshot to make now, or 0. */
unsigned autosave_take(struct autosave *autosave, int64_t now, int running_score);

void autosave_report(struct autosave *autosave, unsigned number, enum storage_status status,
		     int64_t now);

#endif
