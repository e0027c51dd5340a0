#ifndef KMSNAKE_APP_IDLE_H
#define KMSNAKE_APP_IDLE_H

/* What happens when nobody does anything: each screen's idle rule, and sleep. */

#include "app_state.h"

int64_t idle_due(const struct app *app);
void idle_fire(struct app *app);

int64_t idle_sleep_due(const struct app *app);
void idle_sleep(struct app *app);

/* A sleep that ends by itself, on the trial screen: some panels never wake from a power-down. */
void idle_nap(struct app *app);
int64_t idle_nap_due(const struct app *app);
void idle_end_nap(struct app *app);

/* Somebody is there: ends sleep and attract mode. */
void idle_end(struct app *app);

#endif
