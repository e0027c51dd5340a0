/* Typing the word proves that there is a keyboard to log in with. */

#include <string.h>

#include "ui/widgets/page.h"

#define WORD_TO_TYPE "EXIT"
#define WORD_AS_SHOWN "exit"

static bool types(const struct ui *ui, const struct model *model, uint32_t character)
{
	(void)model;
	return character == (uint32_t)WORD_TO_TYPE[ui->page];
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	if (ui_is_typed(ui, model, input))
		ui->page++;
	else if (input->kind == INPUT_PRESS && input->character)
		ui->page = input->character == (uint32_t)WORD_TO_TYPE[0];
	if (WORD_TO_TYPE[ui->page])
		return request_of(REQUEST_NONE);
	ui->page = 0;
	return request_of(REQUEST_EXIT);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	struct rect area = page_draw_buttons(ui, layout, menu,
					     page_frame(layout, model, WORD_EXIT_TO_LOGIN, ""));
	area = rect_centred(area, area.w, min_int(area.h, layout_down(layout, 90)));
	char typed[] = "____";
	memcpy(typed, WORD_AS_SHOWN, (size_t)ui->page);
	draw_text(layout, cut_bottom(&area, layout_line(layout, TEXT_FIGURE), 0), typed,
		  style_of(TEXT_FIGURE, COLOUR_EMPHASIS));
	draw_paragraph(layout, area, layout_word(layout, WORD_TYPE_EXIT),
		       style_of(TEXT_BODY, COLOUR_TEXT));
}

const struct screen screen_exit = {
	OPERATOR_PAGE(SCREEN_OPERATOR), .types = types, .input = take_input,
	.menu = page_list_back,         .draw = draw,
};
