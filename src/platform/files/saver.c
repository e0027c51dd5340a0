#include "kmsnake/platform/saver.h"

#include <stdlib.h>
#include <string.h>

#include "diagnosis.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/replay_files.h"
#include "kmsnake/platform/worker.h"
#include "state_parts.h"

struct saver {
	struct saver_listener listener;
	struct snapshot waiting; /* the newest; one that it replaces is never written */
	struct worker worker;
	struct {
		struct snapshot snapshot;
		struct state_file file;
		struct save_result result;
	} job; /* the worker's, while it is busy */
	bool may_save;
	enum storage_status told, told_of_replays; /* so that a fault that lasts is logged once */
};

static void work(void *self)
{
	struct saver *saver = self;
	saver->job.result = replay_files_save_with_state(&saver->job.file, &saver->job.snapshot);
}

static void log_set_aside(struct state_file *file)
{
	if (file->set_aside[0])
		log_problem("the damaged file is kept as %s", file->set_aside);
	file->set_aside[0] = '\0';
}

static void tell(struct saver *saver, const struct diagnosis *diagnosis)
{
	if (diagnosis->status == STORAGE_FINE && saver->told != STORAGE_FINE)
		log_problem("saving to %s works again", saver->job.file.path);
	if (diagnosis->status != saver->told)
		log_diagnosis(diagnosis);
	saver->told = diagnosis->status;
	saver->may_save = !storage_never_saves(diagnosis->status);
}

/* The lock comes first, so that what is loaded cannot be changed by a game that is just ending. */
static enum storage_status take_over(struct saver *saver, struct startup *startup)
{
	struct state_file *file = &saver->job.file;
	struct diagnosis saving =
		state_partition_is(file, "missing") ? DIAGNOSIS_NONE : state_file_lock(file);
	struct diagnosis loading = startup_load_state(startup, file);
	log_diagnosis(&loading);
	if (storage_never_saves(loading.status))
		return loading.status;
	if (saving.status == STORAGE_FINE)
		saving = state_file_forecast(file, true);
	if (saving.status == STORAGE_FORGETS)
		log_diagnosis(&saving);
	else
		tell(saver, &saving);
	return storage_at_start(loading.status, saving.status);
}

struct saver *saver_open(struct startup *startup, enum storage_status *status)
{
	struct saver *saver = calloc(1, sizeof(*saver));
	if (!saver)
		return NULL;
	struct diagnosis diagnosis = startup_find_state(startup, &saver->job.file);
	log_diagnosis(&diagnosis);
	*status = diagnosis.status == STORAGE_FINE ? take_over(saver, startup) : diagnosis.status;
	saver->may_save = !storage_never_saves(*status);
	diagnosis = startup_pin_diagnosis(startup);
	log_diagnosis(&diagnosis);
	diagnosis = startup_price_diagnosis(startup);
	log_diagnosis(&diagnosis);
	return saver;
}

static void report(struct saver *saver, int64_t now)
{
	const struct save_result *result = &saver->job.result;
	log_set_aside(&saver->job.file);
	tell(saver, &result->state);
	/* The scores are being kept, so this is only for the log. */
	if (result->replays.status != saver->told_of_replays)
		log_diagnosis(&result->replays);
	saver->told_of_replays = result->replays.status;
	saver->listener.saved(saver->listener.self, now, saver->job.snapshot.number,
			      result->state.status);
}

/* Most of a snapshot's room is never used, and so takes no memory. */
static void copy_snapshot(struct snapshot *to, const struct snapshot *from)
{
	to->number = from->number;
	to->size = from->size;
	memcpy(to->bytes, from->bytes, from->size);
	for (enum rules rules = 0; rules < RULES_COUNT; rules++)
		replay_copy(&to->replays[rules], &from->replays[rules]);
}

static void hand_over(struct saver *saver)
{
	if (saver->worker.is_busy || !saver->waiting.size || !saver->may_save)
		return;
	copy_snapshot(&saver->job.snapshot, &saver->waiting);
	saver->waiting.size = 0;
	int error = worker_begin(&saver->worker);
	if (error) {
		saver->job.result.state = diagnosis_cannot_save(saver->job.file.path, error);
		report(saver, clock_now());
	}
}

static void take_result(void *self, int64_t now)
{
	report(self, now);
	hand_over(self);
}

void saver_start(struct saver *saver, struct loop *loop, struct saver_listener listener)
{
	saver->listener = listener;
	saver->worker = (struct worker){.self = saver, .work = work, .done = take_result};
	worker_init(&saver->worker, loop);
}

void saver_submit(struct saver *saver, const struct snapshot *snapshot)
{
	copy_snapshot(&saver->waiting, snapshot);
	hand_over(saver);
}

void saver_finish(struct saver *saver, int64_t limit_ms)
{
	if (!worker_finish(&saver->worker, clock_now() + limit_ms)) {
		log_problem("gave up waiting for the disk; the last changes may be missing from %s",
			    saver->job.file.path);
		log_problem("look in dmesg for a failing card or disk");
		return;
	}
	state_file_finish(&saver->job.file);
	free(saver);
}
