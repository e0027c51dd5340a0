/* Reads the owner's mazes, and reports the files that were plainly meant as mazes. */

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "kmsnake/gfx/font.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/store/file_names.h"
#include "kmsnake/store/maze_file.h"
#include "owner_files.h"
#include "text_file.h"

static void note_fault(struct startup *startup, const char *path, int line, const char *message)
{
	startup->maze_directory.faults++;
	note_file_fault(startup, path, line, message);
}

static void note_unread(struct startup *startup, const char *path, int error, const char *fix)
{
	char message[CONFIG_MESSAGE_SIZE];
	snprintf(message, sizeof message, "cannot read it: %s; %s", strerror(error),
		 error == EACCES ? "let everybody read it, with chmod a+rX" : fix);
	note_fault(startup, path, 0, message);
}

/* A maze is worth playing without its name. */
static void check_name(struct startup *startup, const char *path, struct maze *maze)
{
	if (!font_first_missing(maze->name))
		return;
	maze->name[0] = '\0';
	startup->config_warnings++;
	log_problem("%s: warning: its name is not shown, as the font lacks a character of it; "
		    "write Latin, Cyrillic or Hangul, and save it as UTF-8",
		    path);
}

static void read_file(struct startup *startup, const char *name)
{
	struct maze_directory *directory = &startup->maze_directory;
	char path[sizeof directory->path + NAME_MAX + 1];
	char bytes[MAZE_FILE_SIZE_MAX + 1]; /* one more, to tell a file that is too large */
	snprintf(path, sizeof path, "%s/%s", directory->path, name);
	/* A pipe or a device would keep the game waiting. */
	struct stat status;
	if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
		note_fault(startup, path, 0, "not read, as it is not a plain file; remove it");
		return;
	}
	ssize_t size = text_file_read(startup->disk, path, bytes, sizeof bytes);
	if (size < 0) {
		note_unread(startup, path, (int)-size,
			    "save it again as a text file, or remove it");
		return;
	}
	struct maze *maze = &directory->mazes[directory->set.count];
	struct maze_fault fault = maze_parse(maze, bytes, (size_t)size);
	if (fault.cause) {
		char text[MAZE_FAULT_TEXT_SIZE];
		note_fault(startup, path, fault.line, maze_fault_text(fault, text));
		return;
	}
	check_name(startup, path, maze);
	snprintf(directory->names[directory->set.count++], sizeof directory->names[0], "%s", name);
}

static int is_maze(const struct dirent *entry)
{
	return file_name_is_maze(entry->d_name);
}

static int is_misnamed(const struct dirent *entry)
{
	return entry->d_type != DT_DIR && file_name_is_misnamed_maze(entry->d_name);
}

/* The same in any locale, and whichever case FAT gives a name. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
	int order = strcasecmp((*a)->d_name, (*b)->d_name);
	return order ? order : strcmp((*a)->d_name, (*b)->d_name);
}

static void report_unread(struct startup *startup, const char *directory,
			  int (*is_meant_as_maze)(const struct dirent *), const char *cause,
			  const char *new_directory)
{
	struct dirent **entries = NULL;
	int count = scandir(directory, &entries, is_meant_as_maze, by_name);
	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;
		char path[PATH_MAX + NAME_MAX + 1];
		char message[CONFIG_MESSAGE_SIZE];
		snprintf(path, sizeof path, "%s/%s", directory, name);
		snprintf(message, sizeof message, "not read, as %s; save it as %s%.*s.maze", cause,
			 new_directory, min_int((int)strcspn(name, "."), MAZE_NAME_SIZE), name);
		note_fault(startup, path, 0, message);
		free(entries[i]);
	}
	free(entries);
}

static void find_usual_directory(struct startup *startup, const char *fallback)
{
	struct maze_directory *directory = &startup->maze_directory;
	if (startup->boot_directory)
		snprintf(directory->path, sizeof directory->path, "%s/mazes",
			 startup->boot_directory);
	if (!startup->boot_directory || startup->disk->find(directory->path) == -ENOENT)
		snprintf(directory->path, sizeof directory->path, "%s", fallback);
}

void maze_directory_read(struct startup *startup, const char *fallback)
{
	struct maze_directory *directory = &startup->maze_directory;
	bool is_named = config_files_named_path(startup, SETTING_MAZES, directory->path);
	directory->set.mazes = directory->mazes;
	if (!is_named)
		find_usual_directory(startup, fallback);

	if (startup->boot_directory && !is_named)
		report_unread(startup, startup->boot_directory, is_maze,
			      "it is in the wrong folder", "mazes/");
	report_unread(startup, directory->path, is_misnamed, "its name is wrong", "");

	struct dirent **entries;
	int count = scandir(directory->path, &entries, is_maze, by_name);
	if (count < 0) {
		if (is_named || errno != ENOENT)
			note_unread(startup, directory->path, errno,
				    "the setting \"mazes\" must name a folder of .maze files");
		return;
	}
	for (int i = 0; i < count; i++) {
		if (i < MAZES_MAX)
			read_file(startup, entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	if (count == 0 && is_named && !directory->faults)
		note_fault(startup, directory->path, 0,
			   "it holds no .maze file; name each maze NAME.maze");
	if (count > MAZES_MAX)
		note_fault(startup, directory->path, 0,
			   "only its first 64 mazes are read; remove the rest");
}
