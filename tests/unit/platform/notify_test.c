#include <criterion/criterion.h>
#include <pthread.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/systemd.h"

static struct loop loop;
static struct notify notify;
static int manager;

/* An abstract socket of this test's own stands in for systemd's. */
static void start_manager(void)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	int length =
		snprintf(address.sun_path, sizeof(address.sun_path), "@kmsnake-test-%d", getpid());
	setenv("NOTIFY_SOCKET", address.sun_path, 1);
	setenv("WATCHDOG_USEC", "30000000", 1);
	unsetenv("WATCHDOG_PID");
	address.sun_path[0] = '\0';
	manager = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
	cr_assert_eq(bind(manager, (struct sockaddr *)&address,
			  (socklen_t)offsetof(struct sockaddr_un, sun_path) + (socklen_t)length),
		     0);
}

static void expect_message(const char *wanted)
{
	char message[32] = "";
	recv(manager, message, sizeof(message) - 1, 0);
	cr_expect_str_eq(message, wanted);
}

Test(notify, the_loop_feeds_the_watchdog_between_ready_and_stopping)
{
	start_manager();
	notify_ready(&notify, &loop, 0);
	expect_message("READY=1");
	loop_dispatch(&loop, 7499);
	expect_message("");
	loop_dispatch(&loop, 7500);
	expect_message("WATCHDOG=1");
	notify_finish(&notify);
	expect_message("STOPPING=1");
}

Test(notify, a_watchdog_meant_for_another_process_is_not_fed)
{
	start_manager();
	setenv("WATCHDOG_PID", "1", 1);
	notify_ready(&notify, &loop, 0);
	expect_message("READY=1");
	loop_dispatch(&loop, 60000);
	expect_message("");
}

/* Each from a socket of its own, so that only the manager's queue limits them. */
static int fill_queue(void)
{
	struct sockaddr_un address;
	socklen_t length = sizeof address;
	getsockname(manager, (struct sockaddr *)&address, &length);
	for (int count = 0;; count++) {
		int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
		ssize_t sent = sendto(fd, "x", 1, 0, (struct sockaddr *)&address, length);
		close(fd);
		if (sent < 0)
			return count;
	}
}

static void *take_one_later(void *unused)
{
	usleep(100000);
	recv(manager, &(char){0}, 1, 0);
	return unused;
}

Test(notify, ready_is_not_lost_to_a_manager_whose_queue_is_full)
{
	start_manager();
	int queued = fill_queue();
	pthread_t thread;
	cr_assert_eq(pthread_create(&thread, NULL, take_one_later, NULL), 0);
	notify_ready(&notify, &loop, 0);
	pthread_join(thread, NULL);
	while (--queued > 0)
		expect_message("x");
	expect_message("READY=1");
}
