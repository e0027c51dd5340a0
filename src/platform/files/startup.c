#include "kmsnake/platform/startup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/gfx/font.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/replay_files.h"
#include "kmsnake/store/policy.h"
#include "owner_files.h"

#define BOOT_DIRECTORY "/boot/firmware"

/* Notepad adds .txt to the name that it is given, and Windows hides that. */
static const struct config_places system_places = {
	{"/etc/kmsnake.conf", BOOT_DIRECTORY "/kmsnake.conf", BOOT_DIRECTORY "/kmsnake.conf.txt"},
	BOOT_DIRECTORY,
	"/etc/fstab",
	"/etc/kmsnake/mazes",
};

static const char *environment(const char *name)
{
	const char *value = getenv(name);
	return value && *value ? value : NULL;
}

static enum language locale_language(void)
{
	static const char *const by_rank[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
	const char *locale = NULL;
	for (int i = 0; !locale && i < COUNT_OF(by_rank); i++)
		locale = environment(by_rank[i]);
	enum language language;
	return locale && language_find(locale, &language) ? language : LANGUAGE_ENGLISH;
}

/* A path that is cut short here is too long for state_file_init(), which says so. */
static void find_state_path(char out[PATH_MAX], const struct startup_request *request)
{
	const char *service = environment("STATE_DIRECTORY"); /* a list, with colons */
	const char *xdg = environment("XDG_STATE_HOME");
	const char *home = environment("HOME");
	if (request->state_path)
		snprintf(out, PATH_MAX, "%s", request->state_path);
	else if (request->system)
		snprintf(out, PATH_MAX, "%s", SYSTEM_STATE_PATH);
	else if (service)
		snprintf(out, PATH_MAX, "%.*s/state", (int)strcspn(service, ":"), service);
	else if (xdg && xdg[0] == '/') /* the XDG specification has a relative one ignored */
		snprintf(out, PATH_MAX, "%s/kmsnake/state", xdg);
	else if (home)
		snprintf(out, PATH_MAX, "%s/.local/state/kmsnake/state", home);
}

static void log_set_fault(void *context, int line, const char *message)
{
	(void)context;
	(void)line;
	log_problem("--set: %s", message);
}

static void log_set_warning(void *context, int line, const char *message)
{
	(void)context;
	(void)line;
	log_problem("--set: warning: %s", message);
}

static int apply_sets(struct startup *startup, const struct startup_request *request)
{
	struct config_reader reader = {.names = &startup->names,
				       .fault = log_set_fault,
				       .warning = log_set_warning,
				       .first_missing = font_first_missing};
	struct settings_layer *layer = &startup->settings.layers[ORIGIN_COMMAND_LINE];
	if (request->system)
		config_assign(layer, "kiosk=on", &reader); /* as the unit does */
	for (int i = 0; i < request->set_count; i++) {
		if (!config_assign(layer, request->sets[i], &reader))
			return -EINVAL;
	}
	return 0;
}

int startup_load(struct startup *startup, const struct startup_request *request)
{
	memset(startup, 0, sizeof(*startup));
	startup->names = devices_evdev_names;
	startup->disk = &real_disk;
	find_state_path(startup->state_path, request);
	settings_init(&startup->settings, locale_language());
	int error = apply_sets(startup, request);
	if (error)
		return error;
	const struct config_places *places = request->places ? request->places : &system_places;
	config_files_read(startup, request, places);
	maze_directory_read(startup, places->mazes);
	logo_file_find(startup);
	return 0;
}

struct diagnosis startup_find_state(struct startup *startup, struct state_file *file)
{
	struct diagnosis diagnosis = state_file_init(file, startup->state_path, startup->disk);
	if (startup->state_path[0] && diagnosis.status != STORAGE_FINE)
		settings_set(&startup->settings, ORIGIN_STATE, SETTING_OPERATOR_PIN,
			     &(struct setting_value){.number = PIN_UNREADABLE});
	return diagnosis;
}

struct diagnosis startup_pin_diagnosis(const struct startup *startup)
{
	static const struct {
		const char *cause, *other_fix;
	} locks[ACCESS_BY_CHOOSING_PIN + 1] = {
		[ACCESS_LOCKED_BY_LOSS] = {"a state that was not loaded may have held its PIN",
					   "get that state back, or "},
		[ACCESS_LOCKED_BY_FAULT] =
			{"the configuration is faulty, and may have held its PIN",
			 "mend the configuration, or "},
		[ACCESS_LOCKED_BY_MONEY] = {"the machine takes money, and has no PIN", ""},
		[ACCESS_LOCKED_BY_AGE] = {"the machine has run for 12 hours without a PIN", ""},
	};
	enum menu_access access =
		policy_menu_access(policy_access_facts(&startup->settings, &startup->records, 0));
	struct diagnosis diagnosis = {0};
	if (!settings_number(&startup->settings, SETTING_KIOSK) || !locks[access].cause)
		return diagnosis;
	snprintf(diagnosis.cause, sizeof diagnosis.cause, "the operator menu is locked: %s",
		 locks[access].cause);
	snprintf(diagnosis.fix, sizeof diagnosis.fix,
		 "%sset operator_pin in %s; then restart the game", locks[access].other_fix,
		 startup->config_files[startup->config_file_count - 1].path);
	return diagnosis;
}

struct diagnosis startup_price_diagnosis(const struct startup *startup)
{
	const struct settings *settings = &startup->settings;
	if (policy_doubts_price(settings, &startup->records))
		return (struct diagnosis){
			.cause = "the machine is out of order: its price is in doubt",
			.fix = "mend the configuration, or set coins_per_game there; then restart the game"};
	if (settings_number(settings, SETTING_KIOSK) &&
	    settings_number(settings, SETTING_COINS_PER_GAME) && !settings_know_coin(settings))
		return (struct diagnosis){
			.cause = "the machine is out of order: it has a price, but no coin switch",
			.fix = "open the operator's menu and insert a coin, or set bind.coin"};
	return (struct diagnosis){0};
}

struct diagnosis startup_load_state(struct startup *startup, struct state_file *file)
{
	struct state state;
	const char *source;
	struct diagnosis diagnosis = state_file_load(file, &startup->names, &state, &source);
	startup->settings.layers[ORIGIN_STATE] = state.settings;
	startup->records = state.records;
	replay_files_load(file, startup->replays);
	startup->replays[RULES_MAZE].params.mazes = startup_mazes(startup);
	snprintf(startup->state_source, sizeof(startup->state_source), "%s", source ? source : "");
	return diagnosis;
}
