#ifndef KMSNAKE_PLATFORM_LOOP_H
#define KMSNAKE_PLATFORM_LOOP_H

/* One poll() over every part of the shell, with one computed deadline. */

#include <poll.h>
#include <stdint.h>

#define LOOP_SOURCES_MAX 16
#define LOOP_DESCRIPTORS_MAX 64

/* Asked afresh on every iteration, so a part opens and closes descriptors as it likes. An earlier
 * source's dispatch may have closed one since poll() returned: match them by `fd`, not by place.
 * `descriptors` and `deadline` may be NULL. */
struct loop_source {
	void *self;
	int (*descriptors)(void *self, struct pollfd *out, int room);
	int64_t (*deadline)(const void *self);
	/* When one of its descriptors is ready, or its deadline has come. */
	void (*dispatch)(void *self, const struct pollfd *descriptors, int count, int64_t now);
};

/* The usual source: one descriptor, which is watched for input unless it is negative. */
struct loop_watch {
	void *self;
	int fd;
	void (*readable)(void *self, int64_t now);
};

struct loop {
	struct loop_source sources[LOOP_SOURCES_MAX];
	int source_count;
	struct pollfd descriptors[LOOP_DESCRIPTORS_MAX];
	int descriptor_counts[LOOP_SOURCES_MAX];
};

/* CLOCK_MONOTONIC in milliseconds, which is also the clock of input events. */
int64_t clock_now(void);

/* A zeroed struct loop is an empty one. */
void loop_add(struct loop *loop, struct loop_source source);
void loop_add_watch(struct loop *loop, struct loop_watch *watch); /* keeps the pointer */

/* Sleeps until a source has work, or until `deadline`. */
void loop_wait(struct loop *loop, int64_t deadline);
void loop_dispatch(struct loop *loop, int64_t now);

#endif
