#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/base/random.h"
#include "kmsnake/input/terminal_keys.h"

/* Keys are heard as their codes, and the other strokes as their kinds, negated. */
static struct terminal_keys keys;
static int64_t now = 10000;
static int heard[64];
static int heard_count;

#define assert_heard(...)                                                                          \
	do {                                                                                       \
		const int wanted[] = {0, __VA_ARGS__};                                             \
		cr_assert_eq(heard_count, COUNT_OF(wanted) - 1, "heard %d", heard_count);          \
		cr_assert_arr_eq(heard, wanted + 1, sizeof(wanted) - sizeof(int));                 \
		heard_count = 0;                                                                   \
	} while (0)

static void hear(struct keystrokes keystrokes)
{
	for (int i = 0; i < keystrokes.count; i++) {
		struct keystroke keystroke = keystrokes.list[i];
		heard[heard_count++] =
			keystroke.kind == KEYSTROKE_KEY ? keystroke.key : -(int)keystroke.kind;
	}
}

static void send_then_wait(const char *bytes, int ms)
{
	for (; *bytes; bytes++)
		hear(terminal_keys_feed(&keys, (uint8_t)*bytes, now));
	now += ms;
	while (terminal_keys_deadline(&keys) <= now)
		hear(terminal_keys_expire(&keys, terminal_keys_deadline(&keys)));
}

Test(terminal_keys, arrows_are_read_in_every_spelling)
{
	send_then_wait("\033[A\033OB\033[1;5C\033[D", 0);
	assert_heard(KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT);
}

Test(terminal_keys, letters_are_read_in_either_case)
{
	send_then_wait("wAsD09\177\r", 0);
	assert_heard(KEY_W, KEY_A, KEY_S, KEY_D, KEY_0, KEY_9, KEY_BACKSPACE, KEY_ENTER);
}

Test(terminal_keys, sequences_and_characters_may_come_a_byte_at_a_time)
{
	for (const char *byte = "\033[1;2Aㄴ"; *byte; byte++)
		send_then_wait((char[]){*byte, '\0'}, 30);
	assert_heard(KEY_UP, KEY_S);
}

Test(terminal_keys, escape_is_a_key_once_nothing_follows)
{
	send_then_wait("\033", TERMINAL_ESCAPE_MS - 1);
	cr_assert_eq(heard_count, 0);
	send_then_wait("", 1);
	assert_heard(KEY_ESC);
	cr_assert_eq(terminal_keys_deadline(&keys), TIME_NEVER);

	send_then_wait("w\033\033[B", 0);
	assert_heard(KEY_W, KEY_ESC, KEY_DOWN);
}

Test(terminal_keys, late_end_of_an_arrow_is_not_a_letter)
{
	send_then_wait("\033", 200);
	send_then_wait("[A", 0);
	assert_heard(KEY_ESC, KEY_UP);
}

Test(terminal_keys, other_sequences_steer_nothing)
{
	send_then_wait("\033[[A\033[15~\033[?62;1;2;6;7;8;9;15;18;21;22c\033OS\033[I\033[[B", 0);
	assert_heard(KEY_F2);
}

Test(terminal_keys, control_keys_and_lost_focus_are_reported)
{
	send_then_wait("\033[O\032\014\033[\003", 0);
	assert_heard(-KEYSTROKE_FOCUS_LOST, -KEYSTROKE_SUSPEND, -KEYSTROKE_REDRAW, -KEYSTROKE_QUIT);
}

Test(terminal_keys, paste_presses_nothing_even_if_it_never_ends)
{
	send_then_wait("\033[200~wasd\r\033[A\003ㅈ\033\033[201~w", 0);
	assert_heard(KEY_W);
	send_then_wait("\033[200~wasd", TERMINAL_SEQUENCE_MS);
	send_then_wait("s", 0);
	assert_heard(KEY_S);
}

Test(terminal_keys, hangul_is_read_as_the_keys_that_typed_it)
{
	send_then_wait("ㅈㅁㄴㅇㅉㄵ", 0);
	assert_heard(KEY_W, KEY_A, KEY_S, KEY_D, KEY_W, KEY_S, KEY_W);
	send_then_wait("젬왅힣ㅣ", 0);
	assert_heard(KEY_W, KEY_P, KEY_A, KEY_D, KEY_H, KEY_K, KEY_S, KEY_W, KEY_G, KEY_L, KEY_G,
		     KEY_L);
}

Test(terminal_keys, held_toggle_key_counts_once)
{
	static const char *const toggles[] = {"p", "\r", " ", "\033"};
	static const int codes[] = {KEY_P, KEY_ENTER, KEY_SPACE, KEY_ESC};
	static const int rates[][2] = {{250, 33}, {500, 83}, {660, 40}, {0, 0}};
	for (int key = 0; key < COUNT_OF(toggles); key++)
		for (int rate = 0; rate < COUNT_OF(rates); rate++) {
			send_then_wait(toggles[key], rates[rate][0]);
			for (int i = 0; i < 30; i++)
				send_then_wait(toggles[key], rates[rate][1]);
			send_then_wait("", 1000);
			assert_heard(codes[key]);
		}
}

Test(terminal_keys, deliberate_second_press_counts_and_keeps_its_place)
{
	send_then_wait("\r", 150);
	send_then_wait("\r", 150);
	assert_heard(KEY_ENTER, KEY_ENTER);
	send_then_wait("\rs", 0);
	assert_heard(KEY_ENTER, KEY_S);
}

Test(terminal_keys, doubled_letters_and_digits_all_count)
{
	send_then_wait("AA11\177\177", 0);
	assert_heard(KEY_A, KEY_A, KEY_1, KEY_1, KEY_BACKSPACE, KEY_BACKSPACE);
}

Test(terminal_keys, noise_makes_only_declared_keys_and_is_forgotten)
{
	struct device_description device;
	terminal_keys_describe(&device);
	struct random random = {1};
	bool all_declared = true;
	for (int i = 0; i < 100000; i++) {
		int byte = random_below(&random, 8) ? random_below(&random, 256) : '\033';
		send_then_wait((char[]){(char)byte, '\0'}, random_below(&random, 60));
		for (; heard_count > 0; heard_count--)
			all_declared &= heard[heard_count - 1] < 0 ||
					device_has_key(&device, (unsigned)heard[heard_count - 1]);
	}
	cr_assert(all_declared);
	send_then_wait("", 1000);
	heard_count = 0;
	send_then_wait("w", 0);
	assert_heard(KEY_W);
}
