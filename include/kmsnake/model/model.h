#ifndef KMSNAKE_MODEL_MODEL_H
#define KMSNAKE_MODEL_MODEL_H

/* All that a screen may know. The app owns and changes it; screens only read it. */

#include "kmsnake/base/display_facts.h"
#include "kmsnake/base/exit_status.h"
#include "kmsnake/game/match.h"
#include "kmsnake/game/way_out.h"
#include "kmsnake/gfx/scene.h"
#include "kmsnake/input/controls.h"
#include "kmsnake/model/run.h"
#include "kmsnake/store/config.h"
#include "kmsnake/store/policy.h"
#include "kmsnake/store/record_replay.h"
#include "kmsnake/store/stick.h"

#define BLINK_MS 500
#define PAUSES_UNLIMITED (-1)
#define TERMINAL_COLUMNS_MIN 80
#define TERMINAL_ROWS_MIN 23 /* tmux takes one of 24 */

/* The figures of a game of one. */
struct tally {
	int score, length;
	int speed, top_speed;  /* from 1 */
	int best, todays_best; /* each with this score counted; away from a kiosk they are equal */
	bool is_new_best;      /* there was one, and the score has passed it */
	bool is_best_today;    /* likewise */
};

/* The player's game or match, or the last one. */
struct current_game {
	struct run run;
	bool paid;
	int place; /* in the top ten once it is finished, or -1 */
	struct match match;
	struct way_out way_out; /* SEARCH_FAILED, unless a game of one has ended in a crash */
	int best_before, todays_best_before;
	int pauses_left;  /* that the player may make, or PAUSES_UNLIMITED */
	int64_t bite_due; /* until then the figures show `before_bite`; or TIME_NEVER */
	struct tally before_bite;
	int64_t sped_up_at;
};

/* The machine has no clock, so a day is 24 hours, counted from the boot. It is never saved. */
struct todays_bests {
	int64_t day;
	int scores[RULES_COUNT];
};

enum notice_kind {
	NOTICE_NONE,
	NOTICE_CREDITS,
	NOTICE_COINS_SHORT, /* number: how many */
	NOTICE_VOLUME,
	NOTICE_NO_PAUSES_LEFT,
	NOTICE_WRONG_PIN,
	NOTICE_LOCKED_FOR_NOW,
	NOTICE_LOCKED_UNTIL_RESTART,
	NOTICE_LOCKED_BY_FAULT,
	NOTICE_LOCKED_BY_LINE, /* number: which */
	NOTICE_LOCKED_WITHOUT_PIN,
	NOTICE_DONE,
	NOTICE_UNDONE,
	NOTICE_WOULD_LOCK_OUT,
};

/* A brief message, which takes the place of a screen's hint. */
struct notice {
	enum notice_kind kind;
	int number;
	int64_t until;
};

struct model {
	int64_t now;
	int64_t woke_at; /* what the clock last read; `now` is behind it while deadlines are met */
	struct settings settings;
	struct config_faults config_faults;
	int64_t booted_at; /* when the game first started in this boot */
	struct records records;
	struct todays_bests today;
	const struct maze_set *mazes; /* the owner's, or the built-in ones */
	struct record_replay replays[RULES_COUNT];
	enum storage_status storage;
	enum state_loss loss; /* as the start found it, for Status */
	bool sound_was_tried, sound_works;
	struct exits exits;
	const struct picture *logo; /* or NULL */

	bool offers_stick;
	enum stick_task stick_task; /* the last that was begun */
	struct stick_result stick;

	struct controls controls;
	struct controls_summary plugged;
	bool controls_are_listed; /* until then, it is too soon to ask for one */
	enum device_kind last_used;
	struct switch_id menu_button; /* that the operator is working the menu with, if any */
	struct evdev_names names;

	bool has_display;
	struct display_facts display;
	struct view view;
	struct scene shown; /* the last scene, which touches are tested against */

	struct current_game current;
	struct run demo;
	struct run preview;  /* the small game on the title, under the chosen rules */
	struct run playback; /* of a record's replay */
	bool attracting;
	int attract_laps;
	bool asleep;
	struct notice notice;
};

static inline int model_setting(const struct model *model, enum setting setting)
{
	return settings_number(&model->settings, setting);
}

/* `name` or `message`; "" if the owner gave none. */
static inline const char *model_owner_text(const struct model *model, enum setting setting)
{
	return settings_get(&model->settings, setting)->owner_text;
}

static inline bool model_is_kiosk(const struct model *model)
{
	return model_setting(model, SETTING_KIOSK);
}

static inline bool model_doubts_price(const struct model *model)
{
	return policy_doubts_price(&model->settings, &model->records);
}

/* 0 for free play, and while the price is in doubt. */
static inline int model_price(const struct model *model)
{
	return model_doubts_price(model) ? 0 : model_setting(model, SETTING_COINS_PER_GAME);
}

/* A game takes a credit. */
static inline bool model_takes_coins(const struct model *model)
{
	return model_price(model) > 0 || model_doubts_price(model);
}

static inline bool model_can_pay(const struct model *model, int credits)
{
	return !model_takes_coins(model) || model->records.wallet.credits >= credits;
}

static inline bool model_sleep_powers_down(const struct model *model)
{
	return model_setting(model, SETTING_SLEEP_SCREEN) == SLEEP_POWER_DOWN;
}

static inline bool model_is_match(const struct model *model)
{
	return model->current.run.game.params.players > 1;
}

static inline bool model_has_replay(const struct model *model, enum rules rules)
{
	return model->replays[rules].stage == REPLAY_READY;
}

/* It blinks on a slide of attract mode, unless a game holds the eye. */
static inline bool model_invitation_is_lit(const struct model *model)
{
	return model->demo.phase == PHASE_MOVING || model->now / BLINK_MS % 2 == 0;
}

/* A terminal says when a key is typed, but not when it is let go. */
static inline bool model_keys_can_be_held(const struct model *model)
{
	return !model->display.cells;
}

static inline struct control_set control_set_of(const struct input *input)
{
	return (struct control_set){input->device, input->player};
}

/* After a change of settings or display: works out the view, and configures the controls. */
void model_apply_settings(struct model *model);

/* As setting_step, but `output` goes round the displays that there are. */
struct setting_value model_step_setting(const struct model *model, enum setting setting, int step);

struct game_params model_chosen_params(const struct model *model, int players);

/* A new game under the chosen rules, paused. */
void model_begin_game(struct model *model, int players, uint64_t seed);

void model_notify(struct model *model, enum notice_kind kind, int number);

/* It charges, but a coin would earn no credit. Credits that are left still play. */
bool model_is_out_of_order(const struct model *model);
bool model_needs_coin_taught(const struct model *model);

/* The title shows the first fault of the owner's files, or that `output` names no display. */
bool model_shows_fault(const struct model *model);

enum menu_access model_menu_access(const struct model *model); /* if it is a kiosk */
bool model_is_smooth(const struct model *model);               /* things move between steps */
const struct theme *model_theme(const struct model *model);
bool model_awaits_first_pin(const struct model *model);
bool model_is_seen(const struct model *model);
enum key_layout model_key_layout(const struct model *model);
enum language model_language(const struct model *model);
bool model_is_plugged(const struct model *model, struct control_set controls);
bool model_lets_player_choose(const struct model *model, enum setting setting); /* on the title */
bool model_offers_match(const struct model *model);
bool model_seats_two(const struct model *model); /* and has controls for a second person */
bool model_terminal_is_too_small(const struct model *model);

/* There Enter belongs to neither hand, and both work a menu. */
bool model_is_desk_keyboard(const struct model *model, int device);

/* On a kiosk, the best finished game of the day. Elsewhere, the record. */
int model_todays_best(const struct model *model, enum rules rules);
void model_count_todays_game(struct model *model, const struct game *game);

/* The drawn figures wait for the drawn head. The game's own do not. */
struct tally model_shown_tally(const struct model *model);

/* Of a finished game. */
bool model_wants_initials(const struct model *model);

/* The number of the match's round that is on the board, from 1. */
int model_round(const struct model *model);

#endif
