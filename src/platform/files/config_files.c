/* Which configuration files are read, in which order, and which were plainly meant to be. */

#include <dirent.h>
#include <errno.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kmsnake/gfx/font.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/service_user.h"
#include "kmsnake/store/file_names.h"
#include "owner_files.h"
#include "text_file.h"

#define FAULTS_LOGGED_MAX 20
#define REASON_SIZE 160

static struct config_file *last_file(struct startup *startup)
{
	return &startup->config_files[startup->config_file_count - 1];
}

static void add_file(struct startup *startup, const char *path)
{
	startup->config_files[startup->config_file_count++] = (struct config_file){.path = path};
}

void note_file_fault(struct startup *startup, const char *path, int line, const char *message)
{
	config_faults_add(&startup->config_faults, path, line, message);
	log_file_problem(path, line, message);
}

static void note_fault(void *context, int line, const char *message)
{
	struct startup *startup = context;
	struct config_file *file = last_file(startup);
	config_faults_add(&startup->config_faults, file->path, line, message);
	if (++file->faults <= FAULTS_LOGGED_MAX)
		log_file_problem(file->path, line, message);
}

static void note_warning(void *context, int line, const char *message)
{
	struct startup *startup = context;
	if (++startup->config_warnings <= FAULTS_LOGGED_MAX)
		log_problem("%s:%d: warning: %s", last_file(startup)->path, line, message);
}

static const char *fix_for_unread(ssize_t error, bool system)
{
	if (error != -EACCES)
		return "name a text file with --config";
	if (service_user_is_current())
		return "let the service read it, with chgrp " SERVICE_USER " and chmod 640";
	return system ? "run this with sudo" : "let this user read it";
}

/* `fix` is NULL for the usual one. */
static void parse_file(struct startup *startup, const struct startup_request *request,
		       const char *fix)
{
	static char bytes[CONFIG_SIZE_MAX + 1]; /* one more, to tell a file that is too large */
	struct config_reader reader = {.names = &startup->names,
				       .context = startup,
				       .fault = note_fault,
				       .warning = note_warning,
				       .first_missing = font_first_missing};
	struct settings_layer *layer = &startup->settings.layers[ORIGIN_FILE];
	struct config_file *file = last_file(startup);
	ssize_t size = text_file_read(startup->disk, file->path, bytes, sizeof(bytes));
	file->is_found = size != -ENOENT;
	if (size >= 0) {
		config_parse(layer, bytes, (size_t)size, &reader);
	} else if (file->is_found || request->config_path) {
		char reason[REASON_SIZE];
		snprintf(reason, sizeof(reason), "cannot read it: %s; %s", strerror((int)-size),
			 fix ? fix : fix_for_unread(size, request->system));
		config_refuse(layer, reason, &reader);
	}
	if (file->faults > FAULTS_LOGGED_MAX)
		log_problem("%s: and %d more faults; is this the right file?", file->path,
			    file->faults - FAULTS_LOGGED_MAX);
}

/* Its lines go on top of those that the layer has. */
static void read_file(struct startup *startup, const struct startup_request *request,
		      const char *path, const char *fix)
{
	bool *is_set = startup->settings.layers[ORIGIN_FILE].is_set;
	memset(is_set, 0, SETTING_COUNT * sizeof *is_set);
	add_file(startup, path);
	parse_file(startup, request, fix);
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (is_set[setting])
			startup->given_by[setting] = path;
		is_set[setting] = startup->given_by[setting] != NULL;
	}
}

static bool is_in_fstab(const struct config_places *places)
{
	FILE *table = setmntent(places->fstab, "re");
	if (!table)
		return false;
	bool is_there = false;
	for (const struct mntent *entry; !is_there && (entry = getmntent(table));)
		is_there = strcmp(entry->mnt_dir, places->boot_directory) == 0 &&
			   !hasmntopt(entry, MNTOPT_NOAUTO);
	endmntent(table);
	return is_there;
}

/* The service's sandbox binds directories over themselves, which leaves their device as it is. */
static bool is_mounted(const char *directory)
{
	char above[PATH_MAX];
	struct stat own, parent;
	snprintf(above, sizeof above, "%s/..", directory);
	return stat(directory, &own) == 0 && stat(above, &parent) == 0 &&
	       own.st_dev != parent.st_dev;
}

/* Why it cannot be told whether the boot partition has a file, or NULL. */
static const char *why_out_of_reach(const struct config_places *places)
{
	if (access(places->boot_directory, X_OK) < 0 && errno == EACCES)
		return "not read, as its folder is closed; mount the boot partition with umask=022";
	if (!is_mounted(places->boot_directory) && is_in_fstab(places))
		return "not read, as the boot partition is not mounted; check the card, and restart";
	return NULL;
}

static void read_boot_files(struct startup *startup, const struct startup_request *request,
			    const struct config_places *places)
{
	const char *why = why_out_of_reach(places);
	if (why) {
		add_file(startup, places->paths[1]);
		note_fault(startup, 0, why);
		startup->settings.layers[ORIGIN_FILE].has_fault = true;
		return;
	}
	for (int i = 1; i < CONFIG_FILES_MAX; i++) {
		if (startup->disk->find(places->paths[i]) < 0)
			continue;
		startup->boot_directory = places->boot_directory;
		read_file(startup, request, places->paths[i],
			  "save it again, or check the card and how it is mounted");
	}
}

const char *path_beside(char out[PATH_MAX], const char *file, const char *name)
{
	const char *slash = strrchr(file, '/');
	snprintf(out, PATH_MAX, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, name);
	return out;
}

bool config_files_named_path(const struct startup *startup, enum setting setting,
			     char out[PATH_MAX])
{
	const char *named = settings_get(&startup->settings, setting)->path;
	bool is_from_file = settings_origin(&startup->settings, setting) == ORIGIN_FILE;
	path_beside(out, is_from_file && named[0] != '/' ? startup->given_by[setting] : "", named);
	return named[0] != '\0';
}

static int resembles_config(const struct dirent *entry)
{
	return entry->d_type != DT_DIR && file_name_resembles_config(entry->d_name);
}

/* FAT finds a file whatever the case of its name. */
static bool was_read(const struct startup *startup, const char *path)
{
	for (int i = 0; i < startup->config_file_count; i++)
		if (startup->config_files[i].is_found &&
		    strcasecmp(startup->config_files[i].path, path) == 0)
			return true;
	return false;
}

/* Such a file may hold the PIN or the price, so it counts as one that was refused. */
static void report_misnamed_beside(struct startup *startup, const char *right_path)
{
	char path[PATH_MAX];
	struct dirent **entries = NULL;
	int count =
		scandir(path_beside(path, right_path, "."), &entries, resembles_config, alphasort);
	for (int i = 0; i < count; i++) {
		path_beside(path, right_path, entries[i]->d_name);
		free(entries[i]);
		if (was_read(startup, path))
			continue;
		startup->settings.layers[ORIGIN_FILE].has_fault = true;
		startup->misnamed_files++;
		note_file_fault(
			startup, path, 0,
			"not read, as its name is wrong; name it kmsnake.conf, or delete it");
	}
	free(entries);
}

void config_files_read(struct startup *startup, const struct startup_request *request,
		       const struct config_places *places)
{
	read_file(startup, request, request->config_path ? request->config_path : places->paths[0],
		  NULL);
	if (request->config_path)
		return;
	read_boot_files(startup, request, places);
	report_misnamed_beside(startup, places->paths[0]);
	report_misnamed_beside(startup, places->paths[1]);
}
