#ifndef KMSNAKE_TESTS_RANDOM_PLAYER_H
#define KMSNAKE_TESTS_RANDOM_PLAYER_H

/* Somebody who presses, holds, jams, unplugs and touches anything. */

#include "runner/machine.h"

#define JAMS_MAX 3
#define PLAYER_PIN "73902845"

struct key_on {
	int place; /* of the device, in machine.devices */
	int code;  /* 0: there is none */
};

struct player {
	struct machine *machine;
	struct random random;
	bool knows_pin; /* and so goes into the menu, and rebinds */
	struct key_on jams[JAMS_MAX];
	int matches[PLAYERS_MAX + 1]; /* by the number of people in them */
	bool has_had_rounds[PLAYERS_MAX + 1];
	bool has_seen[SCREEN_COUNT];
};

int player_below(struct player *player, int bound);
void player_act(struct player *player);
void player_press(struct player *player, struct key_on key);

/* One of player 1's switches that has this meaning now, and is not jammed. */
struct key_on player_find(struct player *player, enum action action);

/* Frees every jammed switch. */
void player_repair(struct player *player);

/* From the title, by switches alone. Returns whether the menu opened. */
bool player_enter_menu(struct player *player);

#endif
