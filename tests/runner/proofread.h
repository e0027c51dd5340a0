#ifndef KMSNAKE_TESTS_PROOFREAD_H
#define KMSNAKE_TESTS_PROOFREAD_H

#include "app/app_state.h"

/* NULL, or the first fault of the screen's layout: something off the screen, a text that is cut
 * short, illegible or over something else, or a button too small for a finger. */
const char *proofread(struct app *app);

/* The same, of this screen in each language. The fault starts with the language's code. */
const char *proofread_every_language(struct app *app);

const char *proofread_scene(const struct app *app, const struct scene *scene);

#endif
