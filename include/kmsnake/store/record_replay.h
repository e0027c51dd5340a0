#ifndef KMSNAKE_STORE_RECORD_REPLAY_H
#define KMSNAKE_STORE_RECORD_REPLAY_H

/* The replay of a table's first entry. It is shown only once it has been played through and has
 * ended in that entry's board. That is done in slices, since a long game would cost a frame. */

#include "kmsnake/game/replay.h"
#include "kmsnake/store/records.h"

#define REPLAY_ENDING_SECONDS 20

struct record_replay {
	enum {
		REPLAY_NONE,
		REPLAY_CHECKING,
		REPLAY_SEEKING,
		REPLAY_READY,
		REPLAY_SHELVED, /* not shown, but saved: it may fit the mazes of a later start */
	} stage;
	int ms;                      /* from REPLAY_SEEKING on: how long the game took */
	struct replay_cursor cursor; /* once it is ready: where the ending begins */
	struct replay replay;        /* with REPLAY_NONE, it has no moves */
};

/* One that is not whole leaves none. */
void record_replay_set(struct record_replay *record, const struct replay *replay);
void record_replay_drop(struct record_replay *record);

static inline bool record_replay_has_work(const struct record_replay *record)
{
	return record->stage == REPLAY_CHECKING || record->stage == REPLAY_SEEKING;
}

/* One slice of that work. */
void record_replay_work(struct record_replay *record, const struct score_table *table);

#endif
