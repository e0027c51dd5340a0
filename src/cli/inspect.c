#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/platform/logo.h"
#include "kmsnake/platform/service_user.h"

/* systemd makes the service's folder when it is missing. */
static bool judges_access(const struct state_file *file, bool system)
{
	return !system || (service_user_is_current() && access(file->folder, F_OK) == 0);
}

bool service_has_other_state(const struct setup *setup)
{
	return strcmp(setup->state_path, SYSTEM_STATE_PATH) != 0 &&
	       (access(SYSTEM_STATE_PATH, F_OK) == 0 || errno == EACCES);
}

void inspect_logo(struct setup *setup)
{
	struct logo logo;
	logo_init(&logo, setup->logo_path);
	logo_decode(&logo);
	if (setup->logo_path[0] && !logo_take(&logo))
		setup_note_logo_fault(setup, setup->logo_path, LOGO_UNDECODED);
	logo_finish(&logo);
}

struct inspection inspect_state(struct setup *setup, bool system)
{
	static struct state_file file;
	struct inspection inspection = {
		.loading = setup_find_state(setup, &file),
		.service_has_state = service_has_other_state(setup),
	};
	if (inspection.loading.status == STORAGE_FINE) {
		inspection.loading = setup_load_state(setup, &file);
		if (inspection.loading.status != STORAGE_UNREADABLE)
			inspection.saving =
				state_file_forecast(&file, judges_access(&file, system));
	}
	state_file_finish(&file);
	return inspection;
}

const char *inspected_path(const struct setup *setup)
{
	return setup->state_source[0] ? setup->state_source : setup->state_path;
}

void print_config_files(const struct setup *setup, const char *prefix)
{
	for (int i = 0; i < setup->config_file_count; i++) {
		const struct config_file *file = &setup->config_files[i];
		const char *absent = i == 0 ? " (no such file)" : " (not read)";
		printf("%sconfiguration: %s%s\n", prefix, file->path, file->is_found ? "" : absent);
	}
	const struct maze_folder *folder = &setup->maze_folder;
	if (folder->set.count)
		printf("%smazes: %d in %s\n", prefix, folder->set.count, folder->path);
	if (setup->logo_path[0])
		printf("%slogo: %s\n", prefix, setup->logo_path);
}

void inspection_print_files(const struct inspection *inspection, const struct setup *setup,
			    const char *prefix)
{
	const char *remark = "";
	if (!setup->state_source[0])
		remark = inspection->loading.status == STORAGE_FINE ? " (nothing saved yet)"
								    : " (not loaded)";
	printf("%sstate: %s%s\n", prefix, inspected_path(setup), remark);
	if (inspection->service_has_state)
		printf("%s%s\n", prefix, SERVICE_STATE_HINT);
}
