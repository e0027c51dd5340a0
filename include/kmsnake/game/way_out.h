#ifndef KMSNAKE_GAME_WAY_OUT_H
#define KMSNAKE_GAME_WAY_OUT_H

/* After a crash: the latest position from which there was an escape. The search comes in slices,
 * so that a slow board can draw a frame or answer a button between any two. */

#include "kmsnake/game/escape.h"
#include "kmsnake/game/history.h"

struct way_out {
	enum search_result result;
	int back;                    /* as for history_position */
	struct escape_search search; /* once it is found, `from` and `escape` are the answer */

	/* What is shown of it. An escape ends on a cell of the body, and so looks like a crash. The
	 * drive follows it only until the snake is in the open, and then for a few cells more. */
	struct escape drive;
	struct game driven; /* to the end of `drive` */
	enum {
		WAY_OUT_SEARCHES,
		WAY_OUT_ESCAPES,
		WAY_OUT_DRIVES_ON
	} stage;
	int moves_to_go; /* in the open */
};

void way_out_begin(struct way_out *way_out, const struct history *history);

/* One slice, while the result is SEARCH_GOES_ON. The history must not have changed. */
void way_out_search(struct way_out *way_out, const struct history *history);

#endif
