/* The keypad: for the PIN, and for choosing one. */

#include <string.h>

#include "ui/widgets/page.h"

#define COLUMNS 3
#define ROWS 4

/* 1 to 9 are their digits. */
enum {
	KEY_OF_ERASE = 10,
	KEY_OF_ZERO,
	KEY_OF_OK,
};

struct keypad {
	char digits[PIN_DIGITS_MAX + 1];
	char first[PIN_DIGITS_MAX + 1]; /* a new PIN is entered twice */
	bool differed;
	int focus; /* the key, less one */
	enum direction heading;
	int moves; /* that way, with nothing in between */
};
SCREEN_STATE(keypad);

/* On a cabinet, 1, 2, 5 and 6 are start and coin switches. */
static bool types(const struct context *context, uint32_t character)
{
	return model_key_layout(context->model) == KEY_LAYOUT_DESK &&
	       (character == '\b' || (character >= '0' && character <= '9'));
}

static struct request leave(const struct context *context)
{
	return request_return(context->ui->previous.screen == SCREEN_HOUSEKEEPING
				      ? SCREEN_HOUSEKEEPING
				      : SCREEN_TITLE);
}

static struct request submit(const struct context *context)
{
	struct keypad *pin = state_of(context);
	if (strlen(pin->digits) < PIN_DIGITS_MIN)
		return request_of(REQUEST_NONE);
	struct request request = {.kind = REQUEST_UNLOCK,
				  .change = {SETTING_OPERATOR_PIN, .value.number = PIN_SET}};
	memcpy(request.change.value.text, pin->digits, sizeof pin->digits);

	struct keypad next = {0};
	if (context->ui->screen == SCREEN_NEW_PIN) {
		request.kind = strcmp(pin->first, pin->digits) == 0 ? REQUEST_SET : REQUEST_HANDLED;
		next.differed = pin->first[0];
		if (!pin->first[0])
			memcpy(next.first, pin->digits, sizeof pin->digits);
	}
	*pin = next;
	return request;
}

static struct request press_key(const struct context *context, int key)
{
	char *digits = state_of(context)->digits;
	size_t length = strlen(digits);
	state_of(context)->moves = 0;
	if (key == KEY_OF_OK)
		return submit(context);
	if (key == KEY_OF_ERASE && length == 0)
		return leave(context);
	if (key == KEY_OF_ERASE)
		digits[length - 1] = '\0';
	else if (length < PIN_DIGITS_MAX)
		digits[length] = (char)('0' + (key == KEY_OF_ZERO ? 0 : key));
	return request_if(strlen(digits) != length, REQUEST_HANDLED);
}

/* A whole lap of a column or row ends in the next one, so one direction reaches every key. That
 * is all that a kept change is known to leave working. */
static void move_focus(struct keypad *pin, enum direction direction)
{
	bool is_vertical = direction == DIRECTION_UP || direction == DIRECTION_DOWN;
	pin->moves = direction == pin->heading ? pin->moves + 1 : 1;
	pin->heading = direction;
	struct point at = {pin->focus % COLUMNS, pin->focus / COLUMNS};
	at = point_moved(at, direction, 1);
	if (pin->moves % (is_vertical ? ROWS : COLUMNS) == 0)
		at = point_moved(at, is_vertical ? DIRECTION_RIGHT : DIRECTION_DOWN, 1);
	pin->focus = wrap_int(at.y, ROWS) * COLUMNS + wrap_int(at.x, COLUMNS);
}

static struct request take_input(const struct context *context, const struct input *input)
{
	int *focus = &state_of(context)->focus;
	if (input->is_typed) {
		*focus = KEY_OF_OK - 1;
		int digit = input->character == '0' ? KEY_OF_ZERO : (int)input->character - '0';
		return press_key(context, input->character == '\b' ? KEY_OF_ERASE : digit);
	}
	if (input->kind == INPUT_TAP && input->target)
		return press_key(context, input->target);
	if (input_accepts(input))
		return press_key(context, *focus + 1);
	if (input_is_press_of(input, ACTION_BACK))
		return leave(context);
	if (input->kind != INPUT_PRESS || input_direction(input) == DIRECTION_COUNT)
		return request_of(REQUEST_NONE);
	move_focus(state_of(context), input_direction(input));
	return request_of(REQUEST_HANDLED);
}

static enum word note_for(const struct context *context, const struct layout *layout)
{
	if (state_of(context)->differed)
		return WORD_PINS_DIFFER;
	if (context->ui->screen == SCREEN_NEW_PIN &&
	    (!layout->touch || state_of(context)->digits[0]))
		return WORD_PIN_LENGTH;
	return layout->touch ? WORD_PIN_MISSES : WORD_NONE;
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct keypad *pin = state_of(context);
	enum word choosing = pin->first[0] ? WORD_REPEAT_PIN : WORD_CHOOSE_PIN;
	struct rect area = page_frame(layout, context->model,
				      context->ui->screen == SCREEN_PIN ? WORD_ENTER_PIN : choosing,
				      layout_word(layout, note_for(context, layout)));
	int spare = area.h - ROWS * (layout->touch + 1);
	int dots = min_int(spare, layout_down(layout, layout_tenths(layout, MEASURE_DOTS_HEIGHT)));
	area = middle_row(area, dots + ROWS * (layout_button(layout) + 2 * layout->gap.y));
	draw_dots(layout, cut_top(&area, dots, 0), (int)strlen(pin->digits), PIN_DIGITS_MIN);

	const char *erase = layout_word(layout, pin->digits[0] ? WORD_ERASE : WORD_BACK);
	const char *labels[] = {"1", "2", "3", "4",   "5", "6",
				"7", "8", "9", erase, "0", layout_word(layout, WORD_OK)};
	struct key_grid grid = {COUNT_OF(labels), COLUMNS, labels, pin->focus + 1};
	draw_key_grid(layout, layout_column(layout, area, 160), &grid);
}

const struct screen screen_pin = {.types = types, .input = take_input, .draw = draw};
const struct screen screen_new_pin = {.types = types, .input = take_input, .draw = draw};
