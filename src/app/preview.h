#ifndef KMSNAKE_APP_PREVIEW_H
#define KMSNAKE_APP_PREVIEW_H

/* The autopilot's small game on a kiosk's title, and on the title and the help of attract mode. It
 * is model.preview, and runs only while such a screen is up. */

#include "app_state.h"

int64_t preview_due(const struct app *app);
void preview_advance(struct app *app);

#endif
