#include <stdio.h>

#include "cli/commands.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/report.h"

#define ORIGIN_COLUMN 32

static const char *origin_name(const struct startup *startup, enum setting setting)
{
	switch (settings_origin(&startup->settings, setting)) {
	case ORIGIN_STATE:
		return inspected_path(startup);
	case ORIGIN_FILE:
		return startup->given_by[setting];
	case ORIGIN_COMMAND_LINE:
		return "command line";
	default:
		return setting == SETTING_LANGUAGE ? "default, from the locale" : "default";
	}
}

static void print_setting(const struct startup *startup, enum setting setting)
{
	const struct setting_value *value = settings_get(&startup->settings, setting);
	char text[SETTING_FORMAT_SIZE] = "(hidden)";
	if (setting != SETTING_OPERATOR_PIN || value->number != PIN_SET)
		setting_format(setting, value, &startup->names, text);
	int width = printf("%s = %s", setting_key(setting), text);
	printf("%*s# %s\n", max_int(ORIGIN_COLUMN - width, 2), "", origin_name(startup, setting));
}

int command_config(struct startup *startup, bool system)
{
	struct inspection inspection = inspect_state(startup, system);
	log_diagnosis(&inspection.loading);
	print_config_files(startup, "# ");
	inspection_print_files(&inspection, startup, "# ");
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		print_setting(startup, setting);
	return startup->config_faults.count ? STATUS_FAILURE : STATUS_FINE;
}

int command_export(struct startup *startup, bool system)
{
	struct inspection inspection = inspect_state(startup, system);
	log_diagnosis(&inspection.loading);
	if (!startup->state_source[0] && inspection.loading.status != STORAGE_FINE)
		return STATUS_FAILURE;
	if (inspection.service_has_state)
		log_problem("%s", SERVICE_STATE_HINT);
	report_print_export(stdout, &startup->settings, false);
	return startup->config_faults.count ? STATUS_FAILURE : STATUS_FINE;
}
