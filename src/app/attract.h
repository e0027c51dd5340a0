#ifndef KMSNAKE_APP_ATTRACT_H
#define KMSNAKE_APP_ATTRACT_H

/* Attract mode: the round of screens, and the autopilot's game, which is model.demo. */

#include "kmsnake/model/model.h"
#include "kmsnake/model/screens.h"

struct attract {
	int slide;
	int64_t slide_ends;
	int64_t blinks_at; /* the invitation, on a slide with no demo */
	struct random seeds;
	struct autopilot pilot, maze_pilot;
	struct game open_game; /* while model.demo is in a maze */
};

/* These return the screen to show, or SCREEN_NONE for no change. */
enum screen_id attract_start(struct attract *attract, struct model *model);
enum screen_id attract_skip(struct attract *attract, struct model *model); /* to the next slide */
enum screen_id attract_fire(struct attract *attract, struct model *model);

void attract_stop(struct model *model);
int64_t attract_due(const struct attract *attract, const struct model *model);

#endif
