#ifndef KMSNAKE_BASE_GEOMETRY_H
#define KMSNAKE_BASE_GEOMETRY_H

#include <stdbool.h>

#include "kmsnake/base/numbers.h"

struct point {
	int x, y;
};

struct rect {
	int x, y, w, h;
};

/* Clockwise, with y growing downward. */
enum direction {
	DIRECTION_UP,
	DIRECTION_RIGHT,
	DIRECTION_DOWN,
	DIRECTION_LEFT,
	DIRECTION_COUNT,
};

static inline enum direction direction_opposite(enum direction direction)
{
	return (enum direction)(direction ^ 2U);
}

static inline bool direction_is_horizontal(enum direction direction)
{
	return direction & 1U;
}

static inline struct point point_moved(struct point point, enum direction direction, int distance)
{
	point.x += distance * ((direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT));
	point.y += distance * ((direction == DIRECTION_DOWN) - (direction == DIRECTION_UP));
	return point;
}

/* How far `to` lies beyond `from` that way; negative if it lies behind. */
static inline int point_distance_along(struct point from, struct point to, enum direction direction)
{
	struct point unit = point_moved((struct point){0, 0}, direction, 1);
	return (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
}

static inline bool point_equal(struct point a, struct point b)
{
	return a.x == b.x && a.y == b.y;
}

static inline bool rect_is_empty(struct rect rect)
{
	return rect.w <= 0 || rect.h <= 0;
}

static inline int rect_area(struct rect rect)
{
	return rect.w * rect.h;
}

static inline bool rect_contains(struct rect rect, struct point point)
{
	return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
	       point.y < rect.y + rect.h;
}

/* Empty if they do not meet. */
static inline struct rect rect_intersection(struct rect a, struct rect b)
{
	int x = max_int(a.x, b.x);
	int y = max_int(a.y, b.y);
	return (struct rect){x, y, min_int(a.x + a.w, b.x + b.w) - x,
			     min_int(a.y + a.h, b.y + b.h) - y};
}

static inline bool rect_overlaps(struct rect a, struct rect b)
{
	return !rect_is_empty(rect_intersection(a, b));
}

static inline bool rect_holds(struct rect outer, struct rect inner)
{
	return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
	       inner.y + inner.h <= outer.y + outer.h;
}

static inline struct rect rect_shifted(struct rect rect, struct point by)
{
	return (struct rect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

static inline struct rect rect_transposed(struct rect rect)
{
	return (struct rect){rect.y, rect.x, rect.h, rect.w};
}

/* The smallest rectangle around both. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
	int x = min_int(a.x, b.x);
	int y = min_int(a.y, b.y);
	return (struct rect){x, y, max_int(a.x + a.w, b.x + b.w) - x,
			     max_int(a.y + a.h, b.y + b.h) - y};
}

static inline struct rect rect_inset(struct rect rect, int dx, int dy)
{
	return (struct rect){rect.x + dx, rect.y + dy, rect.w - 2 * dx, rect.h - 2 * dy};
}

static inline struct rect rect_centred(struct rect around, int w, int h)
{
	return (struct rect){around.x + (around.w - w) / 2, around.y + (around.h - h) / 2, w, h};
}

static inline struct point rect_centre(struct rect rect)
{
	return (struct point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

#endif
