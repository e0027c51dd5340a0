#include <string.h>
#include <unistd.h>

#include "cli/doctor.h"
#include "kmsnake/platform/fbdev_search.h"

static void describe(const struct framebuffer *framebuffer)
{
	if (framebuffer->status == FBDEV_FINE)
		doctor_note("%s: %s, %dx%d at %u bits", framebuffer->path, framebuffer->driver,
			    framebuffer->layout.size.x, framebuffer->layout.size.y,
			    framebuffer->mode.bits_per_pixel);
	else
		doctor_note("%s: %s; %s", framebuffer->path, framebuffer->driver,
			    framebuffer->unusable ? framebuffer->unusable
						  : strerror(-framebuffer->fd));
}

static void describe_choice(const struct doctor *doctor, const struct framebuffer *found)
{
	struct point size = found->layout.size;
	doctor_note("the game takes the framebuffer %s at %dx%d", found->name, size.x, size.y);
	int rotation = fbcon_rotation(FBCON_ROTATE_PATH);
	if (rotation)
		doctor_note("the kernel's console is turned by %d degrees", rotation);
	struct point wanted = settings_get(doctor->settings, SETTING_MODE)->pair;
	if (wanted.x && !point_equal(wanted, size))
		doctor_note("\"mode\" does not apply: a framebuffer keeps the mode that it has");
	if (!fbdev_is_fbtft(found))
		return;
	doctor_note("its driver sends about 20 frames a second, so smooth = auto is off");
	doctor_note("a DRM driver is faster; on Raspberry Pi OS, for a Waveshare 3.5\", that is");
	doctor_note("  dtoverlay=piscreen,speed=18000000,drm");
}

bool doctor_check_framebuffers(struct doctor *doctor, bool kms_has_none)
{
	struct fbdev_preference preference = fbdev_preference_of(doctor->settings);
	struct framebuffer found;
	fbdev_search(&found, &preference, describe);
	if (found.status == FBDEV_FINE)
		close(found.fd);
	if (!fbdev_replaces_kms(found.status, preference.output, kms_has_none)) {
		if (found.status == FBDEV_FINE)
			doctor_note("to play on that framebuffer instead, set output = %s",
				    fbdev_is_fbtft(&found) ? found.driver : found.name);
		return false;
	}

	if (found.status == FBDEV_FINE)
		describe_choice(doctor, &found);
	else if (found.status == FBDEV_NO_PERMISSION && doctor->system)
		doctor_service_denied(doctor, found.path, "video");
	else
		doctor_diagnosis(doctor, fbdev_diagnose(&found, &preference));
	return true;
}
