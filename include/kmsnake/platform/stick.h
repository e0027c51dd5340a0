#ifndef KMSNAKE_PLATFORM_STICK_H
#define KMSNAKE_PLATFORM_STICK_H

/* Jobs on a USB stick, on a worker thread. The game may not mount anything. It connects to the
 * socket that $KMSNAKE_STICK names, and systemd runs systemd/mount-stick for as long as that is
 * open. */

#include "kmsnake/platform/startup.h"
#include "kmsnake/platform/worker.h"
#include "kmsnake/store/stick.h"

struct stick_listener {
	void *self;
	void (*fill)(void *self, struct backup_source *source);
	/* `restored` is NULL unless a restore has succeeded. */
	void (*done)(void *self, int64_t now, const struct stick_result *result,
		     const struct backup *restored);
};

struct stick {
	struct stick_listener listener;
	const struct startup *startup;
	struct worker worker;
	struct stick_job *job; /* while there is one */
};

bool stick_is_offered(void);

/* `startup` must outlast the process's threads. */
void stick_init(struct stick *stick, const struct startup *startup, struct loop *loop,
		struct stick_listener listener);

/* Not before the last one is done. */
void stick_begin(struct stick *stick, const struct stick_request *request);

/* As worker_finish(). */
bool stick_finish(struct stick *stick, int64_t deadline);

#endif
