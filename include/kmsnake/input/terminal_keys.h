#ifndef KMSNAKE_INPUT_TERMINAL_KEYS_H
#define KMSNAKE_INPUT_TERMINAL_KEYS_H

/* The bytes that a terminal sends, to evdev key codes. They may be split anywhere. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/input/device.h"

#define TERMINAL_KEYSTROKES_MAX 8 /* from one byte */
#define TERMINAL_ESCAPE_MS 50     /* with nothing after it for this long, Esc is a key */
#define TERMINAL_SEQUENCE_MS 500  /* a sequence or a paste that stops for this long is given up */
#define TERMINAL_RUN_MS 100       /* a toggle key that comes again sooner is being held */
#define TERMINAL_REPEAT_DELAY_MS 750 /* a held key starts to repeat within this */

enum keystroke_kind {
	KEYSTROKE_KEY,
	KEYSTROKE_QUIT,    /* Ctrl+C */
	KEYSTROKE_SUSPEND, /* Ctrl+Z */
	KEYSTROKE_REDRAW,  /* Ctrl+L */
	KEYSTROKE_FOCUS_LOST,
};

struct keystroke {
	enum keystroke_kind kind;
	int key;
};

struct keystrokes {
	int count;
	struct keystroke list[TERMINAL_KEYSTROKES_MAX];
};

/* Zero is the start. */
struct terminal_keys {
	enum {
		TERMINAL_KEYS_GROUND,
		TERMINAL_KEYS_ESCAPE,
		TERMINAL_KEYS_SEQUENCE,
		TERMINAL_KEYS_CHARACTER,
	} state;
	char pending[16]; /* the sequence or character so far, without its Esc */
	int length;
	bool pasting;
	int64_t last_byte_at;
	int last_key;
	int64_t last_key_at;
	bool last_key_waits; /* to see whether it is a second press or the first repeat */
};

/* Every key that the decoder can report. */
void terminal_keys_describe(struct device_description *description);

struct keystrokes terminal_keys_feed(struct terminal_keys *keys, uint8_t byte, int64_t now);

/* When to call terminal_keys_expire if no byte has come, or TIME_NEVER. */
int64_t terminal_keys_deadline(const struct terminal_keys *keys);
struct keystrokes terminal_keys_expire(struct terminal_keys *keys, int64_t now);

#endif
