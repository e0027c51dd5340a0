/* kmsnake backup, and kmsnake restore. */

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include "cli/commands.h"
#include "cli/doctor.h"
#include "kmsnake/platform/backup_files.h"
#include "kmsnake/platform/replay_files.h"
#include "kmsnake/platform/service_user.h"

static struct state_file file;
static struct state state;

static void take_state_from(const struct startup *startup)
{
	state.settings = startup->settings.layers[ORIGIN_STATE];
	state.records = startup->records;
}

static struct diagnosis save_state(const struct startup *startup, const struct replay *replays)
{
	static struct snapshot snapshot;
	state.records.save_number++;
	snapshot.size = state_format(&state, &startup->names, snapshot.bytes);
	memcpy(snapshot.replays, replays, sizeof snapshot.replays);
	return replay_files_save_with_state(&file, &snapshot).state;
}

/* The game gives a state its ID. This is for one that no game has saved since version 1. */
static void give_id(struct startup *startup)
{
	struct random random = {0};
	if (getrandom(&random.state, sizeof random.state, 0) < 0)
		log_problem("cannot get a random ID: %s", strerror(errno));
	backup_make_id(startup->records.id, &random);
	take_state_from(startup);
	if (strcmp(startup->state_source, file.path) == 0)
		save_state(startup, startup->replays);
}

static void describe_hardware(char out[STICK_HARDWARE_SIZE], const struct startup *startup,
			      bool system)
{
	struct doctor doctor = {.settings = &startup->settings, .system = system};
	FILE *captured = fmemopen(out, STICK_HARDWARE_SIZE - 1, "w");
	if (!captured)
		return;
	doctor_print_to(captured);
	doctor_check_display(&doctor);
	doctor_check_input(&doctor);
	doctor_print_to(NULL);
	fclose(captured);
}

static const char *fix_for_unwritten(int error)
{
	if (error == -ENOSPC || error == -EDQUOT)
		return "free some space there, or name another directory";
	return "name a directory that this user can write to";
}

int command_backup(struct startup *startup, bool system, const char *directory)
{
	static struct backup_source source;
	struct diagnosis loading = startup_find_state(startup, &file);
	if (loading.status == STORAGE_FINE)
		loading = startup_load_state(startup, &file);
	log_diagnosis(&loading);
	/* Empty tables must not take the place of a good backup. */
	if (loading.status != STORAGE_FINE && !startup->state_source[0])
		return STATUS_FAILURE;
	if (service_has_other_state(startup))
		log_problem("%s", SERVICE_STATE_HINT);
	if (!startup->records.id[0])
		give_id(startup);
	state_file_finish(&file);

	source.settings = startup->settings;
	source.records = startup->records;
	source.faults = startup->config_faults;
	memcpy(source.replays, startup->replays, sizeof source.replays);
	describe_hardware(source.hardware, startup, system);
	struct backup_destination destination = {.directory = directory};
	service_user_leave();
	int error = backup_files_write(&destination, &source, startup);
	if (error) {
		log_problem("cannot write a backup in %s: %s", directory, strerror(-error));
		log_problem("%s; an earlier backup is still whole", fix_for_unwritten(error));
		return STATUS_FAILURE;
	}
	printf("Backed up %s%s to %s/kmsnake/%s\n", inspected_path(startup),
	       startup->state_source[0] ? "" : " (nothing saved yet)", directory, destination.name);
	printf("Added a row to %s/kmsnake/%s\n", directory, destination.books);
	return STATUS_FINE;
}

static bool read_backup(struct backup *backup, const char *path)
{
	static const struct {
		const char *cause, *fix;
	} refusals[STICK_OUTCOME_COUNT] = {
		[STICK_NO_BACKUPS] =
			{"is not a backup",
			 "name a directory such as DIRECTORY/kmsnake/NAME-ID, which holds \"state\""},
		[STICK_FAILED] = {"cannot be read",
				  "check the disk, and that this user may read it"},
		[STICK_BACKUP_DAMAGED] = {"is damaged", "use another backup"},
		[STICK_BACKUP_NEWER] = {"was written by a newer version of kmsnake",
					"upgrade kmsnake, and try again"},
	};
	enum stick_outcome outcome = backup_files_read(backup, path);
	if (outcome == STICK_NO_BACKUPS)
		outcome = backup_files_read_state(backup, path);
	if (outcome == STICK_DONE)
		return true;
	log_problem("%s %s", path, refusals[outcome].cause);
	log_problem("nothing was changed; %s", refusals[outcome].fix);
	return false;
}

/* The lock comes first, so that no game can start meanwhile. */
static struct diagnosis take_over_state(struct startup *startup)
{
	struct diagnosis diagnosis = startup_find_state(startup, &file);
	if (diagnosis.status == STORAGE_FINE)
		diagnosis = state_file_lock(&file);
	if (diagnosis.status == STORAGE_IN_USE)
		snprintf(diagnosis.fix, sizeof diagnosis.fix,
			 "nothing was changed; stop the game first, for the service with: sudo "
			 "systemctl stop kmsnake");
	if (diagnosis.status != STORAGE_FINE)
		return diagnosis;
	diagnosis = startup_load_state(startup, &file);
	return storage_never_saves(diagnosis.status) ? diagnosis : (struct diagnosis){0};
}

static void say_what_was_restored(const struct startup *startup, const struct backup *backup,
				  const char *path)
{
	struct backup_summary summary;
	backup_summarise(&summary, &backup->state);
	printf("This machine now replaces %s%s%s: best score %d, games %" PRId64 ", credits %d.\n",
	       summary.name, summary.name[0] ? ", ID " : "ID ",
	       state.records.id[0] ? state.records.id : "unknown", summary.best, summary.games,
	       summary.credits);
	printf("Its scores, credits, bookkeeping and settings are in %s. The PIN is unchanged.\n",
	       file.path);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		if (backup->state.settings.is_set[setting] && startup->given_by[setting])
			printf("%s sets %s, and wins over the restored value.\n",
			       startup->given_by[setting], setting_key(setting));
	if (backup_files_have_logo(path))
		printf("Copy by hand: %s/logo.png, to lie beside kmsnake.conf\n", path);
	if (backup_files_have_mazes(path))
		printf("Copy by hand: %s/mazes, to lie beside kmsnake.conf on a card, or in /etc/kmsnake\n",
		       path);
}

int command_restore(struct startup *startup, bool system, const char *path)
{
	static struct backup backup;
	service_user_leave();
	if (!read_backup(&backup, path) || (system && service_user_become() < 0))
		return STATUS_FAILURE;
	struct diagnosis diagnosis = take_over_state(startup);
	if (diagnosis.status == STORAGE_FINE) {
		take_state_from(startup);
		backup_restore_records(&state.records, &backup.state.records);
		for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
			if (!backup_carries(setting))
				continue;
			state.settings.is_set[setting] = backup.state.settings.is_set[setting];
			state.settings.values[setting] = backup.state.settings.values[setting];
		}
		diagnosis = save_state(startup, backup.replays);
	}
	state_file_finish(&file);
	log_diagnosis(&diagnosis);
	if (diagnosis.status != STORAGE_FINE)
		return STATUS_FAILURE;
	service_user_leave();
	say_what_was_restored(startup, &backup, path);
	return STATUS_FINE;
}
