#ifndef KMSNAKE_UI_WIDGETS_LAYOUT_H
#define KMSNAKE_UI_WIDGETS_LAYOUT_H

/* The measures of one screen, in pixels or in a terminal's cells, and ways to divide it. Screens
 * give lengths in tenths of an em, and so never know which. */

#include "kmsnake/gfx/font.h"
#include "kmsnake/model/model.h"

enum text_size {
	TEXT_SMALL = 8,
	TEXT_BODY = 10,
	TEXT_LARGE = 13,
	TEXT_HEADING = 18,
	TEXT_FIGURE = 26,
	TEXT_LOGO = 38,
};

#define TEXT_PIXELS_MIN 10
#define TOUCH_PIXELS_MIN 44
#define TOUCH_MILLIMETRES_MIN 9

/* Lengths that cells, being coarse, need otherwise than pixels do. */
enum measure {
	MEASURE_INITIALS_WIDTH,
	MEASURE_TITLE_MENU_WIDTH,
	MEASURE_MASCOT_HEIGHT,
	MEASURE_DOTS_HEIGHT,
};

struct layout {
	struct scene *scene;
	const struct font *font;
	enum language language;
	enum face face; /* one for all of a language, so that a screen does not mix them */
	bool cells;
	bool blocks;      /* a terminal that can show large text */
	bool pointer;     /* a finger or a cursor can press buttons */
	bool verbatim;    /* see layout_verbatim() */
	struct rect page; /* the screen, less its border */
	struct point em;
	struct point gap;
	int spacing; /* between lines that belong together */
	int touch;   /* the least side of a button; 0 without a touchscreen */
};

struct layout layout_make(const struct model *model, const struct font *font, struct scene *scene);

/* With a smaller em, if that is what it takes to fit so many tenths into `height`. */
struct layout layout_fitted(const struct layout *layout, int height, int tenths);

int layout_across(const struct layout *layout, int tenths);
int layout_down(const struct layout *layout, int tenths);
int layout_tenths(const struct layout *layout, enum measure measure);

/* The heights of a line of text, of an underlined one, of a labelled number and of a button. */
int layout_line(const struct layout *layout, enum text_size size);
int layout_heading(const struct layout *layout, enum text_size size);
int layout_figure(const struct layout *layout);
int layout_button(const struct layout *layout);

/* Whether the page is at least so many tenths as wide as it is tall. */
bool layout_is_wider_than(const struct layout *layout, int tenths);

/* The middle of `area`, no wider than so many tenths of an em. */
struct rect layout_column(const struct layout *layout, struct rect area, int tenths);

/* The largest box with whole cells for a board, in the middle of `room`. */
struct rect layout_board(const struct layout *layout, struct rect room, struct point cells,
			 bool framed);
int layout_frame(const struct layout *layout);
int layout_shadow(const struct layout *layout);
int layout_caption_gap(const struct layout *layout);

/* The middle of `area`, no higher or no wider than that. */
struct rect middle_row(struct rect area, int height);
struct rect middle_column(struct rect area, int width);

/* Each takes a piece off `area`, and then `gap` more. */
struct rect cut_top(struct rect *area, int size, int gap);
struct rect cut_bottom(struct rect *area, int size, int gap);
struct rect cut_left(struct rect *area, int size, int gap);
struct rect cut_right(struct rect *area, int size, int gap);

/* Part `index` of `count` equal ones, side by side or one above another. */
struct rect share_across(struct rect area, int index, int count, int gap);
struct rect share_down(struct rect area, int index, int count, int gap);

#endif
