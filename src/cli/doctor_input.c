#include <errno.h>
#include <string.h>

#include "cli/doctor.h"
#include "kmsnake/platform/device_probe.h"
#include "kmsnake/platform/devices.h"

struct survey {
	int controls, unread;
};

static void note_rules(struct udev_device *device)
{
	const char *matrix = udev_device_get_property_value(device, "LIBINPUT_CALIBRATION_MATRIX");
	if (matrix)
		doctor_note("  a udev rule calibrates it: %s", matrix);
	if (probe_output(device)[0])
		doctor_note("  a udev rule sets WL_OUTPUT: it works only while the game is on %s",
			    probe_output(device));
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
	if (verdict.kind == DEVICE_TOUCHSCREEN)
		note_rules(device);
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
	struct survey survey = {0};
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
		doctor_problem(doctor,
			       "udev is not running: whatever is plugged in later will not work");
		doctor_cure("sudo apt install udev && sudo systemctl start systemd-udevd");
	}
}
