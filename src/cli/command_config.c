#include <stdio.h>

#include "cli/commands.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/report.h"

#define ORIGIN_COLUMN 32

static const char *origin_name(const struct setup *setup, enum setting setting)
{
	switch (settings_origin(&setup->settings, setting)) {
	case ORIGIN_STATE:
		return inspected_path(setup);
	case ORIGIN_FILE:
		return setup->given_by[setting];
	case ORIGIN_COMMAND_LINE:
		return "command line";
	default:
		return setting == SETTING_LANGUAGE ? "default, from the locale" : "default";
	}
}

static void print_setting(const struct setup *setup, enum setting setting)
{
	const struct setting_value *value = settings_get(&setup->settings, setting);
	char text[SETTING_FORMAT_SIZE] = "(hidden)";
	if (setting != SETTING_OPERATOR_PIN || value->number != PIN_SET)
		setting_format(setting, value, &setup->names, text);
	int width = printf("%s = %s", setting_key(setting), text);
	printf("%*s# %s\n", max_int(ORIGIN_COLUMN - width, 2), "", origin_name(setup, setting));
}

int command_config(struct setup *setup, bool system)
{
	struct inspection inspection = inspect_state(setup, system);
	log_diagnosis(&inspection.loading);
	print_config_files(setup, "# ");
	inspection_print_files(&inspection, setup, "# ");
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		print_setting(setup, setting);
	return setup->config_faults.count ? STATUS_FAILURE : STATUS_FINE;
}

int command_export(struct setup *setup, bool system)
{
	struct inspection inspection = inspect_state(setup, system);
	log_diagnosis(&inspection.loading);
	if (!setup->state_source[0] && inspection.loading.status != STORAGE_FINE)
		return STATUS_FAILURE;
	if (inspection.service_has_state)
		log_problem("%s", SERVICE_STATE_HINT);
	report_print_export(stdout, &setup->settings, false);
	return setup->config_faults.count ? STATUS_FAILURE : STATUS_FINE;
}
