/* The kernel announces each device that comes, goes or changes on a netlink socket. udev hears
 * that, runs its rules, which set the node's group and properties, and announces the device again.
 * This file listens to the second announcement, and passes it to the part of the game that wants
 * that subsystem. */

#include "kmsnake/platform/hotplug.h"

#include <assert.h>
#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/platform/log.h"

/* A storm of events must not hold up a step: the rest wait for the next iteration. */
#define EVENTS_PER_ITERATION 8

static const char *const subsystems[] = {"backlight", "cec", "drm", "graphics", "input", "sound"};

static void tell_listeners(const struct hotplug *hotplug, struct udev_device *device, int64_t now)
{
	const char *subsystem = device ? udev_device_get_subsystem(device) : NULL;
	for (int i = 0; i < hotplug->listener_count; i++) {
		const struct hotplug_listener *listener = &hotplug->listeners[i];
		if (!device || (subsystem && strcmp(subsystem, listener->subsystem) == 0))
			listener->changed(listener->self, device, now);
	}
}

static void take_events(void *self, int64_t now)
{
	struct hotplug *hotplug = self;
	for (int i = 0; i < EVENTS_PER_ITERATION; i++) {
		errno = 0;
		struct udev_device *device = udev_monitor_receive_device(hotplug->monitor);
		if (!device) {
			hotplug->lost_events |= errno == ENOBUFS;
			break;
		}
		tell_listeners(hotplug, device, now);
		udev_device_unref(device);
	}
	/* When its queue overflows, netlink reports ENOBUFS once, ahead of the events that are
	 * waiting, and drops every new one until the queue is empty. A list of devices that was
	 * made before then could still miss one. */
	struct pollfd queue = {.fd = hotplug->watch.fd, .events = POLLIN};
	if (hotplug->lost_events && poll(&queue, 1, 0) == 0) {
		hotplug->lost_events = false;
		tell_listeners(hotplug, NULL, now);
	}
}

static int start_monitor(struct hotplug *hotplug)
{
	/* With "kernel" in place of "udev", we could hear of a node before it had its group, and
	 * fail to open it. */
	hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, "udev");
	if (!hotplug->monitor)
		return -errno;
	for (int i = 0; i < COUNT_OF(subsystems); i++)
		udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, subsystems[i],
								NULL);
	int error = udev_monitor_enable_receiving(hotplug->monitor);
	if (error < 0)
		hotplug->monitor = udev_monitor_unref(hotplug->monitor);
	return error;
}

int hotplug_init(struct hotplug *hotplug, struct loop *loop)
{
	*hotplug = (struct hotplug){.udev = udev_new()};
	if (!hotplug->udev)
		return -ENOMEM;
	int error = start_monitor(hotplug);
	if (error < 0) {
		log_problem("cannot listen to udev: %s", strerror(-error));
		log_problem("what is plugged in later goes unnoticed; allow AF_NETLINK sockets");
		return 0;
	}
	hotplug->watch = (struct loop_watch){.self = hotplug,
					     .fd = udev_monitor_get_fd(hotplug->monitor),
					     .readable = take_events};
	loop_add_watch(loop, &hotplug->watch);
	return 0;
}

void hotplug_listen(struct hotplug *hotplug, struct hotplug_listener listener)
{
	assert(hotplug->listener_count < HOTPLUG_LISTENERS_MAX);
	hotplug->listeners[hotplug->listener_count++] = listener;
}

void hotplug_finish(struct hotplug *hotplug)
{
	hotplug->monitor = udev_monitor_unref(hotplug->monitor);
	hotplug->udev = udev_unref(hotplug->udev);
}

static int by_syspath(const void *a, const void *b)
{
	return strverscmp(udev_device_get_syspath(*(struct udev_device *const *)a),
			  udev_device_get_syspath(*(struct udev_device *const *)b));
}

/* udev_enumerate would also load every parent of every device, which is slow, and would put input10
 * before input9. This lists the devices of one port in the order in which the kernel made them. */
int hotplug_each_device(struct udev *udev, const char *pattern,
			void (*visit)(void *self, struct udev_device *device), void *self)
{
	glob_t links;
	int result = glob(pattern, GLOB_ERR, NULL, &links);
	if (result != 0)
		return result == GLOB_NOMATCH ? 0 : -errno;
	struct udev_device **devices = calloc(links.gl_pathc, sizeof(struct udev_device *));
	size_t count = 0;
	for (size_t i = 0; devices && i < links.gl_pathc; i++) {
		devices[count] = udev_device_new_from_syspath(udev, links.gl_pathv[i]);
		count += devices[count] != NULL;
	}
	globfree(&links);
	if (!devices)
		return -ENOMEM;
	qsort(devices, count, sizeof(struct udev_device *), by_syspath);
	for (size_t i = 0; i < count; i++) {
		if (udev_device_get_devnode(devices[i]))
			visit(self, devices[i]);
		udev_device_unref(devices[i]);
	}
	free(devices);
	return 0;
}

bool hotplug_is_busy(void)
{
	struct udev_queue *queue = udev_queue_new(NULL);
	bool busy = queue && !udev_queue_get_queue_is_empty(queue);
	udev_queue_unref(queue);
	return busy;
}
