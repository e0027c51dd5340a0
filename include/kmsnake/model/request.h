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

/* A screen to show, and what it is about. */
struct destination {
	enum screen_id screen;
	enum setting setting;
	struct task task;
	bool plays_again; /* once the initials are signed */
};

struct setting_change {
	enum setting setting;
	struct setting_value value;
};

struct signature {
	char initials[INITIALS_LENGTH + 1]; /* "" leaves the entry unsigned */
	bool plays_again;
};

enum request_kind {
	REQUEST_NONE,
	REQUEST_HANDLED, /* the screen has changed itself, and wants only the click */
	REQUEST_SHOW,
	REQUEST_RETURN, /* with the focus on what led here */
	REQUEST_PLAY,   /* a new game, in place of any that is unfinished */
	REQUEST_JOIN,   /* with one set of controls, straight to the computer */
	REQUEST_MATCH,
	REQUEST_CHALLENGE, /* a match against the computer */
	REQUEST_STEER,
	REQUEST_PAUSE,
	REQUEST_RESUME,
	REQUEST_ABANDON,
	REQUEST_SIGN,
	REQUEST_CHOOSE, /* a player's choice of a setting */
	REQUEST_REPLAY,
	REQUEST_REPLAY_ENDING,
	REQUEST_QUIT,
	REQUEST_OPERATE,
	REQUEST_UNLOCK, /* with a PIN, as a value of that setting */
	REQUEST_SET,    /* the operator's choice */
	REQUEST_TEACH,  /* a binding, on trial until it is kept */
	REQUEST_KEEP,   /* what is on trial */
	REQUEST_UNDO,
	REQUEST_TASK,
	REQUEST_TONE,
	REQUEST_EXIT,
};

struct request {
	enum request_kind kind;
	union {
		struct setting_change change;            /* CHOOSE, UNLOCK, SET, TEACH */
		struct destination to;                   /* SHOW, RETURN, KEEP, UNDO */
		struct control_set players[PLAYERS_MAX]; /* MATCH */
		int seat;                                /* CHALLENGE: the person's */
		enum direction direction;                /* STEER */
		struct signature signature;              /* SIGN */
		enum rules rules;                        /* REPLAY: whose record */
		struct task task;                        /* TASK */
	};
};

static inline bool request_navigates(const struct request *request)
{
	return request->kind == REQUEST_SHOW || request->kind == REQUEST_RETURN;
}

/* The setting that it changes, or that its screen is about; or 0. */
static inline enum setting request_setting(const struct request *request)
{
	if (request->kind == REQUEST_SET || request->kind == REQUEST_CHOOSE)
		return request->change.setting;
	return request_navigates(request) ? request->to.setting : 0;
}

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
	return (struct request){.kind = REQUEST_SHOW, .to.screen = screen};
}

static inline struct request request_edit(enum screen_id screen, enum setting setting)
{
	return (struct request){.kind = REQUEST_SHOW, .to = {screen, setting}};
}

static inline struct request request_confirm(struct task task)
{
	return (struct request){.kind = REQUEST_SHOW, .to = {SCREEN_CONFIRM, .task = task}};
}

static inline struct request request_return(enum screen_id screen)
{
	return (struct request){.kind = REQUEST_RETURN, .to.screen = screen};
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
