/* CEC is a slow bus inside the HDMI cable, over which a television can pass on the keys of its
 * remote. The kernel makes a /dev/cecN for each adapter and, with CONFIG_MEDIA_CEC_RC, an evdev
 * node for those keys. But a television sends them to a logical address, so the node is silent
 * until a program has claimed one. This file does that, and closes the adapter again: the
 * configuration outlives the descriptor, and the kernel claims the address again whenever the
 * television comes back.
 *
 * Nothing here sends <Active Source>, which would switch the television's input. */

#include "kmsnake/platform/devices.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/cec.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "kmsnake/platform/log.h"

/* Returns 1 if it did, 0 if the adapter is not ours to configure, or a negative errno. */
static int configure(int fd)
{
	struct cec_caps adapter;
	struct cec_log_addrs present;
	if (ioctl(fd, CEC_ADAP_G_CAPS, &adapter) < 0 ||
	    ioctl(fd, CEC_ADAP_G_LOG_ADDRS, &present) < 0)
		return -errno;
	/* Without this capability the driver chooses its addresses itself. If there are addresses
	 * already, another program has configured the adapter, and it is left as it is. */
	if (!(adapter.capabilities & CEC_CAP_LOG_ADDRS) || present.num_log_addrs > 0)
		return 0;

	struct cec_log_addrs playback = {
		.cec_version = CEC_OP_CEC_VERSION_2_0,
		.num_log_addrs = 1,
		.vendor_id = CEC_VENDOR_ID_NONE,
		/* Without this the keys go only to programs that read CEC messages. */
		.flags = CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU,
		.osd_name = "Snake",
		.primary_device_type = {CEC_OP_PRIM_DEVTYPE_PLAYBACK},
		.log_addr_type = {CEC_LOG_ADDR_TYPE_PLAYBACK},
		.all_device_types = {CEC_OP_ALL_DEVTYPE_PLAYBACK},
	};
	if (ioctl(fd, CEC_ADAP_S_LOG_ADDRS, &playback) == 0)
		return 1;
	return errno == EBUSY ? 0 : -errno; /* another program has it, or was quicker */
}

static void consider(struct udev_device *device)
{
	const char *path = udev_device_get_devnode(device);
	if (!path)
		return;
	/* A blocking descriptor would wait while the kernel polls the bus for a free address. */
	int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
	int result = fd < 0 ? -errno : configure(fd);
	if (fd >= 0)
		close(fd);
	if (result > 0) {
		log_verbose("cec: %s: set up as a playback device", path);
	} else if (result < 0 && result != -ENOENT && result != -ENXIO && result != -ENODEV) {
		log_problem("cannot set up %s: %s", path, strerror(-result));
		log_problem("for a television's remote, run: sudo cec-ctl -d %s --playback", path);
	}
}

/* A node that udev has not finished with lacks its group. An event will follow. */
static void consider_listed(void *self, struct udev_device *device)
{
	(void)self;
	if (udev_device_get_is_initialized(device))
		consider(device);
}

static void enumerate(struct udev *udev)
{
	hotplug_each_device(udev, "/sys/bus/cec/devices/cec*", consider_listed, NULL);
}

static void changed(void *udev, struct udev_device *device, int64_t now)
{
	(void)now;
	if (device)
		consider(device);
	else
		enumerate(udev);
}

void cec_start(struct hotplug *hotplug)
{
	hotplug_listen(hotplug, (struct hotplug_listener){.subsystem = "cec",
							  .self = hotplug->udev,
							  .changed = changed});
	enumerate(hotplug->udev);
}
