#ifndef KMSNAKE_STORE_STATE_H
#define KMSNAKE_STORE_STATE_H

/* The state file's format: bytes in, bytes out. */

#include <stddef.h>

#include "kmsnake/game/replay.h"
#include "kmsnake/store/records.h"
#include "kmsnake/store/settings.h"

#define STATE_FORMAT 2        /* the one that is written */
#define STATE_SIZE_MAX 131072 /* any state fits */

struct state {
	struct settings_layer settings;
	struct records records;
};

enum state_verdict {
	STATE_WHOLE,
	STATE_DAMAGED,
	STATE_NEWER, /* a later format, or more unknown lines than can be carried */
};

/* As the first line gives it, or 0. */
int64_t state_format_of(const char *bytes, size_t size);

/* By the format and the checksum alone. */
enum state_verdict state_judge(const char *bytes, size_t size);
bool state_holds_pin(const char *bytes, size_t size);

/* Changes `state` only if the file is whole. */
enum state_verdict state_parse(struct state *state, const char *bytes, size_t size,
			       const struct evdev_names *names);

/* Returns the length. */
size_t state_format(const struct state *state, const struct evdev_names *names,
		    char out[STATE_SIZE_MAX]);

/* A state on its way to the disk. */
struct snapshot {
	unsigned number; /* these rise */
	size_t size;     /* 0 for none */
	char bytes[STATE_SIZE_MAX];
	struct replay replays[RULES_COUNT]; /* of its records; one that is not whole is none */
};

/* What the player and the operator are told about loading and saving. */
enum storage_status {
	STORAGE_FINE,
	/* Found at start. Saving works. */
	STORAGE_RECOVERED, /* the file was damaged and set aside; the previous copy is in use */
	STORAGE_DAMAGED,   /* the same, with no previous copy */
	STORAGE_REPAIRED,  /* its partition was damaged and mended, and the file is whole */
	STORAGE_LOST,      /* its partition was damaged, and no copy came through */
	STORAGE_FORGETS,   /* on an overlay or tmpfs */
	/* Found at start. Nothing is saved in this run. */
	STORAGE_NEWER,
	STORAGE_IN_USE,
	STORAGE_NO_PARTITION,
	STORAGE_UNREADABLE,
	/* A save failed, or would. It is tried again. */
	STORAGE_READ_ONLY,
	STORAGE_FULL,
	STORAGE_FAILING,
	STORAGE_STATUS_COUNT,
};

/* For the settings that a load with this result gave. If it may have missed a PIN, the next visitor
 * must not get to choose one. */
void state_guard_pin(struct settings_layer *saved, enum storage_status loading);

static inline bool storage_saves(enum storage_status status)
{
	return status <= STORAGE_FORGETS;
}

static inline bool storage_never_saves(enum storage_status status)
{
	return status >= STORAGE_NEWER && status <= STORAGE_UNREADABLE;
}

#endif
