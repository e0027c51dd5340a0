#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/block_font.h"
#include "ui/widgets/draw.h"

/* Hundredths of an em. */
#define LINE_LEAST 120
#define LINE_USUAL 130
#define LINE_UNDERLINED 150
#define UNDERLINE_OVERHANG 20

static int em_of(const struct layout *layout, enum text_size size)
{
	return layout->cells ? 1 : max_int(TEXT_PIXELS_MIN, layout_down(layout, (int)size));
}

/* Columns, or thousandths of an em. */
static struct text_measure measure(const struct layout *layout, const char *text)
{
	return layout->cells ? (struct text_measure){.advance = utf8_columns(text)}
			     : font_measure(layout->font, layout->face, text);
}

static int advance_of(const struct layout *layout, const char *text)
{
	return measure(layout, text).advance;
}

/* Every line of a paragraph is in the face that the whole of it needs. */
static struct layout for_paragraph(const struct layout *layout, const char *text)
{
	struct layout own = *layout;
	own.face = measure(layout, text).face;
	return own;
}

static int width_at(const struct layout *layout, int advance, int em)
{
	if (layout->cells)
		return advance;
	/* A view that scales rounds the em to whole pixels, perhaps upward. */
	em += layout->scene->view.scale.x != VIEW_SCALE_ONE;
	return advance * em / FONT_EM + 1;
}

int text_width(const struct layout *layout, const char *text, enum text_size size)
{
	return width_at(layout, advance_of(layout, text), em_of(layout, size));
}

static struct phrase cut_short(const struct layout *layout, const char *text, int em, int width)
{
	struct phrase cut = {""};
	const char *ellipsis = layout_word(layout, WORD_ELLIPSIS);
	for (size_t size = sizeof cut.text - strlen(ellipsis); size > 0; size--) {
		utf8_copy(cut.text, size, text);
		utf8_copy(cut.text + strlen(cut.text), strlen(ellipsis) + 1, ellipsis);
		if (width_at(layout, advance_of(layout, cut.text), em) <= width)
			break;
	}
	return cut;
}

static void draw_line(const struct layout *layout, struct rect box, const char *text,
		      struct text_style style, int em)
{
	layout->scene->dropped += text[0] && rect_is_empty(box);
	if (!text[0] || rect_is_empty(box))
		return;
	struct text_measure measured = measure(layout, text);
	int advance = measured.advance;
	int height = 1;
	if (!layout->cells) {
		advance += style.underlined ? UNDERLINE_OVERHANG * FONT_EM / 100 : 0;
		int line = style.underlined ? LINE_UNDERLINED : LINE_LEAST;
		em = min_int(em, box.h * 100 / line);
		while (em > TEXT_PIXELS_MIN && width_at(layout, advance, em) > box.w)
			em--;
		height = min_int(box.h, (em * line + 99) / 100);
	}
	struct rect place =
		rect_centred(box, min_int(box.w, width_at(layout, advance, em)), height);
	if (style.align != ALIGN_CENTRE)
		place.x = style.align == ALIGN_LEFT ? box.x : box.x + box.w - place.w;

	struct item *item = scene_add(layout->scene, ITEM_TEXT, place, style.colour);
	item->size = em;
	item->flags = (style.underlined ? ITEM_UNDERLINED : 0U) |
		      (measured.face == FACE_ACCENTED ? ITEM_ACCENTED : 0U);
	if (width_at(layout, advance, em) <= box.w)
		utf8_copy(item->text, sizeof item->text, text);
	else
		utf8_copy(item->text, sizeof item->text, cut_short(layout, text, em, box.w).text);
}

void draw_text(const struct layout *layout, struct rect box, const char *text,
	       struct text_style style)
{
	int columns = layout->blocks && style.size >= TEXT_FIGURE ? block_font_columns(text) : 0;
	if (columns > 0 && columns <= box.w && box.h >= BLOCK_FONT_ROWS) {
		struct item *item =
			scene_add(layout->scene, ITEM_TEXT,
				  rect_centred(box, columns, BLOCK_FONT_ROWS), style.colour);
		item->size = BLOCK_FONT_ROWS;
		utf8_copy(item->text, sizeof item->text, text);
		return;
	}
	draw_line(layout, box, text, style, em_of(layout, style.size));
}

/* As many characters as fit, and at least one. */
static void break_word(const struct layout *layout, struct phrase *line, int em, int width)
{
	struct phrase whole = *line;
	const char *end = whole.text;
	int advance = 0;
	for (const char *next = end; *next; end = next) {
		char character[5] = "";
		utf8_encode(utf8_next(&next), character);
		advance += advance_of(layout, character);
		if (end != whole.text && width_at(layout, advance, em) > width)
			break;
	}
	line->text[end - whole.text] = '\0';
}

/* As many words as fit, and at least one. */
static struct phrase take_line(const struct layout *layout, const char **text, int em, int width)
{
	struct phrase line = phrase_of(*text);
	if (!line.text[0])
		return line;
	line.text[strcspn(line.text, "\n")] = '\0';
	bool whole = strchr("\n", (*text)[strlen(line.text)]);
	while (!whole || width_at(layout, advance_of(layout, line.text), em) > width) {
		char *space = strrchr(line.text, ' ');
		if (!space && layout->verbatim)
			break_word(layout, &line, em, width);
		if (!space)
			break;
		*space = '\0';
		whole = true;
	}
	*text += strlen(line.text);
	*text += strspn(*text, " \n");
	if (layout->verbatim)
		return line;

	/* A break parts two phrases as well as the dot between them does. */
	char *last_space = strrchr(line.text, ' ');
	if (last_space && strcmp(last_space, " ·") == 0)
		*last_space = '\0';
	else if (strncmp(*text, "· ", strlen("· ")) == 0)
		*text += strlen("· ");
	return line;
}

struct wrapping {
	int lines;
	bool overflows; /* a word is wider than the box */
	bool breaks_word;
};

static struct wrapping wrap(const struct layout *layout, const char *text, int em, int width)
{
	struct wrapping wrapping = {0};
	for (; *text; wrapping.lines++) {
		struct phrase line = take_line(layout, &text, em, width);
		wrapping.overflows |= width_at(layout, advance_of(layout, line.text), em) > width;
		wrapping.breaks_word |= *text && !strchr(" \n", text[-1]);
	}
	return wrapping;
}

static int line_height(const struct layout *layout, int em)
{
	return layout->cells ? 1 : em * LINE_USUAL / 100;
}

int paragraph_height(const struct layout *layout, int width, const char *text, enum text_size size)
{
	int em = em_of(layout, size);
	struct layout own = for_paragraph(layout, text);
	return wrap(&own, text, em, width).lines * line_height(layout, em);
}

/* The narrowest width that takes no more lines, so that no word is left alone on the last. */
static int balanced_width(const struct layout *layout, const char *text, int em, int width,
			  int lines)
{
	for (int less = width / 4; lines > 1 && less >= em; less /= 2) {
		struct wrapping narrower = wrap(layout, text, em, width - less);
		if (narrower.lines == lines && !narrower.overflows && !narrower.breaks_word)
			width -= less;
	}
	return width;
}

static bool is_one_line(const struct layout *layout, const char *text, int em, int width)
{
	return !strchr(text, '\n') && strlen(text) < ITEM_TEXT_SIZE &&
	       width_at(layout, advance_of(layout, text), em) <= width;
}

void draw_paragraph(const struct layout *layout, struct rect box, const char *text,
		    struct text_style style)
{
	int em = em_of(layout, style.size);
	int height = line_height(layout, em);
	/* Every frame of play has such a line, and wrapping it would cost more than drawing it. */
	if (height <= box.h && is_one_line(layout, text, em, box.w)) {
		draw_line(layout, rect_centred(box, box.w, height), text, style, em);
		return;
	}
	struct layout own = for_paragraph(layout, text);
	layout = &own;
	struct wrapping wrapping = wrap(layout, text, em, box.w);
	while (em > TEXT_PIXELS_MIN &&
	       (wrapping.overflows || wrapping.lines * line_height(layout, em) > box.h))
		wrapping = wrap(layout, text, --em, box.w);

	height = line_height(layout, em);
	int lines = min_int(wrapping.lines, max_int(1, box.h / height));
	struct rect area = middle_row(box, lines * height);
	int width = lines < wrapping.lines ? box.w : balanced_width(layout, text, em, box.w, lines);
	for (int i = 1; i < lines; i++)
		draw_line(layout, cut_top(&area, height, 0),
			  take_line(layout, &text, em, width).text, style, em);
	draw_line(layout, area, text, style, em);
}

void draw_heading(const struct layout *layout, struct rect *area, const char *text,
		  enum text_size size)
{
	struct text_style style = {.size = size, .colour = COLOUR_TEXT, .underlined = true};
	draw_text(layout, cut_top(area, layout_heading(layout, size), layout->spacing), text,
		  style);
}

bool labelled_is_stacked(const struct layout *layout, struct rect box)
{
	return box.h >= (layout->cells ? 2 : layout_line(layout, TEXT_SMALL) * 5 / 2);
}

void draw_labelled(const struct layout *layout, struct rect box, const char *label,
		   enum colour label_colour, const char *figure, enum colour colour)
{
	struct text_style label_style = style_of(TEXT_BODY, label_colour);
	struct text_style number_style = style_of(TEXT_FIGURE, colour);
	int least_label = layout_line(layout, TEXT_SMALL);
	if (labelled_is_stacked(layout, box)) {
		int label_height =
			clamp_int(box.h / 3, least_label, layout_line(layout, TEXT_BODY));
		draw_text(layout, cut_top(&box, label_height, 0), label, label_style);
		draw_text(layout, cut_top(&box, layout_line(layout, TEXT_FIGURE), 0), figure,
			  number_style);
		return;
	}
	label_style.size = TEXT_SMALL;
	number_style.size = TEXT_LARGE;
	int space = layout_across(layout, 5);
	int label_width = text_width(layout, label, label_style.size);
	int width = label_width + space + text_width(layout, figure, number_style.size);
	box = middle_column(box, width);
	label_width -= min_int(width - box.w, label_width / 3);
	draw_text(layout, cut_left(&box, label_width, space), label, label_style);
	draw_text(layout, box, figure, number_style);
}

void draw_figure(const struct layout *layout, struct rect box, const char *label, int number,
		 enum colour colour)
{
	draw_labelled(layout, box, label, COLOUR_TEXT_SOFT, phrase_of_number(number).text, colour);
}
