#ifndef KMSNAKE_STORE_STATE_SEARCH_H
#define KMSNAKE_STORE_STATE_SEARCH_H

/* A state has a checksum and a rising number, so it can be found on a partition that has lost its
 * file system. */

#include "kmsnake/store/state.h"

/* By their numbers. Copies with none rank lowest, and by the time switched on. */
bool state_is_newer(const struct records *one, const struct records *other);

/* The newest whole state anywhere in `bytes`. With none, it returns false and writes nothing. */
bool state_search(struct state *newest, const char *bytes, size_t size,
		  const struct evdev_names *names);

#endif
