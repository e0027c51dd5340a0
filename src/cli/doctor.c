#include "cli/doctor.h"

#include <stdio.h>

#include "cli/commands.h"
#include "kmsnake/platform/service_user.h"

static void present_faults(struct doctor *doctor, const char *path, int faults)
{
	if (!faults)
		return;
	doctor_problem(doctor, "%s has %d %s", path, faults, faults == 1 ? "fault" : "faults");
	doctor_fix("mend what the messages above name; `%s` repeats them",
		   doctor->system ? "sudo kmsnake config --system" : "kmsnake config");
}

static void check_configuration(struct doctor *doctor, const struct startup *startup)
{
	doctor_section("Configuration");
	print_config_files(startup, DOCTOR_INDENT);
	if (startup->config_warnings)
		doctor_note("%d %s above: it may not say what you meant", startup->config_warnings,
			    startup->config_warnings == 1 ? "warning" : "warnings");
	for (int i = 0; i < startup->config_file_count; i++)
		present_faults(doctor, startup->config_files[i].path,
			       startup->config_files[i].faults);
	present_faults(doctor, "the naming of the configuration files", startup->misnamed_files);
	present_faults(doctor, startup->maze_directory.path, startup->maze_directory.faults);
	present_faults(doctor, "the logo", startup->logo_faults);
}

static void present(struct doctor *doctor, const struct diagnosis *diagnosis)
{
	if (diagnosis->status != STORAGE_FINE)
		doctor_diagnosis(doctor, *diagnosis);
	else if (diagnosis->cause[0])
		doctor_note("%s", diagnosis->cause);
}

static void check_state(struct doctor *doctor, struct startup *startup)
{
	struct inspection inspection = inspect_state(startup, doctor->system);
	doctor_section("State");
	inspection_print_files(&inspection, startup, DOCTOR_INDENT);
	present(doctor, &inspection.loading);
	present(doctor, &inspection.saving);
	struct diagnosis pin = startup_pin_diagnosis(startup);
	if (pin.cause[0])
		doctor_diagnosis(doctor, pin);
	struct diagnosis price = startup_price_diagnosis(startup);
	if (price.cause[0])
		doctor_diagnosis(doctor, price);
}

int command_doctor(struct startup *startup, bool system)
{
	struct doctor doctor = {.settings = &startup->settings, .system = system};
	printf("kmsnake %s, for %s\n", KMSNAKE_VERSION, system ? "the service" : "this user");
	if (system && !service_user_is_current())
		doctor_note("not run as the user " SERVICE_USER
			    ", so its access is not judged: that "
			    "needs the package, and sudo");
	check_configuration(&doctor, startup);
	check_state(&doctor, startup); /* before the rest, which use the saved settings */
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
