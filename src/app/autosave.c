#include "autosave.h"

#define RETRY_MS (10 * SECOND_MS)
#define RUNNING_SCORE_MS (10 * SECOND_MS) /* a save for every apple would wear the card */

/* With nothing else to save, the time switched on is worth one write in this long. */
#define QUIET_MS HOUR_MS

void autosave_init(struct autosave *autosave, enum storage_status status, int64_t now)
{
	*autosave = (struct autosave){
		.status = status,
		.when_working = storage_saves(status) ? status : STORAGE_FINE,
		.last_at = now,
		.retry_at = TIME_NEVER,
	};
}

void autosave_want(struct autosave *autosave)
{
	autosave->is_wanted = !storage_never_saves(autosave->status);
}

int64_t autosave_due(const struct autosave *autosave, int running_score)
{
	if (autosave->is_wanted || storage_never_saves(autosave->status))
		return TIME_NEVER;
	bool has_scored = running_score && running_score != autosave->running_score;
	return time_earlier(autosave->retry_at,
			    autosave->last_at + (has_scored ? RUNNING_SCORE_MS : QUIET_MS));
}

unsigned autosave_take(struct autosave *autosave, int64_t now, int running_score)
{
	if (!autosave->is_wanted)
		return 0;
	autosave->is_wanted = false;
	autosave->last_at = now;
	autosave->running_score = running_score;
	autosave->retry_at = TIME_NEVER;
	return ++autosave->number;
}

void autosave_report(struct autosave *autosave, unsigned number, enum storage_status status,
		     int64_t now)
{
	autosave->status = status == STORAGE_FINE ? autosave->when_working : status;
	if (!storage_saves(status) && number == autosave->number)
		autosave->retry_at = now + RETRY_MS;
}
