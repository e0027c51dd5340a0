#include <criterion/criterion.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/platform/loop.h"

struct part {
	int fd;
	int64_t deadline;
	int dispatches;
};

static struct loop loop;

static int descriptors(void *self, struct pollfd *out, int room)
{
	cr_assert_gt(room, 0);
	*out = (struct pollfd){.fd = ((struct part *)self)->fd, .events = POLLIN};
	return 1;
}

static int64_t deadline(const void *self)
{
	return ((const struct part *)self)->deadline;
}

static void dispatch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	struct part *part = self;
	cr_expect(count == 1 && ready->fd == part->fd);
	cr_expect(ready->revents || now >= part->deadline);
	part->dispatches++;
}

static void turn(struct part parts[2])
{
	for (int i = 0; i < 2; i++)
		loop_add(&loop, (struct loop_source){&parts[i], descriptors, deadline, dispatch});
	loop_wait(&loop, TIME_NEVER);
	loop_dispatch(&loop, clock_now());
}

Test(loop, only_the_source_with_a_ready_descriptor_runs)
{
	int ends[2];
	cr_assert(pipe(ends) == 0 && write(ends[1], "", 1) == 1);
	struct part parts[] = {{-1, TIME_NEVER, 0}, {ends[0], TIME_NEVER, 0}};
	turn(parts);
	cr_expect(parts[0].dispatches == 0 && parts[1].dispatches == 1);
}

Test(loop, it_sleeps_until_the_earliest_deadline_and_never_wakes_early)
{
	struct part parts[] = {{-1, clock_now() + HOUR_MS, 0}, {-1, clock_now() + 20, 0}};
	turn(parts);
	cr_expect(parts[0].dispatches == 0 && parts[1].dispatches == 1);
}
