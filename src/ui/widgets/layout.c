#include "ui/widgets/layout.h"

#include "kmsnake/gfx/block_font.h"

#define EMS_TO_A_SCREEN 21
#define EM_MIN 13
#define TERMINAL_PAGE_MAX ((struct point){104, 22}) /* as high as the board, which cannot grow */

/* Panels report no size, a shape such as 16 x 9, or that of some other model. */
static int pixels_to_touch(const struct display_facts *display)
{
	int pixels = max_int(display->size.x, display->size.y);
	int millimetres = max_int(display->millimetres.x, display->millimetres.y);
	bool believable = min_int(display->millimetres.x, display->millimetres.y) >= 20 &&
			  pixels <= 20 * millimetres;
	if (!believable)
		return TOUCH_PIXELS_MIN;
	return max_int(TOUCH_PIXELS_MIN,
		       (TOUCH_MILLIMETRES_MIN * pixels + millimetres - 1) / millimetres);
}

static int touch_side(const struct model *model)
{
	const struct view *view = &model->view;
	if (!model->plugged.count[DEVICE_TOUCHSCREEN])
		return 0;
	int scale = min_int(VIEW_SCALE_ONE, min_int(view->scale.x, view->scale.y));
	int side = (pixels_to_touch(&model->display) * VIEW_SCALE_ONE + scale - 1) / scale;
	/* On a panel the size of a stamp, the keypad's four rows must still fit. */
	int shorter = min_int(view->layout.x, view->layout.y);
	return min_int(side, shorter * TOUCH_PIXELS_MIN / VIEW_LAYOUT_MIN);
}

/* The picture creeps round in attract mode, so that no edge burns in. */
static struct rect drifted(struct rect page, int laps, int reach)
{
	page.w -= reach;
	page.h -= reach;
	page.x += reach * (laps % 3) / 2;
	page.y += reach * (laps / 3 % 3) / 2;
	return page;
}

struct layout layout_make(const struct model *model, const struct font *font, struct scene *scene)
{
	struct rect screen = {0, 0, model->view.layout.x, model->view.layout.y};
	struct layout layout = {.scene = scene,
				.font = font,
				.language = model_language(model),
				.cells = model->display.cells};
	if (layout.cells) {
		layout.blocks = !model->display.ascii_only;
		layout.em = layout.gap = (struct point){2, 1};
		layout.spacing = 1;
		layout.page = rect_centred(screen, min_int(screen.w - 2, TERMINAL_PAGE_MAX.x),
					   min_int(screen.h, TERMINAL_PAGE_MAX.y));
		return layout;
	}
	layout.face = language_rows[layout.language].accented ? FACE_ACCENTED : FACE_PLAIN;
	int shorter = min_int(screen.w, screen.h);
	int em = max_int(EM_MIN, shorter / EMS_TO_A_SCREEN);
	layout.em = (struct point){em, em};
	layout.gap = (struct point){shorter / 48, shorter / 48};
	layout.spacing = layout.gap.y / 2;
	layout.page = rect_inset(screen, layout.gap.x, layout.gap.y);
	if (model->attracting) { /* which has no buttons */
		layout.page = drifted(layout.page, model->attract_laps, layout.gap.x * 2);
		return layout;
	}
	layout.touch = touch_side(model);
	layout.pointer = layout.touch || model->plugged.cursor_shown;
	return layout;
}

struct layout layout_fitted(const struct layout *layout, int height, int tenths)
{
	struct layout fitted = *layout;
	if (!layout->cells)
		fitted.em.x = fitted.em.y = clamp_int(height * 10 / tenths, 1, layout->em.y);
	return fitted;
}

int layout_across(const struct layout *layout, int tenths)
{
	return layout->em.x * tenths / 10;
}

int layout_down(const struct layout *layout, int tenths)
{
	return layout->em.y * tenths / 10;
}

int layout_tenths(const struct layout *layout, enum measure measure)
{
	static const struct {
		int in_pixels, in_cells;
	} tenths[] = {
		[MEASURE_INITIALS_WIDTH] = {140, 155},
		[MEASURE_TITLE_MENU_WIDTH] = {160, 180},
		[MEASURE_MASCOT_HEIGHT] = {57, 40},
		[MEASURE_DOTS_HEIGHT] = {18, 20},
	};
	return layout->cells ? tenths[measure].in_cells : tenths[measure].in_pixels;
}

int layout_line(const struct layout *layout, enum text_size size)
{
	if (layout->cells)
		return layout->blocks && size >= TEXT_FIGURE ? BLOCK_FONT_ROWS : 1;
	return max_int(TEXT_PIXELS_MIN, layout_down(layout, (int)size)) * 13 / 10;
}

int layout_heading(const struct layout *layout, enum text_size size)
{
	return layout_line(layout, size) * 12 / 10;
}

int layout_figure(const struct layout *layout)
{
	return layout_line(layout, TEXT_BODY) + layout_line(layout, TEXT_FIGURE);
}

int layout_button(const struct layout *layout)
{
	return layout->cells ? 1 : max_int(layout->touch, layout_down(layout, 23));
}

bool layout_is_wider_than(const struct layout *layout, int tenths)
{
	return layout->cells || layout->page.w * 10 >= layout->page.h * tenths;
}

struct rect layout_column(const struct layout *layout, struct rect area, int tenths)
{
	return middle_column(area, layout_across(layout, tenths));
}

int layout_frame(const struct layout *layout)
{
	return layout->cells ? 1 : max_int(2, layout->em.y / 6);
}

int layout_shadow(const struct layout *layout)
{
	return layout->cells ? 0 : max_int(2, layout->em.y / 5);
}

int layout_caption_gap(const struct layout *layout)
{
	return layout->cells ? 0 : layout->gap.y;
}

struct rect layout_board(const struct layout *layout, struct rect room, struct point cells,
			 bool framed)
{
	int frames = framed ? 2 * layout_frame(layout) : 0;
	if (layout->cells)
		return rect_centred(room, 2 * cells.x + frames, cells.y + frames);
	int cell = max_int(1, min_int((room.w - frames) / cells.x, (room.h - frames) / cells.y));
	return rect_centred(room, cell * cells.x + frames, cell * cells.y + frames);
}

struct rect middle_row(struct rect area, int height)
{
	return rect_centred(area, area.w, min_int(area.h, height));
}

struct rect middle_column(struct rect area, int width)
{
	return rect_centred(area, min_int(area.w, width), area.h);
}

struct rect cut_top(struct rect *area, int size, int gap)
{
	struct rect piece = {area->x, area->y, area->w, clamp_int(size, 0, area->h)};
	int taken = min_int(piece.h + gap, area->h);
	area->y += taken;
	area->h -= taken;
	return piece;
}

struct rect cut_bottom(struct rect *area, int size, int gap)
{
	size = clamp_int(size, 0, area->h);
	struct rect piece = {area->x, area->y + area->h - size, area->w, size};
	area->h -= min_int(size + gap, area->h);
	return piece;
}

static struct rect cut_sideways(struct rect *area, int size, int gap,
				struct rect (*cut)(struct rect *, int, int))
{
	struct rect turned = rect_transposed(*area);
	struct rect piece = cut(&turned, size, gap);
	*area = rect_transposed(turned);
	return rect_transposed(piece);
}

struct rect cut_left(struct rect *area, int size, int gap)
{
	return cut_sideways(area, size, gap, cut_top);
}

struct rect cut_right(struct rect *area, int size, int gap)
{
	return cut_sideways(area, size, gap, cut_bottom);
}

struct rect share_across(struct rect area, int index, int count, int gap)
{
	int left = (area.w + gap) * index / count;
	int right = (area.w + gap) * (index + 1) / count - gap;
	return (struct rect){area.x + left, area.y, right - left, area.h};
}

struct rect share_down(struct rect area, int index, int count, int gap)
{
	return rect_transposed(share_across(rect_transposed(area), index, count, gap));
}
