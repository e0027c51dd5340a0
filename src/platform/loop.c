/* Devices, udev, signals and worker threads all reach the game as descriptors, so one poll() can
 * sleep until any of them has news. Its timeout is the earliest deadline, which means that no fixed
 * tick wakes an idle game. There are few descriptors and they change often, so the list is made
 * afresh for each iteration, where epoll would need to be told of each change. */

#include "kmsnake/platform/loop.h"

#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <time.h>

#include "kmsnake/base/numbers.h"

/* Unlike the time of day, this clock never jumps when the date is set, as it is after boot on a
 * board with no battery. The kernel stamps flip events with it, and input events once asked. */
int64_t clock_now(void)
{
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * SECOND_MS + time.tv_nsec / 1000000;
}

void loop_add(struct loop *loop, struct loop_source source)
{
	assert(loop->source_count < LOOP_SOURCES_MAX);
	loop->descriptor_counts[loop->source_count] = 0;
	loop->sources[loop->source_count++] = source;
}

static int list_watch(void *self, struct pollfd *out, int room)
{
	const struct loop_watch *watch = self;
	if (watch->fd < 0 || room < 1)
		return 0;
	*out = (struct pollfd){.fd = watch->fd, .events = POLLIN};
	return 1;
}

static void dispatch_watch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready, (void)count;
	const struct loop_watch *watch = self;
	watch->readable(watch->self, now);
}

void loop_add_watch(struct loop *loop, struct loop_watch *watch)
{
	loop_add(loop, (struct loop_source){.self = watch,
					    .descriptors = list_watch,
					    .dispatch = dispatch_watch});
}

static int64_t deadline_of(const struct loop_source *source)
{
	return source->deadline ? source->deadline(source->self) : TIME_NEVER;
}

static int timeout_until(int64_t deadline)
{
	if (deadline == TIME_NEVER)
		return -1;
	int64_t now = clock_now();
	return deadline <= now ? 0 : (int)time_earlier(deadline - now, INT_MAX);
}

void loop_wait(struct loop *loop, int64_t deadline)
{
	int used = 0;
	for (int i = 0; i < loop->source_count; i++) {
		const struct loop_source *source = &loop->sources[i];
		int count = 0;
		if (source->descriptors)
			count = source->descriptors(source->self, loop->descriptors + used,
						    LOOP_DESCRIPTORS_MAX - used);
		loop->descriptor_counts[i] = count;
		used += count;
		deadline = time_earlier(deadline, deadline_of(source));
	}
	/* An interrupted poll() is one more iteration with nothing ready. */
	if (poll(loop->descriptors, (nfds_t)used, timeout_until(deadline)) < 0)
		for (int i = 0; i < used; i++)
			loop->descriptors[i].revents = 0;
}

static bool any_ready(const struct pollfd *descriptors, int count)
{
	for (int i = 0; i < count; i++)
		if (descriptors[i].revents)
			return true;
	return false;
}

void loop_dispatch(struct loop *loop, int64_t now)
{
	const struct pollfd *descriptors = loop->descriptors;
	for (int i = 0; i < loop->source_count; i++) {
		const struct loop_source *source = &loop->sources[i];
		int count = loop->descriptor_counts[i];
		if (any_ready(descriptors, count) || deadline_of(source) <= now)
			source->dispatch(source->self, descriptors, count, now);
		descriptors += count;
	}
}
