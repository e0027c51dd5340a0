#include <errno.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"
#include "readers.h"

/* A grab would keep a Picade's or a remote's power key from logind. Every full keyboard declares
 * that key, whether it has one or not. */
static bool may_grab(const struct device_description *device)
{
	bool has_console_keys = device_has_key(device, KEY_UP) || device_has_key(device, KEY_ENTER);
	return device_can_type(device) || (has_console_keys && !device_has_key(device, KEY_POWER));
}

static bool give_reader(struct devices *devices, struct device_node *node, struct probe *probe,
			struct udev_device *device, enum device_kind kind)
{
	/* libinput would wait two seconds for udev's tags, and then refuse the node. */
	bool has_tags = udev_device_get_is_initialized(device);
	const char *path = udev_device_get_devnode(device);
	if (device_is_absolute_mouse(&probe->description))
		absolute_mouse_init(&node->absolute_mouse, device);
	bool is_for_libevdev = kind == DEVICE_PAD || node->absolute_mouse.is_one;
	if (!is_for_libevdev && has_tags && libinput_reader_add(devices, node, path, kind)) {
		libevdev_free(probe->evdev);
		return true;
	}

	/* Keys need nothing of libinput's, so they work even where it will not have them. */
	if (is_for_libevdev || (kind != DEVICE_TOUCHSCREEN && kind != DEVICE_MOUSE)) {
		node->evdev = probe->evdev;
		libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
		return true;
	}
	if (!node_is_unplugged(node)) {
		log_problem("libinput does not take %s (%s) for a %s", path,
			    probe->description.name, device_kind_name(kind));
		log_problem("%s", has_tags ? "kmsnake doctor shows what udev makes of it"
					   : "it needs udev: sudo apt install udev");
	}
	return false;
}

int node_open(struct devices *devices, struct device_node *node, struct udev_device *device,
	      int64_t now)
{
	struct probe probe;
	int error = probe_open(&probe, device);
	if (error < 0)
		return error;

	enum device_kind kind = device_classify(&probe.description).kind;
	const char *path = udev_device_get_devnode(device);
	node->fd = probe.fd;
	if (kind == DEVICE_IGNORED || !give_reader(devices, node, &probe, device, kind)) {
		log_verbose("control: %s: ignored: %s", path, probe.description.name);
		node->fd = -1;
		probe_close(&probe);
		return 1;
	}

	node->wants_grab = devices->options.grab_keyboards && may_grab(&probe.description);
	keys_grab_when_idle(node);
	node->announced = true;
	node_report(devices, node,
		    (struct device_event){.time = now,
					  .kind = DEVICE_EVENT_ADDED,
					  .description = &probe.description});
	log_verbose("control: %s: %s: %s", path, device_kind_name(kind), probe.description.name);
	return 0;
}

void node_close(struct devices *devices, struct device_node *node)
{
	libinput_reader_remove(devices, node);
	libevdev_free(node->evdev);
	if (node->fd >= 0)
		close(node->fd);
	node->evdev = NULL;
	node->fd = -1;
	node->has_backlog = false;
	node->wants_grab = false;
	node->absolute_mouse.is_one = false;
	node->modifiers = 0;
	node->failed_opens = 0;
	node->retry_at = TIME_NEVER;
}

bool node_is_unplugged(const struct device_node *node)
{
	int version;
	return ioctl(node->fd, EVIOCGVERSION, &version) < 0 && errno == ENODEV;
}
