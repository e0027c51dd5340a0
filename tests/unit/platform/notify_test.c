#include <criterion/criterion.h>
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
