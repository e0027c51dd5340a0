#ifndef KMSNAKE_UI_WIDGETS_DRAW_H
#define KMSNAKE_UI_WIDGETS_DRAW_H

/* The pieces that screens are made of. None leaves the box that it is given. */

#include "ui/widgets/layout.h"
#include "ui/widgets/pose.h"
#include "ui/words.h"

struct text_style {
	enum text_size size;
	enum colour colour;
	enum align align;
	bool underlined;
};

static inline struct text_style style_of(enum text_size size, enum colour colour)
{
	return (struct text_style){.size = size, .colour = colour};
}

static inline const char *layout_word(const struct layout *layout, enum word word)
{
	return word_text(layout->language, word);
}

int text_width(const struct layout *layout, const char *text, enum text_size size);

/* One line. It shrinks to fit, and only when it would be illegible is it cut short. */
void draw_text(const struct layout *layout, struct rect box, const char *text,
	       struct text_style style);

/* Breaks at spaces and newlines, and shrinks to fit. */
void draw_paragraph(const struct layout *layout, struct rect box, const char *text,
		    struct text_style style);

/* For an owner's words: its paragraphs keep every character, and may break inside a word. */
static inline struct layout layout_verbatim(const struct layout *layout)
{
	struct layout verbatim = *layout;
	verbatim.verbatim = true;
	return verbatim;
}

int paragraph_height(const struct layout *layout, int width, const char *text, enum text_size size);

/* Takes an underlined line off the top of `area`. */
void draw_heading(const struct layout *layout, struct rect *area, const char *text,
		  enum text_size size);

/* A number under its label, or after it where the box is low. */
void draw_figure(const struct layout *layout, struct rect box, const char *label, int number,
		 enum colour colour);
void draw_labelled(const struct layout *layout, struct rect box, const char *label,
		   enum colour label_colour, const char *figure, enum colour colour);
bool labelled_is_stacked(const struct layout *layout, struct rect box);

/* A rounded plate. With a target it is a button; with COLOUR_NONE, one that is not seen. */
struct item *draw_plate(const struct layout *layout, struct rect box, enum colour colour,
			int target);

/* In the middle of the box. Cells make no disc: they show a plate for its text, if it has one. */
void draw_disc(const struct layout *layout, struct rect box, int width, enum colour colour,
	       const char *text);

struct rect disc_box(const struct layout *layout, struct rect box, int width);
/* Under the chosen row of a list that is all one target. */
void draw_highlight(const struct layout *layout, struct rect row, int target);

/* The digits of a PIN, and the places for those to come. */
void draw_dots(const struct layout *layout, struct rect row, int entered, int places);

/* So many of so many: as pips, which can be counted, or as a bar. One line of TEXT_SMALL high. */
void draw_pips(const struct layout *layout, struct rect row, int filled, int places,
	       enum colour colour);
void draw_bar(const struct layout *layout, struct rect row, int filled, int whole,
	      enum colour colour);

/* In the middle of the box, and no larger than text of that size. */
void draw_marker(const struct layout *layout, struct rect box, enum marker marker,
		 struct text_style style);

void draw_button(const struct layout *layout, struct rect box, const char *label, int target,
		 bool selected);
void draw_marker_button(const struct layout *layout, struct rect box, enum marker marker,
			int target);

struct key_grid {
	int count, columns;
	const char *const *labels; /* a key's target is its index plus one */
	int focus;                 /* a target, or 0 */
};

/* Whether every key would be large enough to touch. */
bool key_grid_fits(const struct layout *layout, struct rect area, const struct key_grid *grid);
void draw_key_grid(const struct layout *layout, struct rect area, const struct key_grid *grid);

/* A scene holds one board. These return the box that it takes. */
struct rect draw_run(const struct layout *layout, struct rect room, const struct model *model,
		     const struct run *run);
bool preview_fits(const struct layout *layout, struct rect room, const struct model *model);
struct rect draw_posed(const struct layout *layout, struct rect room, const struct game *game,
		       const struct pose *pose);
struct rect draw_score_board(const struct layout *layout, struct rect room,
			     const struct score *score);

enum sketch_frame {
	SKETCH_BARE,
	SKETCH_WALLS,
	SKETCH_WRAP,
};

/* From board_parse's notation, with '/' between rows. */
struct rect draw_sketch(const struct layout *layout, struct rect room, const char *rows,
			enum sketch_frame frame);

#endif
