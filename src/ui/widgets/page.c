#include "ui/widgets/page.h"

#include "ui/widgets/hints.h"

struct rect page_frame_bare(const struct layout *layout, enum word heading, struct rect *note)
{
	struct rect area = layout_column(layout, layout->page, 260);
	bool is_cramped = !layout->cells && area.h < 6 * layout->touch;
	draw_heading(layout, &area, layout_word(layout, heading),
		     is_cramped ? TEXT_LARGE : TEXT_HEADING);
	int line = layout_line(layout, TEXT_SMALL);
	int height = is_cramped ? line : 2 * line;
	*note = cut_bottom(&area, height, layout->gap.y / 2);
	return area;
}

struct rect page_frame(const struct layout *layout, const struct model *model, enum word heading,
		       const char *note)
{
	struct rect foot;
	struct rect area = page_frame_bare(layout, heading, &foot);
	draw_hint(layout, foot, model, note);
	return area;
}

void page_draw_menu(const struct context *context, const struct layout *layout, enum word heading)
{
	const struct menu *menu = context->menu;
	enum word note = menu->count ? menu->entries[menu_focus_index(menu)].note : WORD_NONE;
	struct rect area = page_frame(layout, context->model, heading, layout_word(layout, note));
	menu_draw(layout, layout->cells ? area : layout_column(layout, area, 220), menu);
}

struct rect page_with_buttons(const struct context *context, const struct layout *layout,
			      enum word heading)
{
	return page_draw_buttons(layout, context->menu,
				 page_frame(layout, context->model, heading, ""));
}

struct rect page_draw_buttons(const struct layout *layout, const struct menu *menu,
			      struct rect area)
{
	struct rect box = cut_bottom(&area, menu_height(layout, menu), layout->gap.y);
	menu_draw(layout, layout_column(layout, box, menu->count > 1 ? 220 : 110), menu);
	return area;
}

void page_draw_touch_button(const struct layout *layout, struct rect *area, enum word label,
			    int target)
{
	if (!layout->pointer)
		return;
	struct rect row = cut_bottom(area, layout_button(layout), layout->gap.y);
	draw_button(layout, layout_column(layout, row, 110), layout_word(layout, label), target,
		    false);
}

void page_list_back(const struct context *context, struct menu *menu)
{
	(void)context;
	menu_add_back(menu, ENTRY_BUTTON);
}

void page_start_timer(const struct context *context, int seconds)
{
	context->ui->seconds_left = seconds;
	screen_set_timer(context, SECOND_MS);
}

bool page_timer_runs_out(const struct context *context)
{
	page_start_timer(context, context->ui->seconds_left - 1);
	return context->ui->seconds_left == 0;
}
