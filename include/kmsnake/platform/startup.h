#ifndef KMSNAKE_PLATFORM_STARTUP_H
#define KMSNAKE_PLATFORM_STARTUP_H

/* What a run starts from: the locale, the configuration files, --set, mazes, and where the state
 * lies. */

#include <limits.h>
#include <stdbool.h>

#include "kmsnake/platform/state_file.h"
#include "kmsnake/store/config.h"
#include "kmsnake/store/records.h"
#include "kmsnake/store/settings.h"

#define SYSTEM_STATE_PATH "/var/lib/kmsnake/state"

#define CONFIG_FILES_MAX 3

/* Where the configuration is looked for. The boot partition is FAT, so any laptop can edit it. */
struct config_places {
	const char *paths[CONFIG_FILES_MAX]; /* in order; all but the first are in boot_directory */
	const char *boot_directory;
	const char *fstab; /* which says whether that should be a mount */
	const char *mazes; /* the directory, if neither the setting nor boot_directory gives one */
};

/* The command line's say in it. */
struct startup_request {
	const char *config_path; /* or NULL */
	const char *state_path;  /* or NULL */
	const char *const *sets; /* KEY=VALUE */
	int set_count;
	bool system;                        /* the service's state and settings */
	const struct config_places *places; /* NULL for the system's */
};

struct startup {
	struct settings settings;
	struct records records;
	struct replay replays[RULES_COUNT]; /* not yet checked against them */
	struct evdev_names names;
	const struct disk *disk;
	struct config_file {
		const char *path;
		bool is_found;
		int faults;
	} config_files[CONFIG_FILES_MAX]; /* the first, and those of the rest that matter here */
	int config_file_count;
	const char *given_by[SETTING_COUNT]; /* the path of the file whose line won */
	const char *boot_directory;          /* NULL unless a configuration file was found in it */
	struct config_faults config_faults;
	int config_warnings;
	int misnamed_files; /* config_faults has them too */
	struct maze_directory {
		char path[PATH_MAX];
		int faults;          /* config_faults has them too */
		struct maze_set set; /* the valid ones */
		struct maze mazes[MAZES_MAX];
		char names[MAZES_MAX][NAME_MAX + 1]; /* of their files */
	} maze_directory;
	char logo_path[PATH_MAX]; /* "" if there is none that could be shown */
	int logo_faults;
	char state_path[PATH_MAX];   /* "" if the environment names no place for it */
	char state_source[PATH_MAX]; /* the copy that was loaded, or "" */
};

/* Fills in all but the state, which saver_open() adds. Faults of the configuration are logged
 * and kept. Returns -EINVAL, having logged why, for a bad --set: that is wrong usage. */
int startup_load(struct startup *startup, const struct startup_request *request);

/* Logs it, and keeps it with the faults of the configuration. */
void startup_note_logo_fault(struct startup *startup, const char *path, const char *message);

/* The owner's, or else the built-in ones. They last as long as `startup`. */
static inline const struct maze_set *startup_mazes(const struct startup *startup)
{
	return startup->maze_directory.set.count ? &startup->maze_directory.set : &built_in_mazes;
}

/* state_file_init() for the state's path. If that is unusable, the menu locks. */
struct diagnosis startup_find_state(struct startup *startup, struct state_file *file);

/* Adds the saved settings, the records and their replays. Only reads. */
struct diagnosis startup_load_state(struct startup *startup, struct state_file *file);

/* After that: why a kiosk's menu is locked, and why it is out of order, if it is. */
struct diagnosis startup_pin_diagnosis(const struct startup *startup);
struct diagnosis startup_price_diagnosis(const struct startup *startup);

#endif
