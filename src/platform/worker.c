#include "kmsnake/platform/worker.h"

#include <errno.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <unistd.h>

static void *run(void *context)
{
	struct worker *worker = context;
	for (;;) {
		while (sem_wait(&worker->begun) < 0)
			continue;
		if (!worker->is_busy)
			return NULL;
		worker->work(worker->self);
		sem_post(&worker->ended);
		eventfd_write(worker->bell.fd, 1);
	}
}

static void take_result(void *self, int64_t now)
{
	struct worker *worker = self;
	eventfd_t rings;
	if (eventfd_read(worker->bell.fd, &rings) < 0 || sem_trywait(&worker->ended) < 0)
		return;
	worker->is_busy = false;
	worker->done(worker->self, now);
}

void worker_init(struct worker *worker, struct loop *loop)
{
	worker->is_busy = worker->has_thread = false;
	sem_init(&worker->begun, 0, 0);
	sem_init(&worker->ended, 0, 0);
	worker->bell = (struct loop_watch){.self = worker, .fd = -1, .readable = take_result};
	loop_add_watch(loop, &worker->bell);
}

/* A thread inherits its creator's signal mask, and a signal must never go to this one. */
static int start_thread(struct worker *worker)
{
	if (worker->bell.fd < 0)
		worker->bell.fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	if (worker->bell.fd < 0)
		return -errno;
	sigset_t all;
	sigset_t before;
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	int error = pthread_create(&worker->thread, NULL, run, worker);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	worker->has_thread = !error;
	return -error;
}

int worker_begin(struct worker *worker)
{
	int error = worker->has_thread ? 0 : start_thread(worker);
	if (error)
		return error;
	worker->is_busy = true;
	sem_post(&worker->begun);
	return 0;
}

bool worker_finish(struct worker *worker, int64_t deadline)
{
	for (int64_t now = clock_now(); now < deadline && worker->is_busy;) {
		poll(&(struct pollfd){.fd = worker->bell.fd, .events = POLLIN}, 1,
		     (int)(deadline - now));
		now = clock_now();
		take_result(worker, now);
	}
	if (worker->is_busy) {
		pthread_detach(worker->thread);
		return false;
	}
	if (worker->has_thread) {
		sem_post(&worker->begun);
		pthread_join(worker->thread, NULL);
	}
	if (worker->bell.fd >= 0)
		close(worker->bell.fd);
	sem_destroy(&worker->begun);
	sem_destroy(&worker->ended);
	return true;
}
