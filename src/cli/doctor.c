#include "cli/doctor.h"

#include <stdarg.h>
#include <stdio.h>

#include "cli/commands.h"
#include "kmsnake/platform/service_user.h"

#define INDENT "  "

void doctor_section(const char *title)
{
	printf("\n%s\n", title);
	fflush(stdout); /* a look at a device can hang, and this shows which */
}

void doctor_note(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	fputs(INDENT, stdout);
	vprintf(format, arguments);
	putchar('\n');
	va_end(arguments);
}

void doctor_service_denied(struct doctor *doctor, const char *device, const char *group)
{
	if (!service_user_is_current()) {
		doctor_note("this user may not open %s; use sudo to see what the service can",
			    device);
		return;
	}
	doctor_problem(doctor, "the service may not open %s", device);
	doctor_cure("udev must give that to the \"%s\" group: look for a rule in /etc/udev/rules.d "
		    "that does otherwise",
		    group);
}

static void present_faults(struct doctor *doctor, const char *path, int faults)
{
	if (!faults)
		return;
	doctor_problem(doctor, "%s has %d %s", path, faults, faults == 1 ? "fault" : "faults");
	doctor_cure("mend what the messages above name; `%s` repeats them",
		    doctor->system ? "sudo kmsnake config --system" : "kmsnake config");
}

static void check_configuration(struct doctor *doctor, const struct setup *setup)
{
	doctor_section("Configuration");
	print_config_files(setup, INDENT);
	if (setup->config_warnings)
		doctor_note("%d %s above: it may not say what you meant", setup->config_warnings,
			    setup->config_warnings == 1 ? "warning" : "warnings");
	for (int i = 0; i < setup->config_file_count; i++)
		present_faults(doctor, setup->config_files[i].path, setup->config_files[i].faults);
	present_faults(doctor, setup->maze_folder.path, setup->maze_folder.faults);
}

static void present(struct doctor *doctor, const struct diagnosis *diagnosis)
{
	if (diagnosis->status != STORAGE_FINE) {
		doctor_problem(doctor, "%s", diagnosis->cause);
		doctor_cure("%s", diagnosis->cure);
	} else if (diagnosis->cause[0]) {
		doctor_note("%s", diagnosis->cause);
	}
}

static void check_state(struct doctor *doctor, struct setup *setup)
{
	struct inspection inspection = inspect_state(setup, doctor->system);
	doctor_section("State");
	inspection_print_files(&inspection, setup, INDENT);
	present(doctor, &inspection.loading);
	present(doctor, &inspection.saving);
	struct diagnosis pin = setup_pin_diagnosis(setup);
	if (pin.cause[0]) {
		doctor_problem(doctor, "%s", pin.cause);
		doctor_cure("%s", pin.cure);
	}
}

int command_doctor(struct setup *setup, bool system)
{
	struct doctor doctor = {.settings = &setup->settings, .system = system};
	printf("kmsnake %s, for %s\n", KMSNAKE_VERSION, system ? "the service" : "this user");
	if (system && !service_user_is_current())
		doctor_note("not run as the user " SERVICE_USER
			    ", so its access is not judged: that "
			    "needs the package, and sudo");
	check_configuration(&doctor, setup);
	check_state(&doctor, setup); /* before the rest, which use the saved settings */
	doctor_check_display(&doctor);
	doctor_check_input(&doctor);
	doctor_check_sound(&doctor);
	if (!doctor.problems) {
		printf("\nNo problem found.\n");
		return STATUS_FINE;
	}
	printf("\n%d %s found.\n", doctor.problems, doctor.problems == 1 ? "problem" : "problems");
	return STATUS_FAILURE;
}
