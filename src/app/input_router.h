#ifndef KMSNAKE_APP_INPUT_ROUTER_H
#define KMSNAKE_APP_INPUT_ROUTER_H

/* From an input to the screen, past everything that works on any screen. */

#include "app_state.h"

void input_router_route(struct app *app, struct input *input);

/* When a long press is due. */
void input_router_hold(struct app *app);

#endif
