#ifndef KMSNAKE_UI_REQUEST_H
#define KMSNAKE_UI_REQUEST_H

/* The screens there are, and what one may ask of the app. */

#include "kmsnake/ui/model.h"

enum screen_id {
	SCREEN_NONE,
	SCREEN_TITLE,
	SCREEN_COUNTDOWN,
	SCREEN_PLAY,
	SCREEN_PAUSED,
	SCREEN_OVER,
	SCREEN_WON,
	SCREEN_INITIALS,
	SCREEN_SCORES, /* argument: enum scores_visit */
	SCREEN_HELP,
	SCREEN_DEMO,
	SCREEN_JOIN,
	SCREEN_ROUND,
	SCREEN_PIN,
	SCREEN_NEW_PIN,
	SCREEN_CALIBRATE,
	SCREEN_OPERATOR,
	SCREEN_GAME_SETTINGS,
	SCREEN_MACHINE_SETTINGS,
	SCREEN_CONTROL_SETTINGS,
	SCREEN_PICTURE_SETTINGS,
	SCREEN_TRIAL, /* argument: the setting, or SETTING_COUNT for a reset */
	SCREEN_SWITCH_TEST,
	SCREEN_BINDINGS,
	SCREEN_BIND, /* argument: the setting */
	SCREEN_PATTERN,
	SCREEN_HEALTH,
	SCREEN_BOOKS,
	SCREEN_HOUSEKEEPING,
	SCREEN_DELETE_SCORE,
	SCREEN_CONFIRM, /* argument: enum housekeeping_task */
	SCREEN_EXIT,
	SCREEN_COUNT,
};

enum scores_visit {
	SCORES_BROWSING,
	SCORES_AFTER_GAME,
};

enum housekeeping_task {
	TASK_ADD_CREDIT,
	TASK_RESET_SCORES,
	TASK_RESET_BOOKS,
	TASK_RESET_SETTINGS,
	TASK_RESET_BINDINGS,
	TASK_DELETE_SCORE, /* plus rules * SCORES_MAX + place */
};

enum request_kind {
	REQUEST_NONE,
	REQUEST_SHOW,   /* screen; number: its argument */
	REQUEST_RETURN, /* screen, with the focus on what led here */
	REQUEST_PLAY,   /* a new game, in place of any that is unfinished */
	REQUEST_JOIN,
	REQUEST_MATCH, /* seats */
	REQUEST_NEXT_ROUND,
	REQUEST_COUNT_DOWN, /* a number has come up */
	REQUEST_RUN,        /* the countdown is over */
	REQUEST_STEER,      /* number: the direction */
	REQUEST_PAUSE,
	REQUEST_RESUME,
	REQUEST_ABANDON,
	REQUEST_SIGN,   /* value.text: the initials */
	REQUEST_CHOOSE, /* setting, value: a player's choice */
	REQUEST_QUIT,
	REQUEST_OPERATE,
	REQUEST_UNLOCK, /* value.text: a PIN */
	REQUEST_SET,    /* setting, value: the operator's */
	REQUEST_KEEP,   /* the setting on trial */
	REQUEST_UNDO,
	REQUEST_TASK, /* number */
	REQUEST_TONE,
	REQUEST_EXIT,
};

struct request {
	enum request_kind kind;
	enum screen_id screen;
	int number;
	enum setting setting;
	struct setting_value value;
	struct control_set seats[PLAYERS_MAX];
};

static inline struct request request_of(enum request_kind kind)
{
	return (struct request){.kind = kind};
}

static inline struct request request_show(enum screen_id screen, int argument)
{
	return (struct request){.kind = REQUEST_SHOW, .screen = screen, .number = argument};
}

static inline struct request request_return(enum screen_id screen)
{
	return (struct request){.kind = REQUEST_RETURN, .screen = screen};
}

/* Another game like the last, or another match between the same players. */
static inline struct request request_again(const struct model *model)
{
	return (struct request){.kind = model_is_match(model) ? REQUEST_MATCH : REQUEST_PLAY,
				.seats = {model->session.seats[0], model->session.seats[1]}};
}

#endif
