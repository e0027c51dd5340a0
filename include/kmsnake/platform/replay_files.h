#ifndef KMSNAKE_PLATFORM_REPLAY_FILES_H
#define KMSNAKE_PLATFORM_REPLAY_FILES_H

/* Each table's replay is a file beside the state. Like the state_file calls, these block and never
 * log. */

#include "kmsnake/platform/state_file.h"

/* A file that is missing, unreadable or malformed gives a replay with no moves. */
void replay_files_load(const struct state_file *file, struct replay replays[RULES_COUNT]);

struct save_result {
	struct diagnosis state, replays;
};

/* Saves the state. If that works, it writes the replays that have changed, and deletes those that
 * have gone. */
struct save_result replay_files_save_with_state(struct state_file *file,
						const struct snapshot *snapshot);

#endif
