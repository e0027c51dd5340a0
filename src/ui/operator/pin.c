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

static void enter(struct ui *ui, const struct model *model)
{
	(void)model;
	ui->focus = 1;
}

/* On a cabinet, 1, 2, 5 and 6 are start and coin switches. */
static bool types(const struct ui *ui, const struct model *model, uint32_t character)
{
	(void)ui;
	return model_key_layout(model) == KEY_LAYOUT_DESK &&
	       (character == '\b' || (character >= '0' && character <= '9'));
}

static struct request leave(const struct ui *ui)
{
	return request_return(ui->previous == SCREEN_HOUSEKEEPING ? SCREEN_HOUSEKEEPING
								  : SCREEN_TITLE);
}

static struct request submit(struct ui *ui)
{
	struct pin_entry *pin = &ui->pin;
	if (strlen(pin->digits) < PIN_DIGITS_MIN)
		return request_of(REQUEST_NONE);
	struct request request = {
		.kind = REQUEST_UNLOCK, .setting = SETTING_OPERATOR_PIN, .value.number = PIN_SET};
	memcpy(request.value.text, pin->digits, sizeof pin->digits);

	struct pin_entry next = {0};
	if (ui->screen == SCREEN_NEW_PIN) {
		request.kind = strcmp(pin->first, pin->digits) == 0 ? REQUEST_SET : REQUEST_NONE;
		next.differed = pin->first[0];
		if (!pin->first[0])
			memcpy(next.first, pin->digits, sizeof pin->digits);
	}
	*pin = next;
	ui->focus = 1;
	return request;
}

static struct request press_key(struct ui *ui, int key)
{
	char *digits = ui->pin.digits;
	size_t length = strlen(digits);
	if (key == KEY_OF_OK)
		return submit(ui);
	if (key == KEY_OF_ERASE && length == 0)
		return leave(ui);
	if (key == KEY_OF_ERASE)
		digits[length - 1] = '\0';
	else if (length < PIN_DIGITS_MAX)
		digits[length] = (char)('0' + (key == KEY_OF_ZERO ? 0 : key));
	return request_of(REQUEST_NONE);
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	if (ui_is_typed(ui, model, input)) {
		ui->focus = KEY_OF_OK;
		int digit = input->character == '0' ? KEY_OF_ZERO : (int)input->character - '0';
		return press_key(ui, input->character == '\b' ? KEY_OF_ERASE : digit);
	}
	if (input->kind == INPUT_TAP && input->target)
		return press_key(ui, input->target);
	if (input_is_press_of(input, ACTION_CONFIRM))
		return press_key(ui, ui->focus);
	if (input_is_press_of(input, ACTION_BACK))
		return leave(ui);
	if (input->kind == INPUT_PRESS) {
		int column = (ui->focus - 1) % COLUMNS + input_along(input, DIRECTION_RIGHT);
		int row = (ui->focus - 1) / COLUMNS + input_along(input, DIRECTION_DOWN);
		ui->focus = wrap_int(row, ROWS) * COLUMNS + wrap_int(column, COLUMNS) + 1;
	}
	return request_of(REQUEST_NONE);
}

static enum word note_for(const struct ui *ui, const struct layout *layout)
{
	if (ui->pin.differed)
		return WORD_PINS_DIFFER;
	if (ui->screen == SCREEN_NEW_PIN && (!layout->touch || ui->pin.digits[0]))
		return WORD_PIN_LENGTH;
	return layout->touch ? WORD_PIN_MISSES : WORD_NONE;
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	(void)menu;
	const struct pin_entry *pin = &ui->pin;
	enum word choosing = pin->first[0] ? WORD_REPEAT_PIN : WORD_CHOOSE_PIN;
	struct rect area =
		page_frame(layout, model, ui->screen == SCREEN_PIN ? WORD_ENTER_PIN : choosing,
			   layout_word(layout, note_for(ui, layout)));
	int spare = area.h - ROWS * (layout->touch + 1);
	int dots = min_int(spare, layout_down(layout, layout_tenths(layout, MEASURE_DOTS_HEIGHT)));
	area = rect_centred(
		area, area.w,
		min_int(area.h, dots + ROWS * (layout_button(layout) + 2 * layout->gap.y)));
	draw_dots(layout, cut_top(&area, dots, 0), (int)strlen(pin->digits), PIN_DIGITS_MIN);

	const char *erase = layout_word(layout, pin->digits[0] ? WORD_ERASE : WORD_BACK);
	const char *labels[] = {"1", "2", "3", "4",   "5", "6",
				"7", "8", "9", erase, "0", layout_word(layout, WORD_OK)};
	struct key_grid grid = {COUNT_OF(labels), COLUMNS, labels, ui->focus};
	draw_key_grid(layout, layout_column(layout, area, 160), &grid);
}

#define KEYPAD_SCREEN(screen_name)                                                                 \
	{                                                                                          \
		.name = (screen_name), .traits = SCREEN_GATE, .enter = enter, .types = types,      \
		.input = take_input, .draw = draw,                                                 \
	}

const struct screen screen_pin = KEYPAD_SCREEN("pin");
const struct screen screen_new_pin = KEYPAD_SCREEN("operator");
