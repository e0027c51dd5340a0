/* Writing a backup: the state and its replays, the owner's files, the report and the books. */

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "kmsnake/platform/backup_files.h"
#include "kmsnake/platform/logo.h"
#include "kmsnake/platform/report.h"
#include "kmsnake/store/file_names.h"
#include "kmsnake/store/maze_file.h"
#include "kmsnake/store/replay_format.h"
#include "staging.h"

#define BOOKS_SIZE_MAX (1 << 20) /* some 15,000 rows */
#define NUMBERED_MAX 999

/* Only the pages that are used take memory. */
struct writer {
	struct staging staging;
	struct state state;
	char top[PATH_MAX], own[PATH_MAX], mazes[PATH_MAX];
	char bytes[LOGO_FILE_SIZE_MAX];
};

static void join(struct writer *writer, char out[PATH_MAX], const char *directory, const char *name)
{
	if (snprintf(out, PATH_MAX, "%s/%s", directory, name) >= PATH_MAX)
		writer->staging.error = -ENAMETOOLONG;
}

static void choose_directory(struct writer *writer, struct backup_destination *destination)
{
	char *name = destination->name;
	backup_directory_name(&writer->state, name);
	size_t length = strlen(name);
	for (int number = 1; number <= NUMBERED_MAX; number++) {
		if (destination->is_replaced)
			snprintf(name + length, BACKUP_NAME_SIZE - length, "-replaced-%d", number);
		join(writer, writer->own, writer->top, name);
		if (!destination->is_replaced || writer->staging.disk->find(writer->own) < 0)
			return;
	}
	writer->staging.error = -ENOSPC;
}

static void add_state(struct writer *writer, const struct backup_source *source,
		      const struct evdev_names *names)
{
	staging_add(&writer->staging, writer->own, "state", writer->bytes,
		    state_format(&writer->state, names, writer->bytes));
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		char name[NAME_MAX];
		snprintf(name, sizeof name, "state" REPLAY_FILE_SUFFIX, rule_sets[rules].key);
		if (replay_is_whole(&source->replays[rules]))
			staging_add(&writer->staging, writer->own, name, writer->bytes,
				    replay_format(&source->replays[rules], writer->bytes));
	}
}

static void print_configuration(FILE *out, const struct backup_source *source)
{
	report_print_export(out, &source->settings, true);
}

static void add_printed(struct writer *writer, const char *name, const struct backup_source *source,
			void (*print)(FILE *out, const struct backup_source *source))
{
	FILE *out = fmemopen(writer->bytes, sizeof writer->bytes, "w");
	if (!out) {
		writer->staging.error = -errno;
		return;
	}
	print(out, source);
	size_t size = (size_t)ftell(out);
	fclose(out);
	staging_add(&writer->staging, writer->own, name, writer->bytes, size);
}

/* A file that cannot be read is a fault of the machine's, which the report gives. */
static void add_copy(struct writer *writer, const char *from, size_t size_max,
		     const char *directory, const char *name)
{
	ssize_t size = writer->staging.disk->read(from, writer->bytes, size_max);
	if (size >= 0)
		staging_add(&writer->staging, directory, name, writer->bytes, (size_t)size);
}

static void add_mazes(struct writer *writer, const struct maze_directory *directory)
{
	join(writer, writer->mazes, writer->own, "mazes");
	if (directory->set.count)
		staging_make_directory(&writer->staging, writer->mazes);
	for (int i = 0; i < directory->set.count; i++) {
		char path[PATH_MAX];
		join(writer, path, directory->path, directory->names[i]);
		add_copy(writer, path, MAZE_FILE_SIZE_MAX, writer->mazes, directory->names[i]);
	}
}

/* Only once this machine has mazes of its own. On a replacement that has not been given them yet,
 * the backup's copies may be the last. */
static void remove_other_mazes(struct writer *writer, const struct maze_directory *owned)
{
	DIR *directory = owned->set.count && !owned->faults ? opendir(writer->mazes) : NULL;
	if (!directory)
		return;
	for (const struct dirent *entry; (entry = readdir(directory));) {
		bool is_in_use = false;
		for (int i = 0; i < owned->set.count; i++)
			is_in_use |= strcasecmp(owned->names[i], entry->d_name) == 0;
		char path[PATH_MAX];
		join(writer, path, writer->mazes, entry->d_name);
		if (!is_in_use && file_name_is_maze(entry->d_name))
			writer->staging.disk->remove(path);
	}
	closedir(directory);
}

/* A spreadsheet may have saved it with semicolons, or in another encoding. */
static bool is_as_we_write_it(const char *bytes, ssize_t size)
{
	ssize_t header = strlen(BACKUP_CSV_HEADER);
	return size >= header && size < BOOKS_SIZE_MAX &&
	       memcmp(bytes, BACKUP_CSV_HEADER, (size_t)header) == 0 && bytes[size - 1] == '\n';
}

static void add_books(struct writer *writer, char name[NAME_MAX + 1])
{
	const struct disk *disk = writer->staging.disk;
	for (int number = 1; number <= NUMBERED_MAX && !writer->staging.error; number++) {
		char path[PATH_MAX];
		char previous[PATH_MAX + sizeof ".previous"];
		snprintf(name, NAME_MAX + 1, number == 1 ? "books.csv" : "books-%d.csv", number);
		join(writer, path, writer->top, name);
		snprintf(previous, sizeof previous, "%s.previous", path);
		ssize_t size = disk->read(path, writer->bytes, BOOKS_SIZE_MAX);
		if (size == -ENOENT)
			size = disk->read(previous, writer->bytes, BOOKS_SIZE_MAX);
		if (size == -ENOENT)
			size = snprintf(writer->bytes, BOOKS_SIZE_MAX, BACKUP_CSV_HEADER);
		if (!is_as_we_write_it(writer->bytes, size))
			continue;
		char *row = writer->bytes + size;
		backup_csv_row(&writer->state, row);
		staging_add(&writer->staging, writer->top, name, writer->bytes,
			    (size_t)size + strlen(row));
		return;
	}
	if (!writer->staging.error)
		writer->staging.error = -EIO;
}

int backup_files_write(struct backup_destination *destination, const struct backup_source *source,
		       const struct startup *startup)
{
	struct writer *writer = calloc(1, sizeof *writer);
	if (!writer)
		return -ENOMEM;
	struct staging *staging = &writer->staging;
	staging->disk = startup->disk;
	backup_make_state(&writer->state, &source->settings, &source->records);
	join(writer, writer->top, destination->directory, "kmsnake");
	staging_make_directory(staging, destination->directory);
	staging_make_directory(staging, writer->top);
	choose_directory(writer, destination);
	staging_make_directory(staging, writer->own);

	add_state(writer, source, &startup->names);
	add_printed(writer, "kmsnake.conf", source, print_configuration);
	add_printed(writer, "report.txt", source, report_print);
	if (startup->logo_path[0])
		add_copy(writer, startup->logo_path, LOGO_FILE_SIZE_MAX, writer->own, "logo.png");
	add_mazes(writer, &startup->maze_directory);
	add_books(writer, destination->books);
	int error = staging_commit(staging);
	if (!error)
		remove_other_mazes(writer, &startup->maze_directory);
	free(writer);
	return error;
}
