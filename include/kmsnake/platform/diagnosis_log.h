#ifndef KMSNAKE_PLATFORM_DIAGNOSIS_LOG_H
#define KMSNAKE_PLATFORM_DIAGNOSIS_LOG_H

/* A display that is waited for is diagnosed again and again. The log hears of each fault once. */

#include "kmsnake/platform/log.h"
#include "kmsnake/platform/loop.h"

struct diagnosis_log {
	char told[DIAGNOSIS_TEXT_SIZE]; /* the cause that was logged last */
	bool (*udev_is_busy)(void);     /* NULL unless the log is held */
	struct diagnosis held;
	int64_t next_look;
	int64_t quiet_since;
	int64_t held_since;
};

/* NULL says that the fault is over, so its return would be news. */
void diagnosis_log_add(struct diagnosis_log *diagnoses, const struct diagnosis *diagnosis);

/* Early in a boot, drivers are not loaded and nodes have no group yet, and that needs no fix.
 * From now until udev has come to rest, nothing is logged; then, the fault that still stands. */
void diagnosis_log_hold(struct diagnosis_log *diagnoses, struct loop *loop,
			bool (*udev_is_busy)(void), int64_t now);

#endif
