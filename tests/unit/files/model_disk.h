#ifndef KMSNAKE_TESTS_MODEL_DISK_H
#define KMSNAKE_TESTS_MODEL_DISK_H

/* One directory in memory, which promises no more than POSIX does. A file's bytes are safe once it
 * has been synced, and a change of names once the directory has. Until then a power cut may keep
 * any of those changes and lose any other. */

#include <stdbool.h>

#include "kmsnake/platform/disk.h"

#define MODEL_NAMES_MAX 12
#define MODEL_FILES_MAX 12
#define MODEL_CHANGES_MAX 16

enum model_fault {
	FAULT_NONE,
	FAULT_ONCE,
	FAULT_SAME_KIND, /* every later operation of that kind fails too */
	FAULT_ALL,       /* every later operation does */
	FAULT_COUNT,
};

enum unsynced_fate {
	UNSYNCED_KEPT,
	UNSYNCED_LOST,
	UNSYNCED_TORN,
	UNSYNCED_GARBLED,
	UNSYNCED_FATE_COUNT,
};

struct model_file {
	char bytes[800];
	size_t size;
	bool synced;
	bool sync_failed; /* Linux then counts the pages as clean, and no later sync writes them */
};

/* `name` comes to mean `file`, and `old_name` nothing, as one step. 0 is no name, or no file. */
struct model_change {
	int name, file, old_name;
};

struct model_disk {
	char names[MODEL_NAMES_MAX][24];
	int seen[MODEL_NAMES_MAX], safe[MODEL_NAMES_MAX]; /* each name's file */
	struct model_file files[MODEL_FILES_MAX];
	struct model_change changes[MODEL_CHANGES_MAX];
	int file_count, change_count, open_count;
	bool missed_previous; /* the first fault was in reading that file */
	bool no_links;        /* as on FAT */

	int operations; /* so far */
	enum model_fault fault;
	int faulty_operation, error;
	const char *faulty_kind;
	void (*after_change)(void);
};

extern struct model_disk model;
extern const struct disk model_disk;

/* A file that is already safe on the disk. */
void model_put(const char *name, const char *text);
bool model_has(const char *name);
bool model_holds(const char *name, const char *text);

/* Bit N of `kept` keeps change N. Faults end with the power. Returns whether `fate` met a file. */
bool model_cut_power(unsigned kept, enum unsynced_fate fate);

/* Asserts `check` of what each way of cutting the power now would leave, and restores the disk. */
void model_try_every_power_cut(bool (*check)(void));

/* Saves to a copy of `disk` with that fault, and returns whether the save got so far as to meet it.
 */
typedef bool model_trial(const struct model_disk *disk, enum model_fault fault, int operation);

/* Every fault at every operation, with hard links and without. Returns the fewest operations. */
int model_try_every_fault(model_trial *survives);

#endif
