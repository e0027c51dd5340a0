#ifndef KMSNAKE_PLATFORM_SAVER_H
#define KMSNAKE_PLATFORM_SAVER_H

/* Saves on a worker thread, because a microSD card can stall a write for seconds.
 *
 *   setup_load, saver_open, app_init, saver_start
 *   on every turn of the loop, after app_advance: saver_collect
 *   app_stop, saver_finish
 */

#include "kmsnake/app/app.h"
#include "kmsnake/platform/loop.h"
#include "kmsnake/platform/setup.h"

/* Enough for three fsyncs of 7 s: a save under way, and the last one up to its rename. */
#define SAVER_FINISH_LIMIT_MS (25 * SECOND_MS)

struct saver;

/* Takes the lock, and loads the state into `setup`. `status` is for struct app_setup, and has been
 * logged. Returns NULL only if there is no memory. */
struct saver *saver_open(struct setup *setup, enum storage_status *status);

/* Joins the loop, and reports to `app` through app_saved(). The worker blocks every signal. */
void saver_start(struct saver *saver, struct loop *loop, struct app *app);

/* Hands the core's new snapshot, if it has one, to the worker. Never waits for the disk. */
void saver_collect(struct saver *saver);

/* Collects once more, waits for the disk for `limit_ms` at most, and frees the saver. */
void saver_finish(struct saver *saver, int64_t limit_ms);

#endif
