#include "kmsnake/input/terminal_keys.h"

#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/base/utf8.h"

#define ESC 0x1b
#define CTRL(letter) ((letter) - 'A' + 1)

#define JAMO_FIRST 0x3131
#define JAMO_FIRST_VOWEL 0x314f
#define SYLLABLE_FIRST 0xac00
#define SYLLABLE_LAST 0xd7a3
#define SYLLABLE_VOWELS 21
#define SYLLABLE_FINALS 28

/* Evdev numbers the keys of a row one after another. */
static const struct {
	const char *characters;
	int first_key;
} rows[] = {
	{"1234567890", KEY_1}, {"qwertyuiop", KEY_Q}, {"asdfghjkl", KEY_A},
	{"zxcvbnm", KEY_Z},    {" ", KEY_SPACE},      {"\r", KEY_ENTER},
	{"\n", KEY_ENTER},     {"\b", KEY_BACKSPACE}, {"\177", KEY_BACKSPACE},
};

/* Without their Esc. F2 is spelt in turn as by xterm, rxvt and the Linux console. */
static const struct {
	const char *text;
	int key;
} sequences[] = {
	{"[A", KEY_UP}, {"[B", KEY_DOWN}, {"[C", KEY_RIGHT}, {"[D", KEY_LEFT},
	{"OA", KEY_UP}, {"OB", KEY_DOWN}, {"OC", KEY_RIGHT}, {"OD", KEY_LEFT},
	{"OQ", KEY_F2}, {"[12~", KEY_F2}, {"[[B", KEY_F2},   {"OM", KEY_ENTER},
};

/* The keys that type each jamo on the standard Korean keyboard, in Unicode's order. */
static const char jamo_keys[][3] = {
	"r",  "r",  "rt", "s", "sw", "sg", "e",  "e",  "f", "fr", "fa", "fq", "ft",
	"fx", "fv", "fg", "a", "q",  "q",  "qt", "t",  "t", "d",  "w",  "w",  "c",
	"z",  "x",  "v",  "g", "k",  "o",  "i",  "o",  "j", "p",  "u",  "p",  "h",
	"hk", "ho", "hl", "y", "n",  "nj", "np", "nl", "b", "m",  "ml", "l",
};
static const uint32_t initials[] = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
static const uint32_t finals[] = U" ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

void terminal_keys_describe(struct device_description *description)
{
	*description = (struct device_description){.name = "terminal", .is_terminal = true};
	for (int i = 0; i < COUNT_OF(rows); i++)
		for (unsigned j = 0; rows[i].characters[j]; j++)
			device_add_key(description, (unsigned)rows[i].first_key + j);
	for (int i = 0; i < COUNT_OF(sequences); i++)
		device_add_key(description, (unsigned)sequences[i].key);
	device_add_key(description, KEY_ESC);
	device_add_key(description, KEY_LEFTCTRL);
}

static void add(struct keystrokes *out, enum keystroke_kind kind, int key)
{
	out->list[out->count++] = (struct keystroke){kind, key};
}

static bool toggles(int key)
{
	return key == KEY_ENTER || key == KEY_SPACE || key == KEY_ESC || key == KEY_P ||
	       key == KEY_F2;
}

static void end_wait(struct terminal_keys *keys, struct keystrokes *out)
{
	if (keys->last_key_waits)
		add(out, KEYSTROKE_KEY, keys->last_key);
	keys->last_key_waits = false;
}

/* A held key sends once, pauses, and then runs. Only what follows tells its first repeat from a
 * second press, so that one waits a moment. */
static void press(struct terminal_keys *keys, int key, struct keystrokes *out)
{
	int64_t gap = keys->last_byte_at - keys->last_key_at;
	bool again = toggles(key) && key == keys->last_key && gap < TERMINAL_REPEAT_DELAY_MS;
	if (again && gap < TERMINAL_RUN_MS) {
		keys->last_key_waits = false;
	} else {
		end_wait(keys, out);
		keys->last_key_waits = again;
		if (!again)
			add(out, KEYSTROKE_KEY, key);
	}
	keys->last_key = key;
	keys->last_key_at = keys->last_byte_at;
}

static void type_ascii(struct terminal_keys *keys, int character, struct keystrokes *out)
{
	if (character >= 'A' && character <= 'Z')
		character += 'a' - 'A';
	for (int i = 0; character && i < COUNT_OF(rows); i++) {
		const char *found = strchr(rows[i].characters, character);
		if (found)
			press(keys, rows[i].first_key + (int)(found - rows[i].characters), out);
	}
}

static void type_jamo(struct terminal_keys *keys, uint32_t jamo, struct keystrokes *out)
{
	if (jamo >= JAMO_FIRST && jamo < JAMO_FIRST + COUNT_OF(jamo_keys))
		for (const char *key = jamo_keys[jamo - JAMO_FIRST]; *key; key++)
			type_ascii(keys, *key, out);
}

/* An input method joins keys into syllables; this takes them apart again. */
static void type_hangul(struct terminal_keys *keys, uint32_t character, struct keystrokes *out)
{
	if (character < SYLLABLE_FIRST || character > SYLLABLE_LAST) {
		type_jamo(keys, character, out);
		return;
	}
	uint32_t index = character - SYLLABLE_FIRST;
	type_jamo(keys, initials[index / SYLLABLE_FINALS / SYLLABLE_VOWELS], out);
	type_jamo(keys, JAMO_FIRST_VOWEL + index / SYLLABLE_FINALS % SYLLABLE_VOWELS, out);
	type_jamo(keys, finals[index % SYLLABLE_FINALS], out);
}

/* What does not fit is dropped; nothing that long has a meaning here. */
static void collect(struct terminal_keys *keys, uint8_t byte)
{
	if (keys->length < (int)sizeof(keys->pending) - 1)
		keys->pending[keys->length++] = (char)byte;
	keys->pending[keys->length] = '\0';
}

static void end_sequence(struct terminal_keys *keys, struct keystrokes *out)
{
	const char *text = keys->pending;
	char unmodified[] = {'[', text[keys->length - 1], '\0'};
	if (strncmp(text, "[1;", 3) == 0) /* with Shift, Ctrl or Alt */
		text = unmodified;

	if (strcmp(text, "[200~") == 0)
		keys->pasting = true;
	else if (strcmp(text, "[201~") == 0)
		keys->pasting = false;
	if (keys->pasting)
		return;
	if (strcmp(text, "[O") == 0)
		add(out, KEYSTROKE_FOCUS_LOST, 0);
	for (int i = 0; i < COUNT_OF(sequences); i++)
		if (strcmp(text, sequences[i].text) == 0)
			press(keys, sequences[i].key, out);
}

/* Returns false, back in the ground state, if the byte is no part of what is pending. */
static bool carry_on(struct terminal_keys *keys, uint8_t byte, struct keystrokes *out)
{
	if (keys->state == TERMINAL_KEYS_SEQUENCE && byte >= ' ' && byte <= '~') {
		collect(keys, byte);
		if (byte >= '@' && strcmp(keys->pending, "[[") != 0) {
			keys->state = TERMINAL_KEYS_GROUND;
			end_sequence(keys, out);
		}
		return true;
	}
	if (keys->state == TERMINAL_KEYS_CHARACTER && (byte & 0xc0) == 0x80) {
		collect(keys, byte);
		if (keys->length == 3) {
			const char *text = keys->pending;
			keys->state = TERMINAL_KEYS_GROUND;
			type_hangul(keys, utf8_next(&text), out);
		}
		return true;
	}
	keys->state = TERMINAL_KEYS_GROUND;
	return false;
}

static void start_character(struct terminal_keys *keys, uint8_t byte, struct keystrokes *out)
{
	if ((byte & 0xf0) == 0xe0) { /* all Hangul takes three bytes */
		keys->state = TERMINAL_KEYS_CHARACTER;
		collect(keys, byte);
	} else if (byte == CTRL('C')) {
		add(out, KEYSTROKE_QUIT, 0);
	} else if (byte == CTRL('Z')) {
		add(out, KEYSTROKE_SUSPEND, 0);
	} else if (byte == CTRL('L')) {
		add(out, KEYSTROKE_REDRAW, 0);
	} else if (byte < 0x80) {
		type_ascii(keys, byte, out);
	}
}

static bool starts_sequence(const struct terminal_keys *keys, uint8_t byte, int64_t now)
{
	/* On a slow line the rest can come after its Esc was taken for a key. The A of an arrow
	 * must not then steer left. */
	bool late = keys->state == TERMINAL_KEYS_GROUND && keys->last_key == KEY_ESC &&
		    now - keys->last_key_at < TERMINAL_SEQUENCE_MS;
	bool escaped = keys->state == TERMINAL_KEYS_ESCAPE;
	return (byte == '[' && (escaped || late)) || (byte == 'O' && escaped);
}

static void end_escape(struct terminal_keys *keys, struct keystrokes *out)
{
	if (keys->state == TERMINAL_KEYS_ESCAPE && !keys->pasting)
		press(keys, KEY_ESC, out);
}

struct keystrokes terminal_keys_feed(struct terminal_keys *keys, uint8_t byte, int64_t now)
{
	struct keystrokes out = {0};
	if (starts_sequence(keys, byte, now)) {
		keys->state = TERMINAL_KEYS_SEQUENCE;
		keys->last_byte_at = now;
		keys->length = 0;
		collect(keys, byte);
		return out;
	}
	end_escape(keys, &out);
	keys->last_byte_at = now;
	if (carry_on(keys, byte, &out))
		return out;
	keys->length = 0;
	if (byte == ESC)
		keys->state = TERMINAL_KEYS_ESCAPE;
	else if (!keys->pasting)
		start_character(keys, byte, &out);
	return out;
}

int64_t terminal_keys_deadline(const struct terminal_keys *keys)
{
	if (keys->state == TERMINAL_KEYS_ESCAPE && !keys->pasting)
		return keys->last_byte_at + TERMINAL_ESCAPE_MS;
	if (keys->state != TERMINAL_KEYS_GROUND || keys->pasting)
		return keys->last_byte_at + TERMINAL_SEQUENCE_MS;
	return keys->last_key_waits ? keys->last_key_at + TERMINAL_RUN_MS : TIME_NEVER;
}

struct keystrokes terminal_keys_expire(struct terminal_keys *keys, int64_t now)
{
	struct keystrokes out = {0};
	if (now < terminal_keys_deadline(keys))
		return out;
	end_escape(keys, &out);
	keys->state = TERMINAL_KEYS_GROUND;
	keys->pasting = false;
	if (now >= terminal_keys_deadline(keys))
		end_wait(keys, &out);
	return out;
}
