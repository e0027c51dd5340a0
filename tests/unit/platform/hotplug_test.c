#include <criterion/criterion.h>
#include <linux/netlink.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kmsnake/platform/hotplug.h"

#define UDEV_GROUP 2

enum outcome {
	LISTED_ONCE_EMPTY,
	LISTED_TOO_SOON,
	NOT_LISTED_ONCE,
	NO_NAMESPACE
};

static struct hotplug hotplug;
static int listings;

static bool has_events(void)
{
	return poll(&(struct pollfd){.fd = hotplug.watch.fd, .events = POLLIN}, 1, 0) > 0;
}

static void changed(void *self, struct udev_device *device, int64_t now)
{
	(void)self, (void)now;
	listings += !device;
	if (has_events())
		_exit(LISTED_TOO_SOON);
}

/* In a network namespace of its own, where nobody else hears the messages. */
static enum outcome overflow_the_monitor(void)
{
	if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0)
		return NO_NAMESPACE;
	struct loop loop = {0};
	if (hotplug_init(&hotplug, &loop) < 0 || !hotplug.monitor)
		return NO_NAMESPACE;
	hotplug_listen(&hotplug,
		       (struct hotplug_listener){.subsystem = "input", .changed = changed});
	/* libudev joins no group where udev does not run. */
	setsockopt(hotplug.watch.fd, SOL_NETLINK, NETLINK_ADD_MEMBERSHIP, &(int){UDEV_GROUP},
		   sizeof(int));
	setsockopt(hotplug.watch.fd, SOL_SOCKET, SO_RCVBUF, &(int){8192}, sizeof(int));

	int sender = socket(AF_NETLINK, SOCK_RAW, NETLINK_KOBJECT_UEVENT);
	struct sockaddr_nl group = {.nl_family = AF_NETLINK, .nl_groups = UDEV_GROUP};
	static const char message[64];
	for (int i = 0; i < 200; i++)
		sendto(sender, message, sizeof(message), 0, (struct sockaddr *)&group,
		       sizeof(group));
	while (has_events()) {
		loop_wait(&loop, 0);
		loop_dispatch(&loop, 0);
	}
	return listings == 1 ? LISTED_ONCE_EMPTY : NOT_LISTED_ONCE;
}

Test(hotplug, devices_are_listed_again_only_once_the_kernel_has_stopped_dropping_events)
{
	pid_t child = fork();
	cr_assert_geq(child, 0);
	if (child == 0)
		_exit(overflow_the_monitor());
	int status;
	cr_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
	if (WEXITSTATUS(status) == NO_NAMESPACE)
		cr_skip_test("no network namespace is to be had");
	cr_assert_eq(WEXITSTATUS(status), LISTED_ONCE_EMPTY, "outcome %d", WEXITSTATUS(status));
}

static void expect_higher_number(void *self, struct udev_device *device)
{
	long *last = self;
	long number = strtol(udev_device_get_sysnum(device), NULL, 10);
	cr_expect_gt(number, *last);
	*last = number;
}

/* The virtual consoles stand in for input devices, since they are numbered past 9 anywhere. */
Test(hotplug, devices_are_listed_in_the_order_of_their_numbers)
{
	struct udev *udev = udev_new();
	long last = -1;
	hotplug_each_device(udev, "/sys/class/tty/tty[0-9]*", expect_higher_number, &last);
	udev_unref(udev);
	if (last < 0)
		cr_skip_test("sysfs shows no virtual consoles");
}
