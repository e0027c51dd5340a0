#include "kmsnake/model/run.h"

#include <string.h>

#define COUNT_FROM 3
#define COUNT_MS 500
#define FIRST_DIRECTION_MS 5000
#define BEFORE_CRASH_MS 750

static int step_ms(const struct run *run)
{
	return run->fixed_step_ms ? run->fixed_step_ms : game_step_ms(&run->game);
}

/* Only a person is waited for. */
static bool is_gentle(const struct run *run)
{
	return rule_sets[run->game.params.rules].is_gentle && run->game.params.players == 1 &&
	       run->seats[0].kind == SEAT_CONTROLS;
}

static void begin_wait(struct run *run, enum wait wait, int64_t until)
{
	run_stand(run, PHASE_MOVING, until);
	run->wait = wait;
	run->has_waited = true;
}

static void step_and_log(struct run *run)
{
	struct game next = game_step(run->game);
	for (int player = 0; player < next.params.players; player++)
		replay_add(&run->replay, next.snakes[player].heading);
	if (game_is_halted(&run->game))
		history_clear(&run->history);
	else if (next.params.players == 1)
		history_add(&run->history, &run->game, next.snakes[0].heading);
	run->game = next;
}

void run_new_game(struct run *run, struct game_params params, uint64_t seed)
{
	run->game = game_new(params, seed);
	run->has_waited = false;
	history_clear(&run->history);
	replay_init(&run->replay, params, seed);
	memset(run->bulges, 0, sizeof run->bulges);
	run_stand(run, PHASE_PAUSED, TIME_NEVER);
}

void run_count_down(struct run *run, int64_t now)
{
	run_stand(run, PHASE_COUNTDOWN, now + COUNT_MS);
	run->count = COUNT_FROM;
}

void run_set_off(struct run *run, int64_t now)
{
	run->phase = PHASE_MOVING;
	run->due = time_later(now, run->woke_at) + step_ms(run);
}

void run_stand(struct run *run, enum phase phase, int64_t until)
{
	if (phase != PHASE_HALTED && game_is_halted(&run->game)) {
		step_and_log(run);
		memset(run->bulges, 0, sizeof run->bulges);
	}
	run->phase = phase;
	run->due = until;
	run->stepped_at = run->ate_at = TIME_NEVER;
	if (!game_is_over(&run->game) && !game_is_halted(&run->game))
		run->ended_at = TIME_NEVER;
	run->wait = WAIT_NONE;
	for (int player = 0; phase == PHASE_PAUSED && player < PLAYERS_MAX; player++)
		run->game = game_forget_turns(run->game, player);
}

void run_steer(struct run *run, int player, enum direction direction, int64_t now)
{
	if (run->wait) {
		if (!game_way_is_safe(&run->game, direction))
			return;
		run_stand(run, PHASE_MOVING, time_later(now, run->woke_at));
	}
	/* During the countdown the player may change their mind. */
	if (run->phase == PHASE_COUNTDOWN &&
	    direction != direction_opposite(run->game.snakes[player].heading)) {
		run->game = game_forget_turns(run->game, player);
		run->has_waited |= run_is_at_start(run);
	}
	run->game = game_turn(run->game, player, direction);
}

/* A step that is a little late keeps its place in the schedule, so nothing drifts. One that is
 * later would be followed too closely by the next. */
void run_wake(struct run *run, int64_t now)
{
	run->woke_at = now;
	if (run->phase == PHASE_MOVING && now - run->due > step_ms(run) / 2)
		run->due = now;
}

/* Of a lone snake: its next step is fatal, and another is not. */
static bool can_be_saved(const struct game *game)
{
	if (game_way_is_safe(game, snake_next_heading(&game->snakes[0])))
		return false;
	for (enum direction way = 0; way < DIRECTION_COUNT; way++)
		if (game_way_is_safe(game, way))
			return true;
	return false;
}

static void note_meals(struct run *run)
{
	const struct game *game = &run->game;
	for (const struct snake *snake = game->snakes; snake < game->snakes + game->params.players;
	     snake++) {
		run->bulges[board_index(&game->board, snake->head)] = snake->ate;
		if (snake->ate) {
			run->ate_at = run->due;
			run->ate_in = snake->head;
			run->ate_going = snake->heading;
		}
	}
}

static void steer_by_program(struct run *run, struct autopilot *pilot)
{
	struct game *game = &run->game;
	bool wrap = game->params.wrap;
	for (int player = 0; player < game->params.players; player++) {
		if (run->seats[player].kind == SEAT_PILOT)
			*game = game_turn(*game, player,
					  autopilot_choose(pilot, &game->board, wrap));
		else if (run->seats[player].kind == SEAT_COMPUTER)
			*game = game_turn(
				*game, player,
				computer_choose(&run->computer, &game->board, wrap, player));
	}
}

static enum run_event step(struct run *run, struct autopilot *pilot)
{
	struct game *game = &run->game;
	if (is_gentle(run) && can_be_saved(game)) {
		*game = game_forget_turns(*game, 0);
		if (!run->has_waited) {
			begin_wait(run, WAIT_BEFORE_CRASH, run->due + BEFORE_CRASH_MS);
			return RUN_WAITED;
		}
	}
	run->wait = WAIT_NONE;
	run->has_waited = false;

	steer_by_program(run, pilot);
	step_and_log(run);
	note_meals(run);
	if (game_is_halted(game) || game_is_over(game))
		run->ended_at = run->due;
	if (game_is_halted(game)) {
		run_stand(run, PHASE_HALTED, time_later(run->due, run->woke_at) + GAME_HALT_MS);
		return RUN_HALTED;
	}
	if (game_is_over(game)) {
		run_stand(run, PHASE_OVER, TIME_NEVER);
		return RUN_ENDED;
	}
	run->stepped_at = run->due;
	run->due += step_ms(run);

	return game->snakes[0].ate || game->snakes[1].ate ? RUN_ATE : RUN_STEPPED;
}

enum run_event run_advance(struct run *run, int64_t now, struct autopilot *pilot)
{
	if (run->phase == PHASE_MOVING)
		return step(run, pilot);
	if (run->phase == PHASE_BETWEEN_ROUNDS)
		return RUN_WANTS_ROUND;
	if (run->phase == PHASE_HALTED) {
		run_count_down(run, now);
		return RUN_WENT_ON;
	}
	run->due = now + COUNT_MS;
	if (--run->count > 0)
		return RUN_COUNTED;
	run_set_off(run, now);
	if ((is_gentle(run) || run->waits_to_start) && run_is_at_start(run) && !run->has_waited)
		begin_wait(run, WAIT_FOR_FIRST_DIRECTION, now + FIRST_DIRECTION_MS);
	return RUN_SET_OFF;
}
