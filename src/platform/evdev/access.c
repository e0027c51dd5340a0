/* Whoever can read a keyboard's node sees every password that is typed on it. So the kernel makes
 * the nodes for root alone, and udev then gives them to the "input" group. This file works out
 * which step is missing when a node does not open, and what to do about it. */

#include <errno.h>
#include <glob.h>
#include <grp.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kmsnake/platform/device_probe.h"
#include "kmsnake/platform/devices.h"

/* The group whose members may read the node, or NULL. */
static const char *reading_group(const char *path)
{
	struct stat status;
	if (stat(path, &status) != 0 || status.st_gid == 0 || !(status.st_mode & S_IRGRP))
		return NULL;
	const struct group *group = getgrgid(status.st_gid);
	return group ? group->gr_name : "input";
}

struct diagnosis devices_diagnose(const char *path, int error)
{
	struct diagnosis diagnosis;
	snprintf(diagnosis.cause, sizeof(diagnosis.cause), "cannot read %s: %s", path,
		 error == -EACCES ? "permission denied" : strerror(-error));

	/* EACCES comes from the node's owner and mode. EPERM comes from the device filter of a
	 * service or container, which no group can get past. */
	const char *fix = "unplug it and plug it in again; dmesg may say more";
	if (error == -EPERM)
		fix = "allow input devices in the service or container: DeviceAllow=char-input r";
	else if (error == -ENOENT)
		fix = "give this service or container the machine's /dev/input";
	else if (error == -EACCES && probe_udev_is_running())
		fix = "remove the udev rule that keeps it from the \"input\" group";
	else if (error == -EACCES)
		fix = "start udev, which gives it to the \"input\" group: sudo apt install udev";

	const char *group = error == -EACCES ? reading_group(path) : NULL;
	if (group)
		snprintf(diagnosis.fix, sizeof(diagnosis.fix),
			 "join the \"%s\" group and log in again: sudo usermod -aG %s $USER", group,
			 group);
	else
		snprintf(diagnosis.fix, sizeof(diagnosis.fix), "%s", fix);
	return diagnosis;
}

/* One readable node proves nothing: the user at the console gets an ACL on whatever udev takes for
 * a joystick, but not on keyboards. One node that nobody may read proves nothing either, because a
 * program that remaps a device may hide the original in that way. */
bool devices_may_read(struct diagnosis *diagnosis)
{
	glob_t nodes;
	if (glob("/dev/input/event*", 0, NULL, &nodes) != 0)
		return true;
	bool any_allowed = false;
	bool any_refused = false;
	bool lacks_group = false;
	for (size_t i = 0; i < nodes.gl_pathc && !lacks_group; i++) {
		const char *path = nodes.gl_pathv[i];
		int error = access(path, R_OK) == 0 ? 0 : -errno;
		any_allowed |= error == 0;
		if (error == 0 || error == -ENOENT)
			continue;
		any_refused = true;
		lacks_group = error == -EACCES && reading_group(path);
		*diagnosis = devices_diagnose(path, error);
	}
	globfree(&nodes);
	return !lacks_group && (any_allowed || !any_refused);
}
