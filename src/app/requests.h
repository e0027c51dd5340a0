#ifndef KMSNAKE_APP_REQUESTS_H
#define KMSNAKE_APP_REQUESTS_H

/* Who answers each request of a screen. */

#include "app_state.h"

/* `cause` is NULL for a request that the screen's timer made. */
void requests_perform(struct app *app, struct request request, const struct input *cause);

#endif
