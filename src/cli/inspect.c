#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/logo.h"
#include "kmsnake/platform/service_user.h"

/* systemd makes the service's directory when it is missing. */
static bool judges_access(const struct state_file *file, bool system)
{
	return !system || (service_user_is_current() && access(file->directory, F_OK) == 0);
}

bool service_has_other_state(const struct startup *startup)
{
	return strcmp(startup->state_path, SYSTEM_STATE_PATH) != 0 &&
	       (access(SYSTEM_STATE_PATH, F_OK) == 0 || errno == EACCES);
}

void inspect_logo(struct startup *startup)
{
	struct logo logo;
	logo_init(&logo, startup->logo_path);
	logo_decode(&logo);
	if (startup->logo_path[0] && !logo_take(&logo))
		startup_note_logo_fault(startup, startup->logo_path, LOGO_UNDECODED);
	logo_finish(&logo);
}

struct inspection inspect_state(struct startup *startup, bool system)
{
	static struct state_file file;
	struct inspection inspection = {
		.loading = startup_find_state(startup, &file),
		.service_has_state = service_has_other_state(startup),
	};
	if (inspection.loading.status == STORAGE_FINE) {
		inspection.loading = startup_load_state(startup, &file);
		if (inspection.loading.status != STORAGE_UNREADABLE)
			inspection.saving =
				state_file_forecast(&file, judges_access(&file, system));
	}
	state_file_finish(&file);
	return inspection;
}

const char *inspected_path(const struct startup *startup)
{
	return startup->state_source[0] ? startup->state_source : startup->state_path;
}

void print_config_files(const struct startup *startup, const char *prefix)
{
	for (int i = 0; i < startup->config_file_count; i++) {
		const struct config_file *file = &startup->config_files[i];
		const char *absent = i == 0 ? " (no such file)" : " (not read)";
		printf("%sconfiguration: %s%s\n", prefix, file->path, file->is_found ? "" : absent);
	}
	const struct maze_directory *directory = &startup->maze_directory;
	if (directory->set.count)
		printf("%smazes: %d in %s\n", prefix, directory->set.count, directory->path);
	if (startup->logo_path[0])
		printf("%slogo: %s\n", prefix, startup->logo_path);
}

void inspection_print_files(const struct inspection *inspection, const struct startup *startup,
			    const char *prefix)
{
	const char *remark = "";
	if (!startup->state_source[0])
		remark = inspection->loading.status == STORAGE_FINE ? " (nothing saved yet)"
								    : " (not loaded)";
	printf("%sstate: %s%s\n", prefix, inspected_path(startup), remark);
	if (inspection->service_has_state)
		printf("%s%s\n", prefix, SERVICE_STATE_HINT);
}
