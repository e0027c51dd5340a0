#ifndef KMSNAKE_APP_APP_H
#define KMSNAKE_APP_APP_H

/* The whole core behind one interface: events in, effects out. One iteration of the shell's loop is
 *
 *   app_wake, then any events, then app_advance, then app_scene and app_take_effects,
 *
 * and then it sleeps until app_deadline at the latest. Time never runs backward: an event that is
 * older than the last one counts as happening now. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kmsnake/base/display_facts.h"
#include "kmsnake/base/exit_status.h"
#include "kmsnake/gfx/scene.h"
#include "kmsnake/input/controls.h"
#include "kmsnake/store/config.h"
#include "kmsnake/store/stick.h"

struct app_startup {
	int64_t now;
	uint64_t seed;
	const struct settings *settings; /* with ORIGIN_STATE as it was loaded */
	const struct records *records;
	enum storage_status storage;
	struct evdev_names names;
	int64_t since_first_start;    /* 0 unless the game has run before in this boot */
	const struct replay *replays; /* one for each table, as they were loaded; or NULL */
	struct exits exits;
	const struct config_faults *config_faults; /* or NULL */
	const struct maze_set *mazes; /* must outlast the app; NULL for the built-in ones */
	bool offers_stick;
};

/* What the core asks of the shell. */
struct app_effects {
	unsigned cues;              /* the CUE_BITs to start playing */
	enum exit_status exit;      /* STATUS_NONE until one is asked for; then it stays */
	bool powers_down;           /* the display, for as long as this stays true */
	struct snapshot snapshot;   /* to write, and to answer with app_saved */
	struct stick_request stick; /* to carry out, and to answer with app_stick_done */
};

/* The core allocates nothing: its owner gives it this much memory, zeroed. Much of it is room that
 * is seldom used, and costs nothing as long as calloc's fresh pages are not written. */
extern const size_t app_size;
struct app;

/* It starts with no display and no devices. */
void app_init(struct app *app, const struct app_startup *startup);

/* Says what the clock reads after a sleep, before the events that came during it. This is how the
 * core tells a stall from a backlog. */
void app_wake(struct app *app, int64_t now);

/* Meets every deadline up to `now`, in order. */
void app_advance(struct app *app, int64_t now);

void app_device_event(struct app *app, const struct device_event *event);

/* What was plugged in at the start has all been reported, be it nothing. */
void app_controls_listed(struct app *app);

/* NULL while the player can see nothing: no display, or another console. That pauses a game. */
void app_set_display(struct app *app, int64_t now, const struct display_facts *display);

/* A terminal lost the focus or is being suspended: a game pauses. */
void app_interrupt(struct app *app, int64_t now);

void app_set_sound_works(struct app *app, bool works);

/* The result of writing snapshot `number`. After a failure the core offers another, later. */
void app_saved(struct app *app, int64_t now, unsigned number, enum storage_status status);

/* What a job on the stick saves. */
void app_fill_backup(const struct app *app, struct backup_source *source);

/* `restored` is NULL unless a restore has succeeded. */
void app_stick_done(struct app *app, int64_t now, const struct stick_result *result,
		    const struct backup *restored);

/* It must outlast the app. */
void app_set_logo(struct app *app, const struct picture *logo);

/* A fault of the owner's files that was found only after the start. */
void app_add_fault(struct app *app, const char *path, const char *message);

/* Before any exit: ends a game as abandoned, and offers a last snapshot if anything is unsaved. */
void app_stop(struct app *app, int64_t now);

/* When app_advance next has work, or TIME_NEVER. */
int64_t app_deadline(const struct app *app);

/* The picture at the time last advanced to. Touches are tested against it. It lasts until the next
 * call, and needs a display. While it is `moving`, the shell paces frames. */
const struct scene *app_scene(struct app *app);

const struct settings *app_settings(const struct app *app);

/* Once an iteration. A cue, a snapshot or a request is given only once. */
void app_take_effects(struct app *app, struct app_effects *effects);

/* A line for --verbose, or NULL. It lasts until the next call into the core. */
const char *app_take_log(struct app *app);

#endif
