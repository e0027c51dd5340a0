#ifndef KMSNAKE_UI_SCREEN_H
#define KMSNAKE_UI_SCREEN_H

/* What a screen's file supplies. Only `name` and `draw` are required. */

#include "kmsnake/ui/ui.h"
#include "ui/widgets/menu.h"

struct screen {
	const char *name;
	unsigned traits;
	enum screen_id parent; /* where back, and an entry with ENTRY_BACK, lead */

	void (*enter)(struct ui *ui, const struct model *model);
	bool (*types)(const struct ui *ui, const struct model *model, uint32_t character);
	struct request (*timer)(struct ui *ui, const struct model *model);

	/* Sees input first. If it asks for nothing, the menu has its turn, and then back. */
	struct request (*input)(struct ui *ui, const struct model *model,
				const struct input *input);

	/* An entry whose id is a screen opens it, with no call to `pick`. */
	void (*menu)(const struct ui *ui, const struct model *model, struct menu *menu);
	struct request (*pick)(struct ui *ui, const struct model *model, struct menu_pick pick);

	void (*draw)(const struct ui *ui, const struct model *model, const struct layout *layout,
		     const struct menu *menu);
};

extern const struct screen screen_title, screen_countdown, screen_play, screen_paused, screen_over,
	screen_won, screen_initials, screen_scores, screen_help, screen_demo, screen_join,
	screen_round, screen_pin, screen_new_pin, screen_calibrate, screen_operator,
	screen_settings, screen_trial, screen_switch_test, screen_bindings, screen_bind,
	screen_pattern, screen_health, screen_books, screen_housekeeping, screen_delete_score,
	screen_confirm, screen_exit;

/* A fresh press: not a repeat, and not a swipe. */
static inline bool input_is_press_of(const struct input *input, enum action action)
{
	return input->kind == INPUT_PRESS && !input->repeat && input_means(input, action);
}

static inline bool input_accepts(const struct input *input)
{
	return input_is_press_of(input, ACTION_CONFIRM) || input_is_press_of(input, ACTION_START);
}

static inline bool input_taps(const struct input *input, int target)
{
	return input->kind == INPUT_TAP && input->target == target;
}

/* The direction pressed or swiped, or DIRECTION_COUNT. */
static inline enum direction input_direction(const struct input *input)
{
	enum direction direction = DIRECTION_UP;
	while (direction < DIRECTION_COUNT && !input_means(input, (enum action)direction))
		direction++;
	return direction;
}

/* 1 for `forward`, -1 for its opposite, else 0. */
static inline int input_along(const struct input *input, enum direction forward)
{
	enum direction direction = input_direction(input);
	return (direction == forward) - (direction == direction_opposite(forward));
}

#endif
