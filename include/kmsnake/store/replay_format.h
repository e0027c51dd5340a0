#ifndef KMSNAKE_STORE_REPLAY_FORMAT_H
#define KMSNAKE_STORE_REPLAY_FORMAT_H

/* The format of a replay's file; see docs/state-file.md. It has no checksum, since a replay is
 * checked by playing it. */

#include "kmsnake/game/replay.h"

#define REPLAY_FILE_SUFFIX ".replay-%s" /* after the state file's name, with the rules' key */
#define REPLAY_HEADER_SIZE 21
#define REPLAY_FILE_SIZE_MAX (REPLAY_HEADER_SIZE + REPLAY_MOVES_MAX / REPLAY_MOVES_A_BYTE)

/* Of a whole replay of a one-player game. Returns the size. */
size_t replay_format(const struct replay *replay, char out[REPLAY_FILE_SIZE_MAX]);

/* The file's name gives the rules. Changes `replay` only if it returns true. */
bool replay_parse(struct replay *replay, enum rules rules, const char *bytes, size_t size);

#endif
