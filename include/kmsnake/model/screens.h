#ifndef KMSNAKE_MODEL_SCREENS_H
#define KMSNAKE_MODEL_SCREENS_H

#include <stdbool.h>

enum screen_id {
	SCREEN_NONE,
#define SCREEN(id, ...) SCREEN_##id,
#include "kmsnake/model/screen_list.h"
#undef SCREEN
	SCREEN_COUNT,
};

enum screen_trait {
	SCREEN_RESULT = 1,         /* players are still pressing when it comes up */
	SCREEN_GATE = 2,           /* on the way into the operator's menu */
	SCREEN_GUARDED = 4,        /* inside it */
	SCREEN_TYPES_COINS = 8,    /* even a coin's key may type here */
	SCREEN_PLAYS_BACK = 16,    /* it shows model.playback, which runs only then */
	SCREEN_EARNS_NOTHING = 32, /* a coin here is a test, not a payment */
	SCREEN_LEARNS = 64,        /* the same, and it waits to be shown any control */
};

enum idle_rule {
	IDLE_NEVER, /* it ends by itself */
	IDLE_ATTRACTS,
	IDLE_ATTRACTS_LATE, /* it takes time to read */
	IDLE_ATTRACTS_LAST, /* or to watch */
	IDLE_PAUSES,
	IDLE_ABANDONS,
	IDLE_CLOSES,
};

extern const struct screen_facts {
	const char *name;
	unsigned traits;
	enum idle_rule idle;
} screen_facts[SCREEN_COUNT];

static inline bool screen_has(enum screen_id screen, unsigned traits)
{
	return screen_facts[screen].traits & traits;
}

#endif
