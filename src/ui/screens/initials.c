#include <string.h>

#include "ui/widgets/hints.h"
#include "ui/widgets/page.h"

#define WAIT_MS (30 * SECOND_MS)
#define LETTERS 26
#define LAST_SLOT (INITIALS_LENGTH - 1)

/* Letters are 1 to 26. The last three are plus a slot. */
enum {
	TARGET_ERASE = LETTERS + 1,
	TARGET_DONE,
	TARGET_SLOT,
	TARGET_NEXT_LETTER = TARGET_SLOT + INITIALS_LENGTH,
	TARGET_PREVIOUS_LETTER = TARGET_NEXT_LETTER + INITIALS_LENGTH,
};

struct initials {
	char letters[INITIALS_LENGTH + 1];
	int slot;
	bool refused;
	bool is_touched;
};
SCREEN_STATE(initials);

static void enter(const struct context *context)
{
	const char *last = context->model->records.last_initials;
	bool recalls = !model_is_kiosk(context->model) && strlen(last) == INITIALS_LENGTH;
	memcpy(state_of(context)->letters, recalls ? last : "AAA",
	       sizeof state_of(context)->letters);
	screen_set_timer(context, WAIT_MS);
}

static bool types(const struct context *context, uint32_t character)
{
	return model_key_layout(context->model) == KEY_LAYOUT_DESK &&
	       (character == '\b' || (character >= 'A' && character <= 'Z'));
}

static struct request sign(const char *letters)
{
	struct request request = {REQUEST_SIGN, .signature.initials = ""};
	memcpy(request.signature.initials, letters, strlen(letters));
	return request;
}

/* The player has gone. So no credit is taken, and letters that nobody chose are not signed. */
static struct request timer(const struct context *context)
{
	const struct initials *state = state_of(context);
	return sign(state->is_touched && !initials_are_offensive(state->letters) ? state->letters
										 : "");
}

static struct request finish(const struct context *context)
{
	struct initials *state = state_of(context);
	struct request request = sign(state->letters);
	request.signature.plays_again = context->ui->opened_by.plays_again;
	if (!initials_are_offensive(state->letters))
		return request;
	state->refused = true;
	state->slot = 0;
	return request_of(REQUEST_HANDLED);
}

static void move_slot(struct initials *state, int step)
{
	state->slot = clamp_int(state->slot + step, 0, LAST_SLOT);
}

static void turn_letter(struct initials *state, int step)
{
	char *letter = &state->letters[state->slot];
	*letter = (char)('A' + wrap_int(*letter - 'A' + step, LETTERS));
}

static void type(struct initials *state, uint32_t character)
{
	if (character != '\b')
		state->letters[state->slot] = (char)character;
	move_slot(state, character == '\b' ? -1 : 1);
}

static void tap(struct initials *state, int target)
{
	if (target >= TARGET_SLOT) {
		state->slot = (target - TARGET_SLOT) % INITIALS_LENGTH;
		if (target >= TARGET_NEXT_LETTER)
			turn_letter(state, target < TARGET_PREVIOUS_LETTER ? 1 : -1);
	} else if (target > 0) {
		type(state, target == TARGET_ERASE ? '\b' : (uint32_t)('A' + target - 1));
	}
}

static struct request take_input(const struct context *context, const struct input *input)
{
	struct initials *state = state_of(context);
	if (input->kind != INPUT_TAP && !input->is_typed &&
	    !(input->kind == INPUT_PRESS && input->actions))
		return request_of(REQUEST_NONE);
	if (!input->repeat)
		screen_set_timer(context, WAIT_MS);

	/* On a kiosk, as in any arcade, the button takes one letter at a time. */
	bool confirms = input_is_press_of(input, ACTION_CONFIRM);
	if (input_taps(input, TARGET_DONE) || input_is_press_of(input, ACTION_START) ||
	    (confirms && (!model_is_kiosk(context->model) || state->slot == LAST_SLOT)))
		return finish(context);

	int slot = state->slot;
	state->refused = false;
	if (input->kind == INPUT_TAP)
		tap(state, input->target);
	else if (input->is_typed)
		type(state, input->character);
	turn_letter(state, input_along(input, DIRECTION_UP));
	move_slot(state, input_along(input, DIRECTION_RIGHT) + confirms -
				 input_is_press_of(input, ACTION_BACK));
	state->is_touched |= input->target || input->is_typed || input_along(input, DIRECTION_UP) ||
			     state->slot != slot;
	return request_if(!input->repeat || input_along(input, DIRECTION_UP) || state->slot != slot,
			  REQUEST_HANDLED);
}

static void draw_slots(const struct layout *layout, struct rect row, const struct initials *state)
{
	for (int slot = 0; slot < INITIALS_LENGTH; slot++) {
		struct rect box = share_across(row, slot, INITIALS_LENGTH, layout->gap.x);
		bool selected = slot == state->slot;
		draw_plate(layout, box, selected ? COLOUR_SELECTED : COLOUR_PLATE,
			   TARGET_SLOT + slot)
			->flags = selected ? ITEM_SELECTED : 0;
		draw_text(layout, box, (char[]){state->letters[slot], '\0'},
			  style_of(TEXT_LOGO, selected ? COLOUR_ON_BUTTON : COLOUR_TEXT));
	}
}

static struct rect slots_column(const struct layout *layout, struct rect area)
{
	int width = max_int(layout_across(layout, layout_tenths(layout, MEASURE_INITIALS_WIDTH)),
			    INITIALS_LENGTH * (layout->touch + layout->gap.x));
	return middle_column(area, width);
}

static bool draw_keyboard(const struct layout *layout, struct rect area,
			  const struct initials *state)
{
	char letters[LETTERS][2] = {{0}};
	const char *labels[TARGET_DONE];
	for (int i = 0; i < LETTERS; i++) {
		letters[i][0] = (char)('A' + i);
		labels[i] = letters[i];
	}
	labels[TARGET_ERASE - 1] = "<";
	labels[TARGET_DONE - 1] = layout_word(layout, WORD_OK);
	struct key_grid grid = {TARGET_DONE, 7, labels, TARGET_DONE};

	int height = max_int(layout->touch, layout_down(layout, 36));
	area = middle_row(area, 5 * (height + layout->gap.y));
	struct rect slots = cut_top(&area, height, layout->gap.y);
	if (!key_grid_fits(layout, area, &grid))
		return false;
	draw_slots(layout, slots_column(layout, slots), state);
	draw_key_grid(layout, area, &grid);
	return true;
}

static void draw_arrows(const struct layout *layout, struct rect row, enum marker marker,
			const struct initials *state)
{
	int target = marker == MARKER_UP ? TARGET_NEXT_LETTER : TARGET_PREVIOUS_LETTER;
	for (int slot = 0; slot < INITIALS_LENGTH; slot++) {
		struct rect box = share_across(row, slot, INITIALS_LENGTH, layout->gap.x);
		if (layout->pointer)
			draw_marker_button(layout, box, marker, target + slot);
		else if (slot == state->slot)
			draw_marker(layout, box, marker, style_of(TEXT_LARGE, COLOUR_EMPHASIS));
	}
}

static void draw_wheels(const struct layout *layout, struct rect area, const struct initials *state)
{
	int button = layout_button(layout);
	int gap = layout->gap.y / 2;
	int slots = max_int(layout->touch, layout_down(layout, 52));
	if (layout->pointer) {
		const char *done = layout_word(layout, WORD_DONE);
		struct rect box = area.h >= 3 * button + slots + 4 * gap
					  ? slots_column(layout, cut_bottom(&area, button, gap))
					  : cut_right(&area, area.w / 4, layout->gap.x);
		draw_button(layout, rect_centred(box, box.w, button), done, TARGET_DONE, false);
	}
	area = slots_column(layout, area);
	area = middle_row(area, slots + 2 * (button + gap));
	draw_arrows(layout, cut_top(&area, button, gap), MARKER_UP, state);
	draw_arrows(layout, cut_bottom(&area, button, gap), MARKER_DOWN, state);
	draw_slots(layout, area, state);
}

static enum word hint_for(const struct context *context, bool has_keyboard)
{
	if (state_of(context)->refused)
		return WORD_OTHER_INITIALS;
	enum word controls = hint_controls(context->model)->name;
	if (controls == WORD_TOUCH || controls == WORD_MOUSE)
		return has_keyboard ? WORD_TAP_INITIALS : WORD_TAP_WHEELS;
	return controls == WORD_KEYBOARD ? WORD_TYPE_INITIALS : WORD_STEER_INITIALS;
}

static void draw(const struct context *context, const struct layout *layout)
{
	struct rect foot;
	struct rect area = page_frame_bare(layout, WORD_YOUR_INITIALS, &foot);
	const struct current_game *current = &context->model->current;
	struct phrase feat =
		phrase_join(phrase_fill_number(phrase_of_word(layout->language, WORD_SCORE_IS),
					       game_score(&current->run.game)),
			    phrase_counting(layout->language, WORD_PLACE, current->place + 1));
	int line = layout_line(layout, TEXT_BODY);
	draw_text(layout, cut_top(&area, line, layout->gap.y / 2), feat.text,
		  style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	bool has_keyboard = layout->pointer && draw_keyboard(layout, area, state_of(context));
	if (!has_keyboard)
		draw_wheels(layout, area, state_of(context));
	draw_hint(layout, foot, context->model,
		  layout_word(layout, hint_for(context, has_keyboard)));
}

const struct screen screen_initials = {
	.enter = enter,
	.types = types,
	.timer = timer,
	.input = take_input,
	.draw = draw,
};
