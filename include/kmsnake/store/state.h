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

/* For the state that a load with this result gave. If it may have missed a PIN, the next visitor
 * must not get to choose one. */
void state_note_loss(struct state *state, enum storage_status loading);

static inline bool storage_saves(enum storage_status status)
{
	return status <= STORAGE_FORGETS;
}

static inline bool storage_never_saves(enum storage_status status)
{
	return status >= STORAGE_NEWER && status <= STORAGE_UNREADABLE;
}

/* What the game is told at its start. Not being able to save is worse news than a past loss. */
static inline enum storage_status storage_at_start(enum storage_status loading,
						   enum storage_status saving)
{
	bool matters_more = storage_never_saves(loading) || storage_saves(saving);
	return loading != STORAGE_FINE && matters_more ? loading : saving;
}

#endif
