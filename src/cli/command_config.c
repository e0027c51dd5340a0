#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "kmsnake/platform/log.h"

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

/* The menu saves a value that was changed back, too. The default language is not the same on
 * every machine, and the service turns `kiosk` on for itself. */
static bool was_changed(const struct setup *setup, enum setting setting, const char *text)
{
	const struct settings *settings = &setup->settings;
	enum origin origin = settings_origin(settings, setting);
	if (origin == ORIGIN_COMMAND_LINE && setting == SETTING_KIOSK)
		return false;
	if (origin != ORIGIN_STATE || setting == SETTING_LANGUAGE)
		return origin != ORIGIN_DEFAULT;
	char usual[SETTING_FORMAT_SIZE];
	setting_format(setting, &settings->layers[ORIGIN_DEFAULT].values[setting], &setup->names,
		       usual);
	return strcmp(text, usual) != 0;
}

static void export_setting(const struct setup *setup, enum setting setting)
{
	const struct setting_value *value = settings_get(&setup->settings, setting);
	char text[SETTING_FORMAT_SIZE];
	setting_format(setting, value, &setup->names, text);
	if (setting == SETTING_OPERATOR_PIN || !was_changed(setup, setting, text))
		return;
	if (setting_belongs_to_unit(setting, value))
		printf("# %s is left out: set it on each machine.\n", setting_key(setting));
	else
		printf("%s = %s\n", setting_key(setting), text);
}

int command_export(struct setup *setup, bool system)
{
	struct inspection inspection = inspect_state(setup, system);
	log_diagnosis(&inspection.loading);
	if (!setup->state_source[0] && inspection.loading.status != STORAGE_FINE)
		return STATUS_FAILURE;
	if (inspection.service_has_state)
		log_problem("%s", SERVICE_STATE_HINT);
	puts("# Save this as kmsnake.conf on another machine's boot partition. It has no PIN.");
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		export_setting(setup, setting);
	return setup->config_faults.count ? STATUS_FAILURE : STATUS_FINE;
}
