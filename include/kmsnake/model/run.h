#ifndef KMSNAKE_MODEL_RUN_H
#define KMSNAKE_MODEL_RUN_H

/* A game on the clock: a player's or the demo's. It keeps the phase, which screens only show. */

#include "kmsnake/game/autopilot.h"
#include "kmsnake/game/computer.h"
#include "kmsnake/game/history.h"
#include "kmsnake/game/replay.h"

enum phase {
	PHASE_NONE, /* there has been no game */
	PHASE_COUNTDOWN,
	PHASE_MOVING,
	PHASE_PAUSED,
	PHASE_BETWEEN_ROUNDS,
	PHASE_HALTED, /* a life is lost, or a maze is cleared */
	PHASE_OVER,
};

/* Why a snake stands still though the game is on. A wait is no move. */
enum wait {
	WAIT_NONE,
	WAIT_FOR_FIRST_DIRECTION,
	WAIT_BEFORE_CRASH,
};

/* A device, or one half of a keyboard or dual encoder. */
struct control_set {
	int device; /* 0: none */
	int half;
};

/* Who steers one snake. */
struct seat {
	enum {
		SEAT_NOBODY,
		SEAT_CONTROLS,
		SEAT_PILOT,
		SEAT_COMPUTER,
	} kind;
	struct control_set controls; /* that joined the match, or last steered for a lone person */
	struct control_set payer;    /* that started a lone person's game or match */
	bool payer_has_steered; /* and so has shown that it is a stick, and not just a button */
};

struct run {
	struct game game;
	struct seat seats[PLAYERS_MAX];
	struct computer computer; /* in a seat of SEAT_COMPUTER */
	enum phase phase;
	int count;                /* the number that the countdown shows */
	int fixed_step_ms;        /* 0: the rules set the speed */
	int64_t due;              /* when run_advance has work, or TIME_NEVER */
	int64_t stepped_at;       /* TIME_NEVER before the first step since it stood */
	int64_t ate_at, ended_at; /* or TIME_NEVER; for the effects that follow them */
	struct point ate_in;      /* the cell, */
	enum direction ate_going; /* and the way into it */
	int64_t woke_at;          /* from run_wake */
	enum wait wait;
	bool waits_to_start; /* for a first direction, even if the rules are not gentle */
	bool has_waited;     /* since the last step, so that a pause does not renew the wait */
	bool bulges[BOARD_CELLS_MAX]; /* whether the snake that entered the cell last ate there */

	struct history history; /* of a lone snake, since it was laid on the board */
	struct replay replay;
};

enum run_event {
	RUN_COUNTED,
	RUN_SET_OFF,
	RUN_STEPPED,
	RUN_WAITED,
	RUN_ATE,
	RUN_HALTED,
	RUN_WENT_ON, /* from a halt to the countdown on the next board */
	RUN_ENDED,
	RUN_WANTS_ROUND, /* the time between rounds is up */
};

static inline bool control_set_equal(struct control_set a, struct control_set b)
{
	return a.device == b.device && a.half == b.half;
}

static inline bool run_has_computer(const struct run *run)
{
	return run->seats[0].kind == SEAT_COMPUTER || run->seats[1].kind == SEAT_COMPUTER;
}

/* Each pays a credit. */
static inline int run_people(const struct run *run)
{
	return run->game.params.players - run_has_computer(run);
}

/* The seat of somebody who plays alone, or against the computer. */
static inline int run_lone_person(const struct run *run)
{
	return run->seats[0].kind == SEAT_COMPUTER;
}

static inline bool run_takes_turns(const struct run *run)
{
	return run->phase == PHASE_COUNTDOWN || run->phase == PHASE_MOVING;
}

static inline bool run_is_unfinished(const struct run *run)
{
	return run->phase != PHASE_NONE && run->phase != PHASE_OVER;
}

/* A lone snake has been laid on the board, and has not moved yet. */
static inline bool run_is_at_start(const struct run *run)
{
	return run->game.params.players == 1 && run->history.count == 0;
}

/* A new game, paused. The seats stay. */
void run_new_game(struct run *run, struct game_params params, uint64_t seed);

void run_count_down(struct run *run, int64_t now);
void run_set_off(struct run *run, int64_t now);

/* Stops the snakes. In a pause they forget their turns. Leaving a halt lays the next board. */
void run_stand(struct run *run, enum phase phase, int64_t until);

/* A snake that waits takes only a safe direction, and takes it at once. */
void run_steer(struct run *run, int player, enum direction direction, int64_t now);

/* Says what the clock reads after a sleep, so that missed steps do not come in a burst. */
void run_wake(struct run *run, int64_t now);

/* Does what is due. `pilot` steers a seat of SEAT_PILOT, and may be NULL if there is none. */
enum run_event run_advance(struct run *run, int64_t now, struct autopilot *pilot);

#endif
