#include "kmsnake/platform/replay_files.h"

#include <errno.h>
#include <string.h>

#include "diagnosis.h"
#include "kmsnake/store/replay_format.h"
#include "state_parts.h"

void replay_files_load(const struct state_file *file, struct replay replays[RULES_COUNT])
{
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		char path[PATH_MAX];
		char bytes[REPLAY_FILE_SIZE_MAX + 1];
		state_directory_name_replay(file, rules, path);
		ssize_t size = file->disk->read(path, bytes, sizeof(bytes));
		if (size < 0 || !replay_parse(&replays[rules], rules, bytes, (size_t)size))
			replays[rules].move_count = 0;
	}
}

/* There is no fsync: on a card that stalls, it would hold up the next save of the scores. A file
 * that a power cut tears is never shown, since it does not end in the record's board. */
static int write_file(const struct disk *disk, const char *path, const char *bytes, size_t size)
{
	int fd = disk->create(path, 0644);
	if (fd < 0)
		return fd;
	int error = disk_write_all(disk, fd, bytes, size);
	int closing_error = disk->close(fd);
	return error ? error : closing_error;
}

/* It asks the file, not its own memory, so that one that was torn or deleted is written again. */
static int save_replay(const struct disk *disk, const char *path, const struct replay *replay)
{
	char wanted[REPLAY_FILE_SIZE_MAX];
	char found[REPLAY_FILE_SIZE_MAX + 1];
	size_t size = replay_is_whole(replay) ? replay_format(replay, wanted) : 0;
	ssize_t found_size = disk->read(path, found, sizeof(found));
	if (size ? found_size == (ssize_t)size && memcmp(found, wanted, size) == 0
		 : found_size == -ENOENT)
		return 0;
	int error = disk_remove_if_there(disk, path);
	if (!error && size)
		error = write_file(disk, path, wanted, size);
	if (error)
		disk->remove(path); /* a full disk needs the room */
	return error;
}

struct save_result replay_files_save_with_state(struct state_file *file,
						const struct snapshot *snapshot)
{
	struct save_result result = {state_file_save(file, snapshot->bytes, snapshot->size),
				     DIAGNOSIS_NONE};
	for (enum rules rules = 0; rules < RULES_COUNT && result.state.status == STORAGE_FINE;
	     rules++) {
		char path[PATH_MAX];
		state_directory_name_replay(file, rules, path);
		int error = save_replay(file->disk, path, &snapshot->replays[rules]);
		if (error)
			result.replays = diagnosis_cannot_save(path, error);
	}
	return result;
}
