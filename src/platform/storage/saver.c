#include "kmsnake/platform/saver.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "diagnosis.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/replay_files.h"
#include "state_copy.h"

/* The worker owns this from `begun` to `ended`, and the main thread at all other times. So there is
 * no mutex for the main thread to wait on. */
struct save_job {
	struct snapshot snapshot; /* none ends the worker */
	struct state_file file;
	struct save_result result;
	sem_t begun, ended;
	int bell; /* an eventfd, since poll() cannot watch a semaphore */
};

struct saver {
	struct saver_listener listener;
	struct snapshot waiting; /* the newest; one that it replaces is never written */
	struct save_job job;
	struct loop_watch watch; /* of the bell */
	pthread_t worker;
	bool may_save, has_worker, busy;
	enum storage_status told, told_of_replays; /* so that a fault that lasts is logged once */
};

static void *work(void *context)
{
	struct save_job *job = context;
	for (;;) {
		while (sem_wait(&job->begun) < 0)
			continue;
		if (!job->snapshot.size)
			return NULL;
		job->result = replay_files_save_with_state(&job->file, &job->snapshot);
		sem_post(&job->ended);
		eventfd_write(job->bell, 1);
	}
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
static enum storage_status take_over(struct saver *saver, struct setup *setup)
{
	struct state_file *file = &saver->job.file;
	struct diagnosis saving =
		state_partition_is(file, "missing") ? DIAGNOSIS_NONE : state_file_lock(file);
	struct diagnosis loading = setup_load_state(setup, file);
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

struct saver *saver_open(struct setup *setup, enum storage_status *status)
{
	struct saver *saver = calloc(1, sizeof(*saver));
	if (!saver)
		return NULL;
	saver->job.bell = -1;
	sem_init(&saver->job.begun, 0, 0);
	sem_init(&saver->job.ended, 0, 0);
	struct diagnosis diagnosis = setup_find_state(setup, &saver->job.file);
	log_diagnosis(&diagnosis);
	*status = diagnosis.status == STORAGE_FINE ? take_over(saver, setup) : diagnosis.status;
	saver->may_save = !storage_never_saves(*status);
	diagnosis = setup_pin_diagnosis(setup);
	log_diagnosis(&diagnosis);
	diagnosis = setup_price_diagnosis(setup);
	log_diagnosis(&diagnosis);
	return saver;
}

/* A thread inherits its creator's signal mask, and a signal must never go to this one. */
static int start_worker(struct saver *saver)
{
	if (saver->job.bell < 0)
		saver->watch.fd = saver->job.bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	if (saver->job.bell < 0)
		return -errno;
	sigset_t all;
	sigset_t before;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	int error = pthread_create(&saver->worker, NULL, work, &saver->job);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	saver->has_worker = !error;
	return -error;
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
	if (saver->busy || !saver->waiting.size || !saver->may_save)
		return;
	copy_snapshot(&saver->job.snapshot, &saver->waiting);
	saver->waiting.size = 0;
	int error = saver->has_worker ? 0 : start_worker(saver);
	if (error) {
		saver->job.result.state = diagnosis_cannot_save(saver->job.file.path, error);
		report(saver, clock_now());
		return;
	}
	saver->busy = true;
	sem_post(&saver->job.begun);
}

static void take_result(void *self, int64_t now)
{
	struct saver *saver = self;
	eventfd_t rings;
	if (eventfd_read(saver->job.bell, &rings) < 0 || sem_trywait(&saver->job.ended) < 0)
		return;
	saver->busy = false;
	report(saver, now);
	hand_over(saver);
}

void saver_start(struct saver *saver, struct loop *loop, struct saver_listener listener)
{
	saver->listener = listener;
	saver->watch = (struct loop_watch){saver, -1, take_result};
	loop_add_watch(loop, &saver->watch);
}

void saver_submit(struct saver *saver, const struct snapshot *snapshot)
{
	copy_snapshot(&saver->waiting, snapshot);
	hand_over(saver);
}

static void wait_for_disk(struct saver *saver, int64_t deadline)
{
	struct pollfd bell = {.fd = saver->job.bell, .events = POLLIN};
	for (int64_t now = clock_now(); now < deadline && saver->busy;) {
		poll(&bell, 1, (int)(deadline - now));
		now = clock_now();
		take_result(saver, now);
	}
}

void saver_finish(struct saver *saver, int64_t limit_ms)
{
	wait_for_disk(saver, clock_now() + limit_ms);
	if (saver->busy) {
		/* Nothing interrupts a thread inside fsync(), so it keeps its memory until exit. */
		log_problem("gave up waiting for the disk; the last changes may be missing from %s",
			    saver->job.file.path);
		log_problem("look in dmesg for a failing card or disk");
		pthread_detach(saver->worker);
		return;
	}
	if (saver->has_worker) {
		saver->job.snapshot.size = 0;
		sem_post(&saver->job.begun);
		pthread_join(saver->worker, NULL);
	}
	if (saver->job.bell >= 0)
		close(saver->job.bell);
	sem_destroy(&saver->job.begun);
	sem_destroy(&saver->job.ended);
	state_file_finish(&saver->job.file);
	free(saver);
}
