#ifndef KMSNAKE_UI_WIDGETS_PAGE_H
#define KMSNAKE_UI_WIDGETS_PAGE_H

/* The frame of the operator's pages, and others like them: a heading, a note at the foot, and the
 * room between. */

#include "ui/screen.h"

struct rect page_frame(const struct layout *layout, const struct model *model, enum word heading,
		       const char *note);

/* For a note that depends on what the page has room for: `note` is its box. */
struct rect page_frame_bare(const struct layout *layout, enum word heading, struct rect *note);

/* A page that is all menu. The note is that of the entry in focus. */
void page_draw_menu(const struct context *context, const struct layout *layout, enum word heading);

/* The frame, with a short menu at its foot. Returns what is left above that. */
struct rect page_with_buttons(const struct context *context, const struct layout *layout,
			      enum word heading);
struct rect page_draw_buttons(const struct layout *layout, const struct menu *menu,
			      struct rect area);

/* On a page where every switch has another use: a way out for a finger, if there is one. */
void page_draw_touch_button(const struct layout *layout, struct rect *area, enum word label,
			    int target);

void page_list_back(const struct context *context, struct menu *menu);

/* For a page that gives up by itself, and shows `seconds_left`. */
void page_start_timer(const struct context *context, int seconds);
bool page_timer_runs_out(const struct context *context);

#endif
