#ifndef KMSNAKE_APP_APP_STATE_H
#define KMSNAKE_APP_APP_STATE_H

/* The insides of struct app. Calls go one way:
 *
 *   app > input_router > requests > idle > play, operator, preview > backups > navigation >
 *   the modules below
 *
 * Each module takes its own struct, returns a result, and knows nothing of this one. */

#include "attract.h"
#include "autosave.h"
#include "kmsnake/app/app.h"
#include "kmsnake/sound/cue.h"
#include "kmsnake/ui/ui.h"
#include "long_press.h"
#include "pin_gate.h"
#include "settings_edit.h"
#include "touch_aim.h"
#include "verbose.h"

struct app {
	struct model model;
	struct ui ui;
	struct font font;
	int64_t last_input;
	int64_t last_obeyed; /* the last input that a game would act on */
	int64_t wakes_at;    /* by itself, while it is asleep */
	struct random seeds;

	struct attract attract;
	struct autopilot preview_pilot;
	struct long_press long_press;
	struct touch_aim touch_aim;
	struct pin_gate pin_gate;
	struct trial trial;
	bool has_asked_for_coin; /* in this visit to the menu */
	struct autosave autosave;
	int64_t background_rests_until;
	struct verbose verbose;

	unsigned cues;
	struct stick_request stick_request;
	enum exit_status exit_status;
};

static inline void app_play_cue(struct app *app, enum cue cue)
{
	app->cues |= CUE_BIT(cue);
}

/* As in the log. */
static inline const char *app_screen_name(const struct app *app)
{
	return app->model.asleep ? "sleep" : screen_facts[app->ui.screen].name;
}

#endif
