#include <errno.h>
#include <string.h>

#include "cli/doctor.h"
#include "kmsnake/platform/device_probe.h"
#include "kmsnake/platform/devices.h"

struct survey {
	int controls, unread;
	struct controls plugged; /* as the game would see them */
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

static void plug_in(struct survey *survey, const struct device_description *description)
{
	struct input inputs[CONTROLS_INPUTS_MAX];
	struct device_event event = {.kind = DEVICE_EVENT_ADDED,
				     .device = ++survey->controls,
				     .description = description};
	controls_feed(&survey->plugged, &event, inputs);
	struct device_ref ref = controls_device_ref(&survey->plugged, event.device);
	char name[DEVICE_REF_SIZE];
	device_ref_format(&ref, name);
	doctor_note("  a binding names it as CONTROL@%s", name);
}

static void check_coin(struct doctor *doctor, struct survey *survey)
{
	struct controls_options options = survey->plugged.options;
	settings_fill_keymap(doctor->settings, &options.keymap);
	controls_configure(&survey->plugged, &options);
	enum coin_status coin = controls_coin_status(&survey->plugged);
	if (settings_number(doctor->settings, SETTING_COINS_PER_GAME) == 0 || coin == COIN_KNOWN)
		return;
	if (coin == COIN_GUESSED) { /* never on a kiosk */
		doctor_note(
			"the coin switch is a guess, so a visitor's keyboard or pad may earn credits; in the operator's menu, choose Machine, then Set up the coin");
	} else if (survey->unread == 0 && settings_know_coin(doctor->settings)) {
		doctor_problem(doctor, "the device of a coin switch is not plugged in");
		doctor_fix(
			"plug it in where it was; or in the operator's menu, choose Machine, then Set up the coin");
	}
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
	if (verdict.kind != DEVICE_IGNORED)
		plug_in(survey, &probe.description);
	if (verdict.kind == DEVICE_TOUCHSCREEN)
		note_rules(device);
}

static void check_permission(struct doctor *doctor)
{
	struct diagnosis diagnosis;
	if (devices_may_read(&diagnosis))
		return;
	if (doctor->system) {
		doctor_note("%s", diagnosis.cause);
		doctor_service_denied(doctor, "the controls", "input");
	} else {
		doctor_diagnosis(doctor, diagnosis);
	}
}

void doctor_check_input(struct doctor *doctor)
{
	doctor_section("Controls");
	struct survey survey = {0};
	controls_init(&survey.plugged);
	struct udev *udev = udev_new();
	int error = udev ? probe_each_node(udev, look_at, &survey) : -ENOMEM;
	udev_unref(udev);
	if (error < 0) {
		doctor_problem(doctor, "cannot list the controls: %s", strerror(-error));
		doctor_fix("check that /sys is mounted");
	} else if (survey.controls == 0 && survey.unread == 0) {
		doctor_note("no control is plugged in; the game takes one at any time");
	}

	check_coin(doctor, &survey);
	check_permission(doctor);
	if (!probe_udev_is_running()) {
		doctor_problem(doctor,
			       "udev is not running: whatever is plugged in later will not work");
		doctor_fix("sudo apt install udev && sudo systemctl start systemd-udevd");
	}
}
