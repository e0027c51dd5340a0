#ifndef KMSNAKE_APP_PARTS_H
#define KMSNAKE_APP_PARTS_H

/* What the files of this layer call of one another. A part with a timer has a pair of functions:
 * when it is due, and what happens then. */

#include "kmsnake/app/app.h"
#include "kmsnake/sound/cue.h"

static inline void app_cue(struct app *app, enum cue cue)
{
	app->cues |= CUE_BIT(cue);
}

static inline bool app_is_on(const struct app *app, unsigned screen_traits)
{
	return screen_has(app->ui.screen, screen_traits);
}

static inline bool app_is_seen(const struct app *app)
{
	return app->model.has_display && !model_terminal_is_too_small(&app->model);
}

/* navigation.c */
void navigation_show(struct app *app, enum screen_id screen, int argument);
void navigation_return(struct app *app, enum screen_id screen);
void navigation_notify(struct app *app, enum notice_kind kind, int number);
void navigation_perform(struct app *app, const struct request *request, const struct input *cause);

/* input_router.c */
void input_router_deliver(struct app *app, const struct input *input);

/* long_press.c */
void long_press_reset(struct app *app);
void long_press_leave_screen(struct app *app);
void long_press_note_press(struct app *app, const struct input *input);
void long_press_note_release(struct app *app, const struct input *input);
bool long_press_open_menu(const struct app *app);
int64_t long_press_due(const struct app *app);
void long_press_fire(struct app *app);

/* session.c */
void session_gather(struct app *app); /* two players, for a match */
void session_start(struct app *app, const struct control_set *seats, const struct input *cause);
void session_begin(struct app *app, struct game game);
void session_next_round(struct app *app);
void session_run(struct app *app);
void session_steer(struct app *app, int player, enum direction direction);
void session_pause(struct app *app);
void session_count_down(struct app *app);
void session_abandon(struct app *app);
void session_sign(struct app *app, const char *initials);
int64_t session_due(const struct app *app);
void session_step(struct app *app);

/* Returns the game's place in its table, or -1. */
int records_count_game(struct records *records, const struct game *game);

/* seats.c */
void seats_game(struct app *app, const struct input *cause);
bool seats_shuts_out(const struct app *app, const struct input *input);
int seats_snake(struct app *app, const struct input *input); /* -1: it steers none */
bool seats_release(struct app *app, int device);             /* whether the game needed it */
void seats_return(struct app *app, int device);              /* it has just been plugged in */

/* credits.c */
void credits_insert_coin(struct app *app);
void credits_add(struct app *app, int credits);
void credits_convert_coins(struct app *app);
bool credits_suffice(struct app *app, int credits); /* if not, it says so */
void credits_take(struct app *app, int credits);

/* attract.c */
void attract_start(struct app *app);
void attract_stop(struct app *app);
int64_t attract_due(const struct app *app);
void attract_fire(struct app *app);

/* idle.c */
int64_t idle_due(const struct app *app);
void idle_fire(struct app *app);
int64_t sleep_due(const struct app *app);
void sleep_start(struct app *app);
void sleep_stop(struct app *app);

/* settings_edit.c */
void settings_edit_apply(struct app *app);
void settings_edit_save(struct app *app, enum setting setting, const struct setting_value *value);
void settings_edit_make(struct app *app, enum setting setting, const struct setting_value *value);
void settings_edit_step_volume(struct app *app, int step);
void settings_edit_forget_visitor(struct app *app);
void settings_edit_try(struct app *app, enum setting setting, const struct setting_value *value);
void settings_edit_reset(struct app *app,
			 enum setting first); /* and all after it; may start a trial */
void settings_edit_end_trial(struct app *app, bool keep);

/* pin_gate.c */
void pin_gate_request(struct app *app, bool by_service_key);
void pin_gate_hold_corner(struct app *app);
void pin_gate_try_pin(struct app *app, const char *digits);
void operator_set(struct app *app, enum setting setting, const struct setting_value *value);
void operator_end_trial(struct app *app, bool keep);
int64_t operator_trial_due(const struct app *app);
void operator_trial_fire(struct app *app);
void pin_gate_close(struct app *app);

/* housekeeping.c */
void housekeeping_do(struct app *app, int task);

/* autosave.c */
void autosave_init(struct app *app, enum storage_status status);
void autosave_want(struct app *app);
int64_t autosave_due(const struct app *app);
size_t autosave_take(struct app *app, char out[STATE_SIZE_MAX], unsigned *number);

/* verbose.c */
void verbose_screen(struct app *app);
void verbose_input(struct app *app, const struct input *input);
void verbose_game_over(struct app *app, const struct game *game);

#endif
