#ifndef KMSNAKE_TESTS_HOOKS_H
#define KMSNAKE_TESTS_HOOKS_H

/* Ways into the middle of the core, for scenarios and benchmarks. */

#include "app/app_state.h"

/* As if the configuration file had these settings too. They are in force at once. */
void hook_settings(struct app *app, const struct settings_layer *layer);

void hook_seed(struct app *app, uint64_t seed);

/* A running game, free of charge, whose step has just begun. */
void hook_board(struct app *app, const struct board *board);

#endif
