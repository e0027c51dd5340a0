#ifndef KMSNAKE_APP_SEATS_H
#define KMSNAKE_APP_SEATS_H

/* Which controls a game obeys. The table is model.current.run.seats. */

#include "kmsnake/model/model.h"

/* For a game that has just begun. `players` is NULL for a game of one, which is its starter's. */
void seats_fill(struct model *model, const struct control_set *players, const struct input *start);

/* The person's seat is held as in a game of one. */
void seats_fill_against_computer(struct model *model, int seat, const struct input *start);

/* A paid game ignores other people's sticks, but not while a seat has lost its own. */
bool seats_shut_out(const struct model *model, const struct input *input);

/* Others may pause a paid match or resume it, but only its players may give it up. */
bool seats_may_end(const struct model *model, const struct input *input);

/* The player whose snake the input steers, or -1. It may take a seat that was left. */
int seats_take(struct model *model, const struct input *input);

/* As a game begins: each direction that is being held steers, as if it had just been pressed. */
void seats_steer_by_held(struct model *model);

/* For a device that has just gone, and one that has just come. */
bool seats_miss(const struct model *model, int device);
void seats_give_back(struct model *model, int device);

#endif
