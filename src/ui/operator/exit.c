/* Typing the word proves that there is a keyboard to log in with. */

#include <string.h>

#include "ui/widgets/page.h"

#define WORD_TO_TYPE "EXIT"
#define WORD_AS_SHOWN "exit"

struct exit_word {
	int typed;
};
SCREEN_STATE(exit_word);

static bool types(const struct context *context, uint32_t character)
{
	return character == (uint32_t)WORD_TO_TYPE[state_of(context)->typed];
}

static struct request take_input(const struct context *context, const struct input *input)
{
	int *typed = &state_of(context)->typed;
	int before = *typed;
	if (input->is_typed)
		++*typed;
	else if (input->kind == INPUT_PRESS && input->character)
		*typed = input->character == (uint32_t)WORD_TO_TYPE[0];
	if (WORD_TO_TYPE[*typed])
		return request_if(*typed != before && !input->actions, REQUEST_HANDLED);
	*typed = 0;
	return request_of(REQUEST_EXIT);
}

static void draw(const struct context *context, const struct layout *layout)
{
	struct rect area = page_with_buttons(context, layout, WORD_EXIT_TO_LOGIN);
	area = middle_row(area, layout_down(layout, 90));
	char typed[] = "____";
	memcpy(typed, WORD_AS_SHOWN, (size_t)state_of(context)->typed);
	draw_text(layout, cut_bottom(&area, layout_line(layout, TEXT_FIGURE), 0), typed,
		  style_of(TEXT_FIGURE, COLOUR_EMPHASIS));
	draw_paragraph(layout, area, layout_word(layout, WORD_TYPE_EXIT),
		       style_of(TEXT_BODY, COLOUR_TEXT));
}

const struct screen screen_exit = {
	.parent = SCREEN_OPERATOR,
	.types = types,
	.input = take_input,
	.list = page_list_back,
	.draw = draw,
};
