#ifndef KMSNAKE_BASE_VIEW_H
#define KMSNAKE_BASE_VIEW_H

/* Three spaces, and the one mapping between them:
 *
 *   layout   square units, inside the margin; all that a screen knows
 *   upright  the panel's pixels, as the viewer sees them
 *   panel    the pixels as they lie in the scan-out buffer
 */

#include "kmsnake/base/geometry.h"

#define VIEW_LAYOUT_MIN 240
#define VIEW_SCALE_ONE 65536

struct view {
	struct point panel, upright, layout; /* sizes */
	int rotation;                        /* of the picture: 0, 90, 180 or 270, clockwise */
	struct point origin;                 /* of the layout, in upright pixels */
	struct point scale;                  /* pixels a layout unit, times VIEW_SCALE_ONE */
};

/* `aspect` is the shape of the whole panel, such as {4, 3}. With {0, 0} pixels are square, except
 * in television modes. `margin` is per cent at each edge. A layout is never under VIEW_LAYOUT_MIN a
 * side: it is scaled down instead. */
struct view view_make(struct point panel, int rotation, int margin, struct point aspect);

struct rect view_layout_to_upright(const struct view *view, struct rect rect);
struct rect view_upright_to_panel(const struct view *view, struct rect rect);
struct rect view_panel_to_upright(const struct view *view, struct rect rect);

struct point view_layout_to_panel(const struct view *view, struct point point);

/* A point in the margin comes out beyond the layout's edge. */
struct point view_panel_to_layout(const struct view *view, struct point point);

#endif
