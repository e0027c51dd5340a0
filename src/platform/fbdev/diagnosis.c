/* fbdev reports a fault as a bare errno, or as a mode that we cannot draw in. This file turns the
 * result of a failed search into a cause and a fix, for the log and the doctor. */

#include "kmsnake/platform/fbdev_search.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/system_fixes.h"

static const char *const fixes[FBDEV_FINE] = {
	[FBDEV_NONE] = "load the panel's driver; for a display on a graphics card, "
		       "leave --backend and \"output\" at auto",
	[FBDEV_NO_SUCH_OUTPUT] = "change \"output\"; kmsnake doctor lists the framebuffers",
	[FBDEV_UNSUITABLE] = "give it a true-colour mode: sudo fbset -depth 16, or for vesafb, "
			     "vga=0x317 on the kernel's command line",
	[FBDEV_CANNOT_OPEN] = "see what the driver says in sudo dmesg",
	[FBDEV_NO_PERMISSION] = FIX_JOIN_VIDEO,
};

static void write_cause(char *out, size_t size, const struct framebuffer *found,
			const struct fbdev_preference *preference)
{
	switch (found->status) {
	case FBDEV_NONE:
		snprintf(out, size, "no framebuffer in %s, other than a graphics card's",
			 preference->device_directory);
		break;
	case FBDEV_NO_SUCH_OUTPUT:
		snprintf(out, size, "no display on output %s; there is one on %s",
			 preference->output, found->name);
		break;
	case FBDEV_UNSUITABLE:
		snprintf(out, size, "cannot draw on %s (%s): %s", found->path, found->driver,
			 found->unusable);
		break;
	case FBDEV_NO_PERMISSION:
		snprintf(out, size, "cannot open %s: permission denied", found->path);
		break;
	default:
		snprintf(out, size, "cannot use %s: %s", found->path, strerror(-found->fd));
	}
}

struct diagnosis fbdev_diagnose(const struct framebuffer *found,
				const struct fbdev_preference *preference)
{
	struct diagnosis diagnosis = {.status = found->status};
	snprintf(diagnosis.fix, sizeof(diagnosis.fix), "%s", fixes[found->status]);
	write_cause(diagnosis.cause, sizeof(diagnosis.cause), found, preference);
	return diagnosis;
}
