#ifndef KMSNAKE_APP_NAVIGATION_H
#define KMSNAKE_APP_NAVIGATION_H

/* Which screen is up. No way leads into the operator's menu but through the PIN gate. */

#include "app_state.h"

/* For REQUEST_SHOW and REQUEST_RETURN. */
void navigation_go(struct app *app, struct request request);

/* SCREEN_NONE changes nothing. */
void navigation_show(struct app *app, enum screen_id screen);

#endif
