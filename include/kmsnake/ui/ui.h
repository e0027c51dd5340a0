#ifndef KMSNAKE_UI_UI_H
#define KMSNAKE_UI_UI_H

/* The screen that is up. It takes input and time, changes only its own state, and asks the app for
 * anything more. */

#include "kmsnake/gfx/font.h"
#include "kmsnake/model/request.h"

#define SCREEN_STATE_SIZE 512
#define RESULT_WAIT_MS 700 /* a result is deaf so long, and shows only the crash */

/* The on-screen D-pad's buttons are this plus a direction. Other targets mean something only to
 * the screen that drew them. */
#define TARGET_DPAD 0x40000

struct ui {
	enum screen_id screen;
	struct destination opened_by; /* names the setting or task that the screen is about */
	struct destination previous;  /* that opened the screen before */
	int64_t entered;
	int64_t timer_due; /* when the screen wants ui_fire_timer, or TIME_NEVER */
	int seconds_left;  /* on a page that gives up by itself */
	int focus;         /* in its menu */
	_Alignas(max_align_t) unsigned char state[SCREEN_STATE_SIZE]; /* its own; zero at first */
};

/* For REQUEST_SHOW and REQUEST_RETURN. */
void ui_open(struct ui *ui, const struct model *model, const struct request *request);

/* The screen wants this press as a character, so it must mean nothing else. */
bool ui_takes_as_typed(struct ui *ui, const struct model *model, const struct input *input);

/* A confirm that has been held for a second comes again, with `repeat` set. */
struct request ui_input(struct ui *ui, const struct model *model, const struct input *input);

struct request ui_fire_timer(struct ui *ui, const struct model *model);

void ui_draw(struct ui *ui, const struct model *model, const struct font *font,
	     struct scene *scene);

#endif
