#ifndef KMSNAKE_PLATFORM_WORKER_H
#define KMSNAKE_PLATFORM_WORKER_H

/* A thread for calls that may block for seconds, one job at a time. It owns the job's data from
 * worker_begin() until `done`, and the main thread owns it at all other times. So there is no mutex
 * for the main thread to wait on. */

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>

#include "kmsnake/platform/loop.h"

struct worker {
	void *self;
	void (*work)(void *self);              /* on the thread, so it must not log */
	void (*done)(void *self, int64_t now); /* in the loop */

	bool is_busy, has_thread;
	pthread_t thread;
	sem_t begun, ended;
	struct loop_watch bell; /* an eventfd, since poll() cannot watch a semaphore */
};

/* With the first three members filled in. The thread starts with the first job. */
void worker_init(struct worker *worker, struct loop *loop);

/* While it is not busy. Returns a negative errno if there can be no thread. */
int worker_begin(struct worker *worker);

/* Waits for the job, and for any that `done` begins. Nothing interrupts a thread inside fsync(), so
 * after the deadline this returns false, and the worker's memory must last until the exit. */
bool worker_finish(struct worker *worker, int64_t deadline);

#endif
