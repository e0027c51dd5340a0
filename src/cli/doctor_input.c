#include <errno.h>
#include <string.h>

#include "cli/doctor.h"
#include "kmsnake/platform/device_probe.h"
#include "kmsnake/platform/devices.h"

struct survey {
	struct doctor *doctor;
	int controls, unread;
};

static bool has_tag(struct udev_device *device, const char *tag)
{
	const char *value = udev_device_get_property_value(device, tag);
	return value && strcmp(value, "1") == 0;
}

/* libinput goes by udev's tags, not by what the node declares. */
static void check_tags(struct doctor *doctor, struct udev_device *device,
		       const struct device_description *description, enum device_kind kind)
{
	const char *matrix = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
	if (matrix)
		doctor_note("  a udev rule calibrates it: %s", matrix);
	if (device_is_absolute_mouse(description) || !udev_device_get_is_initialized(device) ||
	    has_tag(device, "ID_INPUT_TOUCHSCREEN") || has_tag(device, "ID_INPUT_MOUSE"))
		return;
	doctor_problem(doctor, "udev does not tag %s as a %s, so libinput will not read it",
		       udev_device_get_devnode(device), device_kind_name(kind));
	doctor_cure("add a udev rule: ATTRS{name}==\"%s\", ENV{ID_INPUT_TABLET}=\"\", "
		    "ENV{ID_INPUT_JOYSTICK}=\"\", ENV{%s}=\"1\"",
		    description->name,
		    kind == DEVICE_MOUSE ? "ID_INPUT_MOUSE" : "ID_INPUT_TOUCHSCREEN");
}

static void look_at(void *self, struct udev_device *device)
{
	struct survey *survey = self;
	const char *path = udev_device_get_devnode(device);
	struct probe probe;
	int error = probe_open(&probe, device);
	if (error < 0) {
		doctor_note("%s: not read: %s", path, strerror(-error));
		survey->unread += error != -ENODEV;
		return;
	}
	probe_close(&probe);

	const char *exclusion = probe_exclusion(device);
	struct device_verdict verdict = exclusion
						? (struct device_verdict){DEVICE_IGNORED, exclusion}
						: device_classify(&probe.description);
	doctor_note("%s \"%s\": %s, because %s", path, probe.description.name,
		    device_kind_name(verdict.kind), verdict.reason);
	survey->controls += verdict.kind != DEVICE_IGNORED;
	if (verdict.kind == DEVICE_TOUCHSCREEN || verdict.kind == DEVICE_MOUSE)
		check_tags(survey->doctor, device, &probe.description, verdict.kind);
}

static void check_permission(struct doctor *doctor)
{
	struct diagnosis diagnosis;
	if (devices_may_read(&diagnosis))
		return;
	if (doctor->system) {
		doctor_note("%s; use sudo to see the service's controls", diagnosis.cause);
	} else {
		doctor_problem(doctor, "%s", diagnosis.cause);
		doctor_cure("%s", diagnosis.cure);
	}
}

void doctor_check_input(struct doctor *doctor)
{
	doctor_section("Controls");
	struct survey survey = {.doctor = doctor};
	struct udev *udev = udev_new();
	int error = udev ? probe_each_node(udev, look_at, &survey) : -ENOMEM;
	udev_unref(udev);
	if (error < 0) {
		doctor_problem(doctor, "cannot list the controls: %s", strerror(-error));
		doctor_cure("check that /sys is mounted");
	} else if (survey.controls == 0 && survey.unread == 0) {
		doctor_note("no control is plugged in; the game takes one at any time");
	}

	check_permission(doctor);
	if (!probe_udev_is_running()) {
		doctor_problem(doctor, "udev is not running: touchscreens, mice and whatever is "
				       "plugged in later will not work");
		doctor_cure("sudo apt install udev && sudo systemctl start systemd-udevd");
	}
}
