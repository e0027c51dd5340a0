#ifndef KMSNAKE_APP_INPUT_ROUTER_H
#define KMSNAKE_APP_INPUT_ROUTER_H

/* From an input to the screen, past everything that works on any screen. */

#include "app_state.h"

void input_router_route(struct app *app, struct input *input);

/* Long presses. */
int64_t input_router_hold_due(const struct app *app);
void input_router_hold(struct app *app);

#endif
