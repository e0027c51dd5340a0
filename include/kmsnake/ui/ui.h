#ifndef KMSNAKE_UI_UI_H
#define KMSNAKE_UI_UI_H

/* The screen that is up. It takes input and time, changes only its own state, and asks the app for
 * anything more. */

#include "kmsnake/gfx/font.h"
#include "kmsnake/ui/request.h"

#define TRIAL_SECONDS 10
#define SWITCH_TEST_LINES 6
#define CALIBRATION_POINTS 3

/* The on-screen D-pad's buttons are this plus a direction. Other targets mean something only to
 * the screen that drew them. */
#define TARGET_DPAD 0x4000

struct initials_state {
	char letters[INITIALS_LENGTH + 1];
	int slot;
	bool refused;
};

struct scores_state {
	enum rules rules;
	int place;
};

struct pin_entry {
	char digits[PIN_DIGITS_MAX + 1];
	char first[PIN_DIGITS_MAX + 1]; /* a new PIN is entered twice */
	bool differed;
};

struct switch_test_state {
	int count;
	struct input lines[SWITCH_TEST_LINES]; /* the newest first */
};

struct calibration_state {
	int count;
	struct touch_point readings[CALIBRATION_POINTS];
	int finger; /* plus one; 0 while none is down */
	bool failed;
};

struct ui {
	enum screen_id screen, previous;
	int argument;
	int64_t entered;
	int64_t timer_due; /* when the screen wants ui_fire_timer, or TIME_NEVER */
	int focus;         /* the id of a menu's entry; any other value means the first */
	union {
		int page; /* or the number on a countdown, or the letters typed */
		struct initials_state initials;
		struct scores_state scores;
		struct control_set seats[PLAYERS_MAX];
		struct pin_entry pin;
		struct switch_test_state switch_test;
		struct calibration_state calibration;
	};
};

enum screen_trait {
	SCREEN_STEERS = 1,   /* the snake takes directions */
	SCREEN_IN_GAME = 2,  /* a game is unfinished */
	SCREEN_RESULT = 4,   /* players are still pressing when it comes up */
	SCREEN_GATE = 8,     /* on the way into the operator's menu */
	SCREEN_GUARDED = 16, /* inside it */
};

/* As in the log. */
const char *screen_name(enum screen_id screen);
bool screen_has(enum screen_id screen, unsigned traits);

void ui_show(struct ui *ui, const struct model *model, enum screen_id screen, int argument);

/* The same, with the focus on the entry that leads to the screen being left. */
void ui_return(struct ui *ui, const struct model *model, enum screen_id screen);

/* The screen wants this press as a character, so it must mean nothing else. */
bool ui_is_typed(const struct ui *ui, const struct model *model, const struct input *input);

/* A confirm that has been held for a second comes again, with `repeat` set. */
struct request ui_input(struct ui *ui, const struct model *model, const struct input *input);

struct request ui_fire_timer(struct ui *ui, const struct model *model);

void ui_draw(const struct ui *ui, const struct model *model, const struct font *font,
	     struct scene *scene);

#endif
