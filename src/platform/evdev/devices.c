/* The kernel gives each input device a node, /dev/input/eventN, and one product may be several
 * devices. Nodes come and go at any time, and their numbers are used again. This file keeps the
 * list of nodes in step with udev, knows each by its path in sysfs, and decides when each is read.
 * docs/evdev.md follows one press through it. */

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/log.h"
#include "readers.h"

/* After a console switch, logind lends the pads to the new session a moment later. */
#define OPEN_TRIES 4
#define RETRY_MS 250

static struct device_node *find_node(struct devices *devices, const char *syspath)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct device_node *node = &devices->nodes[i];
		if (node->id && strcmp(node->syspath, syspath) == 0)
			return node;
	}
	return NULL;
}

static struct device_node *new_node(struct devices *devices, const char *syspath)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct device_node *node = &devices->nodes[i];
		if (node->id)
			continue;
		*node = (struct device_node){
			.id = ++devices->last_id, .fd = -1, .grab_by = TIME_NEVER};
		snprintf(node->syspath, sizeof(node->syspath), "%s", syspath);
		return node;
	}
	devices->ran_out_of_room = true;
	log_problem("%s is left out: the game reads %d controls at most", syspath,
		    CONTROLS_DEVICES_MAX);
	log_problem("hide those that it does not need with the udev property "
		    "LIBINPUT_IGNORE_DEVICE");
	return NULL;
}

/* The core is told first, so that it releases whatever this device was holding. The kernel does
 * queue releases at an unplug, but read() then fails with ENODEV even if events are waiting. */
static void forget(struct devices *devices, struct device_node *node, int64_t now)
{
	if (node->announced) {
		node_report(devices, node,
			    (struct device_event){.time = now, .kind = DEVICE_EVENT_REMOVED});
		log_verbose("control: /dev/input%s: unplugged", strrchr(node->syspath, '/'));
	}
	node_close(devices, node);
	node->id = 0;
}

static void try_to_open(struct devices *devices, struct device_node *node,
			struct udev_device *device, int64_t now)
{
	node->retry_at = TIME_NEVER;
	int result = node_open(devices, node, device, now);
	if (result == 0)
		return;
	bool is_fault = result < 0 && result != -ENODEV;
	if (is_fault && ++node->failed_opens < OPEN_TRIES) {
		node->retry_at = now + RETRY_MS * node->failed_opens;
		return;
	}
	if (is_fault) {
		struct diagnosis diagnosis =
			devices_diagnose(udev_device_get_devnode(device), result);
		log_diagnosis(&diagnosis);
	}
	forget(devices, node, now);
}

static void consider(struct devices *devices, struct udev_device *device, int64_t now)
{
	const char *syspath = udev_device_get_syspath(device);
	const char *action = udev_device_get_action(device);
	struct device_node *node = find_node(devices, syspath);
	if ((action && strcmp(action, "remove") == 0) || probe_exclusion(device)) {
		if (node)
			forget(devices, node, now);
		return;
	}

	/* The kernel makes a node before udev has run its rules. Until then the node has neither
	 * its properties nor its group, so only root could open it. An event will follow. Where
	 * udev does not run, there is nothing to wait for. */
	bool is_set_up = udev_device_get_is_initialized(device) || !probe_udev_is_running();
	if (!node && is_set_up && !devices->suspended)
		node = new_node(devices, syspath);
	if (!node)
		return;
	node->listed = true;
	if (node->fd < 0 && !devices->suspended)
		try_to_open(devices, node, device, now);
}

struct listing {
	struct devices *devices;
	int64_t now;
};

static void consider_listed(void *self, struct udev_device *device)
{
	const struct listing *listing = self;
	consider(listing->devices, device, listing->now);
}

/* Brings the list into line with sysfs: at the start, after a console switch, and whenever udev's
 * events may have been lost. */
static void enumerate(struct devices *devices, int64_t now)
{
	devices->ran_out_of_room = false;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
		devices->nodes[i].listed = false;
	int error =
		probe_each_node(devices->udev, consider_listed, &(struct listing){devices, now});
	if (error < 0) {
		log_problem("cannot list the controls: %s", strerror(-error));
		log_problem("check that /sys is mounted, and plug them in again");
		return;
	}
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		if (devices->nodes[i].id && !devices->nodes[i].listed)
			forget(devices, &devices->nodes[i], now);
	}
}

static void changed(void *self, struct udev_device *device, int64_t now)
{
	if (!device)
		enumerate(self, now);
	else if (probe_is_event_node(device))
		consider(self, device, now);
}

static void retry(struct devices *devices, struct device_node *node, int64_t now)
{
	struct udev_device *device = udev_device_new_from_syspath(devices->udev, node->syspath);
	if (device)
		try_to_open(devices, node, device, now);
	else
		forget(devices, node, now);
	udev_device_unref(device);
}

/* libinput has one descriptor for all its nodes. We also list each of those nodes with no events,
 * since poll() reports POLLHUP without being asked, and not every version of libinput says when a
 * device has gone. */
static int descriptors(void *self, struct pollfd *out, int room)
{
	const struct devices *devices = self;
	int count = 0;
	if (devices->libinput && count < room)
		out[count++] = (struct pollfd){.fd = libinput_reader_fd(devices), .events = POLLIN};
	for (int i = 0; i < CONTROLS_DEVICES_MAX && count < room; i++) {
		const struct device_node *node = &devices->nodes[i];
		if (node->id && node->fd >= 0)
			out[count++] =
				(struct pollfd){.fd = node->fd, .events = node->evdev ? POLLIN : 0};
	}
	return count;
}

/* udev says nothing more of a node that was left out, so the list is read again. */
static bool has_room_again(const struct devices *devices)
{
	for (int i = 0; devices->ran_out_of_room && i < CONTROLS_DEVICES_MAX; i++) {
		if (!devices->nodes[i].id)
			return true;
	}
	return false;
}

/* Both libraries read events from the kernel in batches. poll() knows nothing of those that wait in
 * a library's queue, so with a backlog the loop must not sleep. */
static int64_t deadline(const void *self)
{
	const struct devices *devices = self;
	int64_t earliest =
		devices->libinput_has_backlog || has_room_again(devices) ? 0 : TIME_NEVER;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct device_node *node = &devices->nodes[i];
		int64_t due = node->has_backlog ? 0 : time_earlier(node->retry_at, node->grab_by);
		if (node->id)
			earliest = time_earlier(earliest, due);
	}
	return earliest;
}

static bool is_ready(const struct pollfd *polled, int count, int fd)
{
	for (int i = 0; i < count; i++) {
		if (polled[i].fd == fd && polled[i].revents)
			return true;
	}
	return false;
}

static void serve(struct devices *devices, struct device_node *node, int64_t now)
{
	if (node->evdev ? evdev_reader_read(devices, node) < 0 : node_is_unplugged(node))
		forget(devices, node, now);
}

static void dispatch(void *self, const struct pollfd *polled, int count, int64_t now)
{
	struct devices *devices = self;
	if (devices->libinput_has_backlog || is_ready(polled, count, libinput_reader_fd(devices)))
		libinput_reader_read(devices);
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct device_node *node = &devices->nodes[i];
		if (!node->id)
			continue;
		if (node->retry_at <= now)
			retry(devices, node, now);
		else if (node->has_backlog || is_ready(polled, count, node->fd))
			serve(devices, node, now);
		keys_grab_when_due(node, now);
	}
	if (has_room_again(devices))
		enumerate(devices, now);
}

void devices_start(struct devices *devices, struct loop *loop, struct hotplug *hotplug,
		   const char *connector, struct devices_options options)
{
	*devices = (struct devices){.udev = hotplug->udev, .options = options};
	snprintf(devices->output, sizeof(devices->output), "%s", connector);
	/* The udev monitor is running already. A device that is plugged in now may be seen twice,
	 * which does no harm, but it cannot be missed. */
	hotplug_listen(hotplug, (struct hotplug_listener){
					.subsystem = "input", .self = devices, .changed = changed});
	loop_add(loop, (struct loop_source){.self = devices,
					    .descriptors = descriptors,
					    .deadline = deadline,
					    .dispatch = dispatch});
	enumerate(devices, clock_now());
}

void devices_set_output(struct devices *devices, const char *connector, int64_t now)
{
	if (strncmp(devices->output, connector, sizeof(devices->output) - 1) == 0)
		return;
	snprintf(devices->output, sizeof(devices->output), "%s", connector);
	bool may_take_one_back = devices->left_out_touchscreen;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct device_node *node = &devices->nodes[i];
		if (node->id && node_is_on_other_output(devices, node)) {
			devices->left_out_touchscreen = true;
			forget(devices, node, now);
		}
	}
	if (may_take_one_back)
		enumerate(devices, now);
}

/* evdev knows nothing of virtual consoles. A node that stayed open would go on giving us keys, such
 * as a password that is typed on another console, and a grab would keep them from it. */
void devices_suspend(struct devices *devices, int64_t now)
{
	devices->suspended = true;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct device_node *node = &devices->nodes[i];
		if (!node->id)
			continue;
		node_report(devices, node,
			    (struct device_event){.time = now, .kind = DEVICE_EVENT_SUSPENDED});
		node_close(devices, node);
	}
}

void devices_resume(struct devices *devices, int64_t now)
{
	bool was_suspended = devices->suspended;
	devices->suspended = false;
	if (was_suspended && devices->udev)
		enumerate(devices, now);
}

void devices_finish(struct devices *devices)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		if (devices->nodes[i].id)
			node_close(devices, &devices->nodes[i]);
		devices->nodes[i].id = 0;
	}
	libinput_reader_finish(devices);
}
