#ifndef KMSNAKE_APP_STAGING_H
#define KMSNAKE_APP_STAGING_H

/* Ways into the middle of things, for scenarios and benchmarks. The game itself uses none. */

#include "kmsnake/app/app.h"

/* As if the configuration file had these settings too. They are in force at once. */
void app_stage_settings(struct app *app, const struct settings_layer *layer);

void app_stage_seed(struct app *app, uint64_t seed);

/* A running game, free of charge, whose step has just begun. */
void app_stage_board(struct app *app, const struct board *board);

/* As in the log. */
const char *app_screen_name(const struct app *app);

#endif
