#include "kmsnake/base/view.h"

#include <stdint.h>

/* The sizes of digital standard-definition television, for a display that gives no other sign:
 * a framebuffer, or 480p and 576p over HDMI. */
static bool is_television_mode(struct point size)
{
	return (size.x == 720 || size.x == 1440 || size.x == 2880) &&
	       (size.y == 240 || size.y == 288 || size.y == 480 || size.y == 576);
}

static int times_ratio(int value, int64_t numerator, int64_t denominator)
{
	return (int)((value * numerator + denominator / 2) / denominator);
}

static struct point swapped(struct point point)
{
	return (struct point){point.y, point.x};
}

struct view view_make(struct point panel, int rotation, int margin, struct point aspect)
{
	if (aspect.x <= 0 || aspect.y <= 0)
		aspect = is_television_mode(panel) ? (struct point){4, 3} : panel;
	/* A layout unit is one scan line tall, and as wide as that. */
	struct point square = {max_int(1, times_ratio(panel.y, aspect.x, aspect.y)), panel.y};

	struct view view = {.panel = panel, .upright = panel, .rotation = rotation};
	if (rotation % 180) {
		view.upright = swapped(panel);
		square = swapped(square);
	}
	view.origin = (struct point){view.upright.x * margin / 100, view.upright.y * margin / 100};
	struct point inner = {view.upright.x - 2 * view.origin.x,
			      view.upright.y - 2 * view.origin.y};
	view.layout = (struct point){times_ratio(inner.x, square.x, view.upright.x),
				     times_ratio(inner.y, square.y, view.upright.y)};

	int shorter = max_int(1, min_int(view.layout.x, view.layout.y));
	if (shorter < VIEW_LAYOUT_MIN) {
		view.layout.x = times_ratio(max_int(1, view.layout.x), VIEW_LAYOUT_MIN, shorter);
		view.layout.y = times_ratio(max_int(1, view.layout.y), VIEW_LAYOUT_MIN, shorter);
	}
	view.scale = (struct point){times_ratio(inner.x, VIEW_SCALE_ONE, view.layout.x),
				    times_ratio(inner.y, VIEW_SCALE_ONE, view.layout.y)};
	return view;
}

struct rect view_layout_to_upright(const struct view *view, struct rect rect)
{
	/* Edges are scaled, not sizes, so that boxes that touch still do. */
	int left = times_ratio(rect.x, view->scale.x, VIEW_SCALE_ONE);
	int top = times_ratio(rect.y, view->scale.y, VIEW_SCALE_ONE);
	int right = times_ratio(rect.x + rect.w, view->scale.x, VIEW_SCALE_ONE);
	int bottom = times_ratio(rect.y + rect.h, view->scale.y, VIEW_SCALE_ONE);
	return (struct rect){view->origin.x + left, view->origin.y + top, right - left,
			     bottom - top};
}

static struct rect turned(struct rect rect, struct point within, int degrees)
{
	int from_right = within.x - rect.x - rect.w;
	int from_bottom = within.y - rect.y - rect.h;
	switch (degrees) {
	case 90:
		return (struct rect){from_bottom, rect.x, rect.h, rect.w};
	case 180:
		return (struct rect){from_right, from_bottom, rect.w, rect.h};
	case 270:
		return (struct rect){rect.y, from_right, rect.h, rect.w};
	default:
		return rect;
	}
}

struct rect view_upright_to_panel(const struct view *view, struct rect rect)
{
	return turned(rect, view->upright, view->rotation);
}

struct rect view_panel_to_upright(const struct view *view, struct rect rect)
{
	return turned(rect, view->panel, 360 - view->rotation);
}

struct point view_layout_to_panel(const struct view *view, struct point point)
{
	struct rect pixel = view_layout_to_upright(view, (struct rect){point.x, point.y, 0, 0});
	pixel = view_upright_to_panel(view, (struct rect){pixel.x, pixel.y, 1, 1});
	return (struct point){pixel.x, pixel.y};
}

struct point view_panel_to_layout(const struct view *view, struct point point)
{
	struct rect pixel = view_panel_to_upright(view, (struct rect){point.x, point.y, 1, 1});
	return (struct point){times_ratio(pixel.x - view->origin.x, VIEW_SCALE_ONE, view->scale.x),
			      times_ratio(pixel.y - view->origin.y, VIEW_SCALE_ONE, view->scale.y)};
}
