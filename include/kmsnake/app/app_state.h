#ifndef KMSNAKE_APP_APP_STATE_H
#define KMSNAKE_APP_APP_STATE_H

/* The insides of struct app. They are here so that its owner can give it memory, and for tests. */

#include "kmsnake/game/autopilot.h"
#include "kmsnake/ui/ui.h"

#define APP_LOG_LINES 64
#define APP_LOG_LINE_SIZE (DEVICE_NAME_SIZE + 32)

/* Whose game it is. */
struct claim {
	int device;             /* that started or last steered it */
	struct control_set pad; /* the only pad that a paid game obeys */
	int half;               /* and the only half of a keyboard */
};

struct attract {
	int stop;
	int64_t stop_ends;
	struct random seeds;
	struct autopilot pilot;
};

/* A switch that is down; its `device` is 0 while none is. */
struct hold {
	struct input press;
	int64_t due;
};

struct long_press {
	struct hold direction, confirm;
	struct hold down; /* due when it and confirm have been held for long enough */
	int64_t corner_due[FINGERS_MAX];
	bool landed_here[FINGERS_MAX]; /* on the screen that is up now */
	int dpad_target[FINGERS_MAX];
};

struct pin_gate {
	bool is_open;
	enum screen_id keypad; /* the keypad that was shown */
	int wrong_pins;
	int64_t locked_until;
};

/* Settings that are in force in the temporary layer, until they are kept or undone. */
struct trial {
	bool is_on;
	bool includes[SETTING_COUNT];
	bool is_reset;       /* keeping them means forgetting the saved values */
	enum screen_id page; /* to go back to */
};

struct autosave {
	bool is_due;
	unsigned number;
	int64_t last_at, retry_at;
	enum storage_status when_working;
};

struct app_log {
	int first, count;
	char lines[APP_LOG_LINES][APP_LOG_LINE_SIZE];
};

struct app {
	struct model model;
	struct ui ui;
	struct font font;
	bool scene_is_of_screen; /* model.shown was drawn for the screen that is up now */

	int64_t started_at, woke_at, last_input;
	struct random seeds;
	struct claim claim;
	struct attract attract;
	struct long_press long_press;
	struct pin_gate pin_gate;
	struct trial trial;
	struct autosave autosave;

	unsigned cues;
	int exit_status;
	struct app_log log;
};

#endif
