#include "ui/widgets/menu.h"

struct rows {
	int count;
	int first_entries[MENU_ENTRIES_MAX];
	int focused;
};

static struct rows rows_of(const struct menu *menu)
{
	struct rows rows = {0};
	int focused_entry = menu_focus_index(menu);
	for (int i = 0; i < menu->count; i += 1 + menu_pairs_with_next(menu, i)) {
		if (i <= focused_entry)
			rows.focused = rows.count;
		rows.first_entries[rows.count++] = i;
	}
	return rows;
}

static int least_row(const struct layout *layout)
{
	return layout->cells ? 1 : max_int(layout->touch, layout_down(layout, 14));
}

static int least_gap(const struct layout *layout)
{
	return layout->cells ? 0 : layout->gap.y / 2;
}

static int lead_bonus(const struct layout *layout, const struct menu *menu)
{
	if (menu->count == 0 || menu->entries[0].style != ENTRY_LEAD || layout->cells)
		return 0;
	return layout_down(layout, 7);
}

int menu_height(const struct layout *layout, const struct menu *menu)
{
	return rows_of(menu).count * (layout_button(layout) + layout->gap.y) - layout->gap.y +
	       lead_bonus(layout, menu);
}

int menu_least_height(const struct layout *layout, const struct menu *menu)
{
	return rows_of(menu).count * (least_row(layout) + least_gap(layout)) - least_gap(layout);
}

#define CHEVRON_WIDTH 12

/* The left chevron has a target of its own; the rest of the row steps forward. */
static void draw_chevrons(const struct layout *layout, struct rect *zone, int id, enum colour ink)
{
	int width = layout_across(layout, CHEVRON_WIDTH);
	struct rect left = cut_left(zone, width, 0);
	draw_plate(layout, rect_centred(left, max_int(layout->touch, 2 * width), left.h),
		   COLOUR_NONE, MENU_STEP_BACK + id);
	draw_marker(layout, left, MARKER_LEFT, style_of(TEXT_SMALL, ink));
	draw_marker(layout, cut_right(zone, width, 0), MARKER_RIGHT, style_of(TEXT_SMALL, ink));
}

static void draw_valued(const struct layout *layout, struct rect box,
			const struct menu_entry *entry, bool selected)
{
	enum colour ink = selected ? COLOUR_ON_BUTTON : COLOUR_TEXT_SOFT;
	draw_plate(layout, box, selected ? COLOUR_SELECTED : COLOUR_PLATE, entry->id)->flags =
		selected ? ITEM_SELECTED : 0;
	struct rect inside = rect_inset(box, layout_across(layout, layout->cells ? 10 : 6), 0);
	struct text_style label = {.size = TEXT_BODY, .colour = ink, .align = ALIGN_LEFT};
	struct text_style value = style_of(TEXT_BODY, selected ? COLOUR_ON_BUTTON : COLOUR_TEXT);

	int globe = entry->has_globe ? layout_across(layout, layout->cells ? 10 : 15) : 0;
	int label_width =
		globe + text_width(layout, entry->label.text, globe ? TEXT_SMALL : TEXT_BODY);
	if (entry->style == ENTRY_OPTION) {
		/* Options line up, unless a value would then be cut short. */
		int spare = inside.w - 1 - 2 * layout_across(layout, CHEVRON_WIDTH) -
			    text_width(layout, entry->value.text, TEXT_SMALL);
		int least = globe + text_width(layout, entry->label.text, TEXT_SMALL);
		label_width =
			max_int(least, min_int(spare, max_int(label_width, inside.w * 9 / 20)));
	}
	struct rect place = cut_left(&inside, min_int(label_width, inside.w * 3 / 5), 1);
	if (globe)
		draw_marker(layout, cut_left(&place, globe * 4 / 5, globe - globe * 4 / 5),
			    MARKER_GLOBE, style_of(TEXT_LARGE, ink));
	draw_text(layout, place, entry->label.text, label);
	if (entry->style == ENTRY_OPTION)
		draw_chevrons(layout, &inside, entry->id, ink);
	else
		value.align = ALIGN_RIGHT;
	draw_text(layout, inside, entry->value.text, value);
}

void menu_draw_button(const struct layout *layout, struct rect box, const struct menu *menu,
		      int index)
{
	const struct menu_entry *entry = &menu->entries[index];
	draw_button(layout, box, entry->label.text, entry->id, index == menu_focus_index(menu));
}

static void draw_row(const struct layout *layout, struct rect box, const struct menu *menu,
		     int first, int focused)
{
	int count = 1 + menu_pairs_with_next(menu, first);
	for (int i = 0; i < count; i++) {
		const struct menu_entry *entry = &menu->entries[first + i];
		struct rect part = share_across(box, i, count, layout->gap.x);
		if (entry->style == ENTRY_OPTION || entry->style == ENTRY_FACT)
			draw_valued(layout, part, entry, first + i == focused);
		else
			draw_button(layout, part, entry->label.text, entry->id,
				    first + i == focused);
	}
}

static void draw_pager(const struct layout *layout, struct rect box, const struct menu *menu,
		       const struct rows *rows, int rows_a_page)
{
	int pages = (rows->count + rows_a_page - 1) / rows_a_page;
	int page = rows->focused / rows_a_page;
	for (int side = -1; layout->pointer && side <= 1; side += 2) {
		int entry = rows->first_entries[wrap_int(page + side, pages) * rows_a_page];
		draw_marker_button(layout, share_across(box, 1 + side, 3, 0),
				   side < 0 ? MARKER_LEFT : MARKER_RIGHT,
				   MENU_FOCUS + menu->entries[entry].id);
	}
	draw_text(layout, share_across(box, 1, 3, 0),
		  phrase_of_page(layout->language, page, pages).text,
		  style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
}

/* Takes the pager off the bottom of `area`, and returns how many rows go on a page. */
static int paginate(const struct layout *layout, struct rect *area, const struct menu *menu,
		    const struct rows *rows)
{
	int gap = least_gap(layout);
	struct rect pager = cut_bottom(
		area, layout->pointer ? least_row(layout) : layout_line(layout, TEXT_SMALL), gap);
	int most = max_int(1, (area->h + gap) / (least_row(layout) + gap));
	int pages = (rows->count + most - 1) / most;
	int rows_a_page = (rows->count + pages - 1) / pages;
	draw_pager(layout, pager, menu, rows, rows_a_page);
	return rows_a_page;
}

void menu_draw(const struct layout *layout, struct rect area, const struct menu *menu)
{
	struct rows rows = rows_of(menu);
	if (rows.count == 0)
		return;
	bool paged = menu_least_height(layout, menu) > area.h;
	int shown = paged ? paginate(layout, &area, menu, &rows) : rows.count;

	int gap = clamp_int((area.h - shown * least_row(layout)) / max_int(1, 2 * (shown - 1)),
			    least_gap(layout), layout->gap.y);
	if (layout->cells)
		gap = area.h >= 2 * shown - 1;
	int room = area.h - (shown - 1) * gap;
	int bonus = paged ? 0 : lead_bonus(layout, menu);
	bonus = clamp_int((room - shown * least_row(layout)) / 3, 0, bonus);
	int height = min_int(layout_button(layout), (room - bonus) / shown);
	area = rect_centred(area, area.w, shown * (height + gap) - gap + bonus);

	int first = rows.focused / shown * shown;
	for (int row = first; row < min_int(rows.count, first + shown); row++)
		draw_row(layout, cut_top(&area, height + (row == 0 ? bonus : 0), gap), menu,
			 rows.first_entries[row], menu_focus_index(menu));
}
