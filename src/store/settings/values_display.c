/* Kinds of value: a connector, a mode, an aspect, a touch matrix. */

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "setting_table.h"
#include "store/scan.h"

#define SIDE_MAX 16384
#define HERTZ_MAX 1000
#define ASPECT_RATIO_MAX 8
#define MATRIX_ENTRY_MAX 1000.0F
#define MATRIX_DETERMINANT_MIN 1e-6F
#define MATRIX_ENTRY_SIZE 32
#define FLOAT_DIGITS_MIN 6
#define FLOAT_DIGITS_MAX 9

/* The kernel spells a connector's type in capitals, but for these. */
static void respell_connector_type(char *name)
{
	static const char *const types[] = {"Component-", "Composite-", "eDP-", "Unknown-",
					    "Virtual-"};
	for (int i = 0; i < COUNT_OF(types); i++) {
		size_t length = strlen(types[i]);
		if (strncasecmp(name, types[i], length) == 0)
			memcpy(name, types[i], length);
	}
}

/* As /sys/class/drm has it. A card's number may change from boot to boot, so it is dropped. */
static const char *without_card(const char *text)
{
	int card;
	if (strncasecmp(text, "card", strlen("card")) != 0)
		return text;
	const char *rest = text + strlen("card");
	return scan_int(&rest, INT_MAX, &card) && scan_symbol(&rest, "-_") ? rest : text;
}

/* X leaves out the A. Its drivers that count from 0 do not follow the kernel, so those stay. */
static void respell_hdmi(char name[SETTING_TEXT_SIZE])
{
	const char *rest = name + strlen("HDMI-");
	int port;
	if (strncmp(name, "HDMI-", strlen("HDMI-")) == 0 && scan_int(&rest, INT_MAX, &port) &&
	    port > 0 && !*rest)
		snprintf(name, SETTING_TEXT_SIZE, "HDMI-A-%d", port);
}

/* By its number, as fb1, or by the name of its fbtft driver, as fb_ili9486. */
static bool parse_framebuffer(const char *text, char *out)
{
	if (strncasecmp(text, "fb", 2) != 0 || !text[2])
		return false;
	bool by_driver = text[2] == '_' && isalpha((unsigned char)text[3]);
	for (int i = 2; text[i]; i++) {
		int symbol = (unsigned char)text[i];
		if (!isdigit(symbol) && !(by_driver && (isalpha(symbol) || symbol == '_')))
			return false;
	}
	for (int i = 0; text[i]; i++)
		out[i] = (char)tolower((unsigned char)text[i]);
	return true;
}

static bool parse_output(struct value_source in, struct setting_value *value)
{
	in.text = without_card(in.text);
	if (!isalpha((unsigned char)in.text[0]) || strlen(in.text) >= SETTING_TEXT_SIZE)
		return false;
	if (parse_framebuffer(in.text, value->text))
		return true;
	for (int i = 0; in.text[i]; i++) {
		int symbol = in.text[i] == '_' ? '-' : toupper((unsigned char)in.text[i]);
		if (symbol != '-' && !isalnum(symbol))
			return false;
		value->text[i] = (char)symbol;
	}
	respell_connector_type(value->text);
	respell_hdmi(value->text);
	const char *last_dash = strrchr(value->text, '-');
	return last_dash && isdigit((unsigned char)last_dash[1]);
}

static void format_output(struct value_sink out, const struct setting_value *value)
{
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s", value->text[0] ? value->text : "auto");
}

const struct value_kind kind_output = {
	.default_words = WORDS("auto"), .parse = parse_output, .format = format_output};

static bool scan_pair(const char **text, const char *separators, struct point *pair)
{
	return scan_int(text, SIDE_MAX, &pair->x) && scan_symbol(text, separators) &&
	       scan_int(text, SIDE_MAX, &pair->y) && pair->x > 0 && pair->y > 0;
}

/* The kernel rounds a mode's rate, so 59.94 is 60. */
static bool parse_hertz(const char *text, int *hertz)
{
	if (!scan_int(&text, HERTZ_MAX, hertz))
		return false;
	if (scan_symbol(&text, ".")) {
		*hertz += *text >= '5' && *text <= '9';
		text += strspn(text, "0123456789 ");
	}
	return *hertz > 0 && *hertz <= HERTZ_MAX && (!*text || strcasecmp(text, "hz") == 0);
}

static bool parse_mode(struct value_source in, struct setting_value *value)
{
	if (!scan_pair(&in.text, "xX*", &value->pair))
		return false;
	return !*in.text || (scan_symbol(&in.text, "@") && parse_hertz(in.text, &value->number));
}

static void format_mode(struct value_sink out, const struct setting_value *value)
{
	struct point size = value->pair;
	if (!size.x)
		snprintf(out.text, SETTING_FORMAT_SIZE, "auto");
	else if (!value->number)
		snprintf(out.text, SETTING_FORMAT_SIZE, "%dx%d", size.x, size.y);
	else
		snprintf(out.text, SETTING_FORMAT_SIZE, "%dx%d@%d", size.x, size.y, value->number);
}

const struct value_kind kind_mode = {
	.default_words = WORDS("auto"), .parse = parse_mode, .format = format_mode};

static bool parse_aspect(struct value_source in, struct setting_value *value)
{
	struct point *shape = &value->pair;
	return scan_pair(&in.text, ":/xX", shape) && !*in.text &&
	       max_int(shape->x, shape->y) <= ASPECT_RATIO_MAX * min_int(shape->x, shape->y);
}

static void format_aspect(struct value_sink out, const struct setting_value *value)
{
	if (value->pair.x)
		snprintf(out.text, SETTING_FORMAT_SIZE, "%d:%d", value->pair.x, value->pair.y);
	else
		snprintf(out.text, SETTING_FORMAT_SIZE, "auto");
}

/* A shape that is not among these steps as auto does. */
static struct setting_value step_aspect(const struct setting_row *row,
					const struct setting_value *value, int step)
{
	(void)row;
	static const struct point shapes[] = {{0, 0}, {4, 3}, {16, 9}, {16, 10},
					      {5, 3}, {3, 2}, {5, 4}};
	int place = COUNT_OF(shapes) - 1;
	while (place > 0 && !point_equal(shapes[place], value->pair))
		place--;
	struct setting_value next = {0};
	next.pair = shapes[wrap_int(place + step, COUNT_OF(shapes))];
	return next;
}

const struct value_kind kind_aspect = {.default_words = WORDS("auto"),
				       .parse = parse_aspect,
				       .format = format_aspect,
				       .step = step_aspect};

static bool scan_matrix_entry(const char **text, float *entry)
{
	char item[MATRIX_ENTRY_SIZE];
	char *end;
	if (!scan_item(text, item, sizeof(item)))
		return false;
	*entry = strtof(item, &end);
	return !*end && fabsf(*entry) <= MATRIX_ENTRY_MAX; /* which NaN is not */
}

/* xinput's matrix has a third row, which is always the same. */
static bool is_last_row(const char *text)
{
	float x;
	float y;
	float scale;
	return scan_matrix_entry(&text, &x) && scan_matrix_entry(&text, &y) &&
	       scan_matrix_entry(&text, &scale) && x == 0 && y == 0 && scale == 1 &&
	       scan_is_done(text);
}

static bool parse_matrix(struct value_source in, struct setting_value *value)
{
	float *matrix = value->matrix.entries;
	value->number = 1;
	for (int i = 0; i < COUNT_OF(value->matrix.entries); i++) {
		if (!scan_matrix_entry(&in.text, &matrix[i]))
			return false;
	}
	/* One that folds the panel onto a line would leave most buttons out of reach. */
	float determinant = matrix[0] * matrix[4] - matrix[1] * matrix[3];
	return (scan_is_done(in.text) || is_last_row(in.text)) &&
	       fabsf(determinant) >= MATRIX_DETERMINANT_MIN;
}

/* With the fewest digits that read back as the same float. */
static int format_matrix_entry(float entry, const char *before, char *out)
{
	int length = 0;
	for (int digits = FLOAT_DIGITS_MIN; digits <= FLOAT_DIGITS_MAX; digits++) {
		length = snprintf(out, MATRIX_ENTRY_SIZE, "%s%.*g", before, digits, (double)entry);
		if (strtof(out, NULL) == entry)
			break;
	}
	return length;
}

static void format_matrix(struct value_sink out, const struct setting_value *value)
{
	snprintf(out.text, SETTING_FORMAT_SIZE, "none");
	for (int i = 0; value->number && i < COUNT_OF(value->matrix.entries); i++)
		out.text += format_matrix_entry(value->matrix.entries[i], i ? " " : "", out.text);
}

const struct value_kind kind_matrix = {
	.default_words = WORDS("none", "off"), .parse = parse_matrix, .format = format_matrix};
