/* Finds the owner's logo, and refuses at once what is no PNG or is too large. */

#include <dirent.h>
#include <endian.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/logo.h"
#include "kmsnake/store/file_names.h"
#include "owner_files.h"

#define LOGO_NAME "logo.png"

/* The signature, and the first chunk as far as the size. */
#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
struct png_header {
	char start[sizeof PNG_START - 1];
	uint32_t width, height; /* big-endian */
};

void startup_note_logo_fault(struct startup *startup, const char *path, const char *message)
{
	startup->logo_faults++;
	note_file_fault(startup, path, 0, message);
}

static const char *find_fault(const struct startup *startup, const char *path,
			      char message[CONFIG_MESSAGE_SIZE])
{
	struct stat status = {0};
	struct png_header header = {0};
	ssize_t size = stat(path, &status) < 0 ? -errno : 0;
	if (size == 0 && S_ISREG(status.st_mode))
		size = startup->disk->read(path, (char *)&header, sizeof header);
	if (size < 0) {
		snprintf(message, CONFIG_MESSAGE_SIZE,
			 "cannot read it: %s; put a PNG there that everybody may read",
			 strerror((int)-size));
		return message;
	}
	if (size != sizeof header || memcmp(header.start, PNG_START, sizeof header.start) != 0)
		return "it is not a PNG; open it in a picture editor, and export it as one";
	if (status.st_size > LOGO_FILE_SIZE_MAX)
		return "it is over 16 MiB; save it smaller";
	if (be32toh(header.width) > LOGO_SIDE_MAX || be32toh(header.height) > LOGO_SIDE_MAX)
		return "it is over 4096x4096 pixels; save it smaller";
	return NULL;
}

static void take(struct startup *startup, const char *path)
{
	char message[CONFIG_MESSAGE_SIZE];
	const char *fault = find_fault(startup, path, message);
	if (fault)
		startup_note_logo_fault(startup, path, fault);
	else
		snprintf(startup->logo_path, sizeof startup->logo_path, "%s", path);
}

static int resembles_logo(const struct dirent *entry)
{
	return file_name_resembles_logo(entry->d_name);
}

/* Returns whether there is a logo, even a faulty one. */
static bool look_beside(struct startup *startup, const char *config_path)
{
	char path[PATH_MAX];
	if (startup->disk->find(path_beside(path, config_path, LOGO_NAME)) == 0) {
		take(startup, path);
		return true;
	}
	struct dirent **entries = NULL;
	int count =
		scandir(path_beside(path, config_path, "."), &entries, resembles_logo, alphasort);
	if (count > 0)
		startup_note_logo_fault(startup, path_beside(path, config_path, entries[0]->d_name),
					"not shown, as a logo must be a PNG named " LOGO_NAME
					"; save it as that");
	for (int i = 0; i < count; i++)
		free(entries[i]);
	free(entries);
	return count > 0;
}

void logo_file_find(struct startup *startup)
{
	char path[PATH_MAX];
	if (config_files_named_path(startup, SETTING_LOGO, path)) {
		take(startup, path);
		return;
	}
	for (int i = startup->config_file_count - 1; i >= 0; i--)
		if (startup->config_files[i].is_found &&
		    look_beside(startup, startup->config_files[i].path))
			return;
}
