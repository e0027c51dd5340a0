/* The kernel reports most display faults as a bare errno, or as a list with nothing in it. This
 * file turns the result of a failed search into a cause and a fix, for the log and the doctor. */

#include "kmsnake/platform/kms_search.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/system_fixes.h"

static const char *const fixes[KMS_FINE] = {
	[KMS_NO_CARD] = "load a KMS driver: ",
	[KMS_NO_DRIVER] = "load a KMS driver: ",
	[KMS_NO_DISPLAY] = "plug in a display and switch it on; to force a port on, add "
			   "video=HDMI-A-1:1280x720@60D in ",
	[KMS_NO_SUCH_OUTPUT] =
		"plug it in, or change \"output\"; kmsnake doctor lists the connectors",
	[KMS_CANNOT_OPEN] = "the driver's own words are in the kernel's log: sudo dmesg",
	[KMS_NO_PERMISSION] = FIX_JOIN_VIDEO,
	[KMS_HELD] =
		"stop the desktop, boot splash or game that has it, or switch to a free console "
		"with Ctrl+Alt+F3; this names it: sudo kmsnake doctor",
	[KMS_NO_MODE_WORKS] =
		"see sudo dmesg; if memory is short, set a smaller \"mode\", or raise cma= in ",
};

/* What ends the fixes above that are left open. */
static const char *system_part(enum kms_status status)
{
	if (status == KMS_NO_CARD || status == KMS_NO_DRIVER)
		return system_fixes()->load_a_driver;
	if (status == KMS_NO_DISPLAY || status == KMS_NO_MODE_WORKS)
		return system_fixes()->kernel_arguments;
	return "";
}

static void write_cause(char *out, size_t size, const struct kms_search_result *found,
			const struct kms_preference *preference)
{
	const struct kms_card *card = &found->card;
	switch (found->status) {
	case KMS_NO_CARD:
		snprintf(out, size, "no graphics card in %s: no KMS driver is loaded",
			 preference->directory);
		break;
	case KMS_NO_DRIVER:
		snprintf(out, size, "%s (%s) has no outputs: no KMS driver is loaded", card->path,
			 card->driver);
		break;
	case KMS_NO_DISPLAY:
		snprintf(out, size, "no display is connected to %s (%s)", card->path, card->driver);
		break;
	case KMS_NO_SUCH_OUTPUT:
		snprintf(out, size, "no display on output %s; there is one on %s",
			 preference->output, found->output.name);
		break;
	case KMS_NO_PERMISSION:
		snprintf(out, size, "cannot open %s: permission denied", card->path);
		break;
	case KMS_HELD:
		snprintf(out, size, "another program holds the display (%s)", card->path);
		break;
	case KMS_NO_MODE_WORKS:
		snprintf(out, size, "cannot show a picture on %s: %s", found->output.name,
			 strerror(-card->fd));
		break;
	default:
		snprintf(out, size, "cannot open %s: %s", card->path, strerror(-card->fd));
	}
}

struct diagnosis kms_diagnose(const struct kms_search_result *found,
			      const struct kms_preference *preference)
{
	struct diagnosis diagnosis = {.status = found->status};
	snprintf(diagnosis.fix, sizeof(diagnosis.fix), "%s%s", fixes[found->status],
		 system_part(found->status));
	write_cause(diagnosis.cause, sizeof(diagnosis.cause), found, preference);
	return diagnosis;
}

struct diagnosis kms_diagnose_refusal(const struct kms_output *output,
				      const drmModeModeInfo *instead, int error)
{
	const drmModeModeInfo *first = &output->modes[0];
	struct diagnosis diagnosis = {.status = KMS_FINE};
	snprintf(
		diagnosis.cause, sizeof(diagnosis.cause),
		"the driver refuses %dx%d at %u Hz on %s (%s); the game takes %dx%d at %u Hz instead",
		first->hdisplay, first->vdisplay, first->vrefresh, output->name, strerror(-error),
		instead->hdisplay, instead->vdisplay, instead->vrefresh);
	snprintf(diagnosis.fix, sizeof(diagnosis.fix), "%s%s", fixes[KMS_NO_MODE_WORKS],
		 system_part(KMS_NO_MODE_WORKS));
	return diagnosis;
}
