/* Finds the newest whole state in the raw bytes of a partition, for the images' mount-data. */

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/store/state_search.h"

#define SEARCHED_SIZE_MAX (32L << 20) /* the images' data partition */
#define PAGE_SIZE 4096

/* A failing card answers some reads with EIO. Those pages stay zero, and the rest still count. */
static size_t read_what_can_be_read(int fd, char *bytes)
{
	off_t size = 0;
	while (size < SEARCHED_SIZE_MAX) {
		ssize_t count = pread(fd, bytes + size, PAGE_SIZE, size);
		if (count < 0 && errno == EIO)
			count = PAGE_SIZE;
		size += count > 0 ? count : 0;
		if (count < PAGE_SIZE)
			break;
	}
	return (size_t)size;
}

static bool search(struct state *newest, const char *source)
{
	int fd = open(source, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	char *bytes = fd < 0 ? NULL : calloc(1, SEARCHED_SIZE_MAX);
	if (!bytes)
		log_problem("cannot search %s: %s", source, strerror(errno));
	bool has_found = bytes && state_search(newest, bytes, read_what_can_be_read(fd, bytes),
					       &devices_evdev_names);
	free(bytes);
	if (fd >= 0)
		close(fd);
	return has_found;
}

static int rescue(struct state_file *file, const char *source)
{
	static struct state present, found;
	static char text[STATE_SIZE_MAX];
	const char *loaded;
	struct diagnosis loading = state_file_load(file, &devices_evdev_names, &present, &loaded);
	if (storage_never_saves(loading.status)) {
		log_diagnosis(&loading);
		return loading.status == STORAGE_NEWER ? STATUS_FINE : STATUS_FAILURE;
	}
	bool is_whole = loaded == file->path;
	if (!search(&found, source) ||
	    (is_whole ? !state_is_newer(&found.records, &present.records)
		      : state_is_newer(&present.records, &found.records)))
		return is_whole ? STATUS_FINE : STATUS_FAILURE;

	state_note_loss(&found, STORAGE_RECOVERED);
	struct diagnosis saving =
		state_file_save(file, text, state_format(&found, &devices_evdev_names, text));
	log_diagnosis(&saving);
	if (saving.status != STORAGE_FINE)
		return STATUS_FAILURE;
	log_fact("rescued a state from %s into %s", source, file->path);
	return STATUS_FINE;
}

int command_rescue(const char *source, const char *state_path)
{
	static struct state_file file;
	struct diagnosis finding = state_file_init(&file, state_path, &real_disk);
	log_diagnosis(&finding);
	int status = finding.status == STORAGE_FINE ? rescue(&file, source) : STATUS_FAILURE;
	state_file_finish(&file);
	return status;
}
