#ifndef KMSNAKE_MODEL_REQUEST_H
#define KMSNAKE_MODEL_REQUEST_H

/* What a screen may ask of the app. */

#include "kmsnake/model/model.h"
#include "kmsnake/model/screens.h"

#define TRIAL_SECONDS 10

enum task_kind {
#define TASK(id, question) TASK_##id,
#include "kmsnake/model/task_list.h"
#undef TASK
};

struct task {
	enum task_kind kind;
	enum rules rules; /* of the table that it is about */
	int place;        /* of the score in that table, or of the backup in the stick's list */
};

/* Each comment names the members of struct request that go with it. */
enum request_kind {
	REQUEST_NONE,
	REQUEST_HANDLED,   /* the screen has changed itself, and wants only the click */
	REQUEST_SHOW,      /* screen; and the setting or task that it is about */
	REQUEST_RETURN,    /* screen, with the focus on what led here */
	REQUEST_PLAY,      /* a new game, in place of any that is unfinished */
	REQUEST_JOIN,      /* with one set of controls, straight to the computer */
	REQUEST_MATCH,     /* players */
	REQUEST_CHALLENGE, /* seat: the person's, in a match against the computer */
	REQUEST_STEER,     /* direction */
	REQUEST_PAUSE,
	REQUEST_RESUME,
	REQUEST_ABANDON,
	REQUEST_SIGN,   /* value.text: the initials; plays_again */
	REQUEST_CHOOSE, /* setting, value: a player's choice */
	REQUEST_REPLAY, /* rules: whose record to play again */
	REQUEST_REPLAY_ENDING,
	REQUEST_QUIT,
	REQUEST_OPERATE,
	REQUEST_UNLOCK, /* value.text: a PIN */
	REQUEST_SET,    /* setting, value: the operator's */
	REQUEST_TEACH,  /* setting, value: a binding, on trial until it is kept */
	REQUEST_KEEP,   /* what is on trial; screen: where to go then */
	REQUEST_UNDO,   /* screen */
	REQUEST_TASK,   /* task */
	REQUEST_TONE,
	REQUEST_EXIT,
};

struct request {
	enum request_kind kind;
	enum screen_id screen;
	enum direction direction;
	enum setting setting;
	struct setting_value value;
	bool plays_again;
	enum rules rules;
	struct task task;
	struct control_set players[PLAYERS_MAX];
	int seat;
};

static inline struct request request_of(enum request_kind kind)
{
	return (struct request){.kind = kind};
}

static inline struct request request_if(bool condition, enum request_kind kind)
{
	return request_of(condition ? kind : REQUEST_NONE);
}

static inline struct request request_show(enum screen_id screen)
{
	return (struct request){.kind = REQUEST_SHOW, .screen = screen};
}

static inline struct request request_edit(enum screen_id screen, enum setting setting)
{
	return (struct request){.kind = REQUEST_SHOW, .screen = screen, .setting = setting};
}

static inline struct request request_confirm(struct task task)
{
	return (struct request){.kind = REQUEST_SHOW, .screen = SCREEN_CONFIRM, .task = task};
}

static inline struct request request_return(enum screen_id screen)
{
	return (struct request){.kind = REQUEST_RETURN, .screen = screen};
}

/* Another game like the last, or another match between the same players. */
static inline struct request request_again(const struct model *model)
{
	const struct run *run = &model->current.run;
	if (run_has_computer(run))
		return (struct request){.kind = REQUEST_CHALLENGE, .seat = run_lone_person(run)};
	return (struct request){.kind = model_is_match(model) ? REQUEST_MATCH : REQUEST_PLAY,
				.players = {run->seats[0].controls, run->seats[1].controls}};
}

#endif
