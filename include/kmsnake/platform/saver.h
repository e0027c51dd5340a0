#ifndef KMSNAKE_PLATFORM_SAVER_H
#define KMSNAKE_PLATFORM_SAVER_H

/* Saves on a worker thread, because a microSD card can stall a write for seconds. */

#include "kmsnake/platform/loop.h"
#include "kmsnake/platform/startup.h"

/* Enough for three fsyncs of 7 s: a save under way, and the last one up to its rename. */
#define SAVER_FINISH_LIMIT_MS (25 * SECOND_MS)

struct saver;

struct saver_listener {
	void *self;
	void (*saved)(void *self, int64_t now, unsigned number, enum storage_status status);
};

/* Takes the lock, and loads the state into `startup`. `status` is for struct app_startup, and has
 * been logged. Returns NULL only if there is no memory. */
struct saver *saver_open(struct startup *startup, enum storage_status *status);

/* Joins the loop. The worker blocks every signal. */
void saver_start(struct saver *saver, struct loop *loop, struct saver_listener listener);

/* Hands a copy to the worker. Never waits for the disk. */
void saver_submit(struct saver *saver, const struct snapshot *snapshot);

/* Waits for the disk for `limit_ms` at most, and frees the saver. */
void saver_finish(struct saver *saver, int64_t limit_ms);

#endif
