#ifndef KMSNAKE_APP_PLAY_H
#define KMSNAKE_APP_PLAY_H

/* A game or a match, from its credit to its place in the table. The screen follows the phase. */

#include "app_state.h"

/* Asks players to take their seats, unless there are controls for only one. */
void play_join(struct app *app, const struct input *cause);

/* Takes the credits. `players` is NULL for a game of one. */
void play_start(struct app *app, const struct control_set *players, const struct input *cause);

/* Takes one credit, for a match in which the computer has the other seat. */
void play_challenge(struct app *app, int seat, const struct input *cause);

void play_count_down(struct app *app);
void play_pause(struct app *app);        /* the machine's */
void play_ask_to_pause(struct app *app); /* a player's, of which a kiosk allows few */
void play_abandon(struct app *app);
void play_sign(struct app *app, const struct signature *signature, const struct input *cause);

/* The score of an unfinished game that would enter the top ten, or 0. */
int play_score_at_stake(const struct model *model);

/* The head has reached the apple that the last step ate. */
int64_t play_bite_due(const struct app *app);
void play_bite(struct app *app);

int64_t play_due(const struct app *app);
void play_advance(struct app *app);

#endif
